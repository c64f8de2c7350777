import { openAsBlob } from "node:fs";
import { join } from "node:path";
import { AttacheClient, type BatchRequest, type ChatRequest } from "@attache/client";
import type { FileObject, Options } from "@attache/protocol";
import { AttacheError, type Document } from "@attache/protocol/core";
import { createTokenCounter } from "@attache/tokens";
import type { Backend, CallInput, Upload, Uploads } from "./backend.ts";

type Lines = () => AsyncIterable<BatchRequest>;

async function blobOf(upload: Upload): Promise<Blob> {
  if (upload instanceof Uint8Array) return new Blob([upload]);
  if ("load" in upload) return new Blob([await upload.load()]);
  return "stream" in upload ? upload : openAsBlob(upload.path);
}

async function* blobsOf(uploads: Uploads | AsyncIterable<[string, Upload]>) {
  for await (const [name, upload] of uploads) yield [name, await blobOf(upload)] as const;
}

export function remoteBackend(url: string, apiKey: string | undefined): Backend {
  const client = new AttacheClient({ url, apiKey });
  const { batches } = client;
  const tokens = createTokenCounter({ threadScript: join(import.meta.dirname, "token-thread.js") });
  async function parse(file: FileObject, options: Options, input: CallInput, document?: true) {
    const [upload] = input.uploads.values();
    const settings = { options, signal: input.signal, ...(document && { document }) };
    if (!upload) return client.parse(file, settings);
    const { file_url: _uploadName, ...fields } = file;
    return client.parse(await blobOf(upload), { ...fields, ...settings });
  }
  return {
    parse,
    async read(file, options, input) {
      const { document, sha256 } = await parse(file, options, input, true);
      if (document && sha256) return { document: document as unknown as Document, sha256 };
      throw new AttacheError("unavailable", "The server is of an older release. Upgrade it.");
    },
    tokens,
    prepare: (request, { uploads, signal }) =>
      client.prepare(request as ChatRequest, {
        uploads: uploads.size > 0 ? () => blobsOf(uploads) : undefined,
        signal,
      }),
    batches: {
      submit: (lines, uploads) =>
        batches.submit(lines as Lines, { uploads: () => blobsOf(uploads) }),
      ask: (form, uploads) => batches.ask(() => blobsOf(uploads()), form),
      wait: (id, onProgress) => batches.wait(id, { onProgress }),
      reports: (id) => batches.results(id, { omit: "request" }),
      export: (id, { maxBytes, maxRequests }) =>
        batches.export(id, { max_bytes: maxBytes, max_requests: maxRequests }),
      download: (_id, _caps, file) => batches.download(file),
    },
    close: () => tokens.close(),
  };
}
