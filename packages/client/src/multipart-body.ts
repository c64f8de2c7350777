import { randomId } from "./random-id.ts";
import type { Pieces, RequestBody } from "./request-body.ts";
import { isSingleUse, openSource, type Source } from "./source.ts";

type Upload = readonly [name: string, content: Blob];

/** Files by the name that `cid:NAME` gives them. */
export type Uploads = Readonly<Record<string, Blob>> | Source<Upload>;

export type Field = readonly [name: string, value: string | Blob | (() => Pieces)];

function sourceOf(uploads: Uploads): Source<Upload> {
  const isSource =
    typeof uploads === "function" || Symbol.iterator in uploads || Symbol.asyncIterator in uploads;
  return isSource ? (uploads as Source<Upload>) : Object.entries(uploads);
}

/**
 * The fields, then the uploads. FormData would not do: it cannot take a part that is still being
 * produced, and it alters names that hold a quote.
 */
export function multipartBody(fields: Field[], uploads: Uploads): RequestBody {
  const boundary = `attache-${randomId()}`;
  const opening = (name: string, rest = "") =>
    `--${boundary}\r\nContent-Disposition: form-data; name="${name}"${rest}\r\n\r\n`;
  return {
    type: `multipart/form-data; boundary=${boundary}`,
    isSingleUse: isSingleUse(uploads),
    async *pieces() {
      for (const [name, value] of fields) {
        yield opening(name);
        yield* typeof value === "function" ? value() : [value];
        yield "\r\n";
      }
      for await (const [name, content] of openSource(sourceOf(uploads))) {
        if (typeof content?.stream !== "function") {
          throw new TypeError(`The upload ${JSON.stringify(name)} must be a Blob or a File.`);
        }
        const encoded = encodeURIComponent(name).replaceAll("'", "%27");
        yield* [opening("file", `; filename*=UTF-8''${encoded}`), content, "\r\n"];
      }
      yield `--${boundary}--\r\n`;
    },
  };
}
