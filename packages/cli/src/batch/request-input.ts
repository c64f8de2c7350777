import { createReadStream } from "node:fs";
import { dirname } from "node:path";
import { readJsonLines } from "@attache/pipeline";
import { AttacheError, batchLineSchema, type Limits } from "@attache/protocol";
import { checkFile } from "../command/local-file.ts";
import { fieldsOf, LocalUploads } from "../command/local-uploads.ts";
import type { BatchEntry, BatchInput } from "./batch-input.ts";

const READ_BYTES = 1024 * 1024;

/** The text of the last user message. */
function questionOf(body: unknown): string {
  const messages = fieldsOf(body)?.messages;
  if (!Array.isArray(messages)) return "";
  const content = messages.findLast((message) => message?.role === "user")?.content;
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((part) => (typeof part?.text === "string" ? part.text : [])).join("\n");
}

/** The lines of a requests file. It is read again for the report, so it cannot be a pipe. */
export function requestInput(
  path: string,
  overlay: (body: unknown) => unknown,
  limits: Limits,
): BatchInput {
  const realPath = checkFile(path);
  const local = new LocalUploads(dirname(path));

  // The ids are checked here, where blank lines still count and a server has not been sent the rest.
  async function* entries(): AsyncGenerator<BatchEntry & { body: unknown }> {
    const placeOfId = new Map<string, string>();
    const stream = createReadStream(realPath, { highWaterMark: READ_BYTES });
    for await (const { value, place } of readJsonLines(stream, limits)) {
      const refuse = (fault: string) =>
        new AttacheError("invalid_request", `${path}, ${place}: ${fault}`, { param: place });
      const { data } = batchLineSchema.safeParse(value);
      if (!data) throw refuse("Each line needs a custom_id, as a string, beside its body.");
      const { custom_id } = data;
      const earlier = placeOfId.get(custom_id);
      if (earlier) throw refuse(`The custom_id repeats that of ${earlier}. Make each one unique.`);
      placeOfId.set(custom_id, place);
      const body = overlay(data.body);
      yield {
        customId: custom_id,
        body,
        question: questionOf(body),
        references: local.claim(body),
      };
    }
  }

  const submit: BatchInput["submit"] = ({ batches }, bar) =>
    batches.submit(async function* () {
      let read = 0;
      for await (const { customId, body } of entries()) {
        bar.show("Reading", ++read, read, "requests");
        yield { custom_id: customId, body };
      }
    }, local.uploads);
  return { submit, entries, notes: [] };
}
