import { openAsBlob } from "node:fs";
import { AttacheClient, type BatchRequest, type ChatRequest } from "@attache/client";
import type { Backend, Upload, Uploads } from "./backend.ts";

async function blobOf(upload: Upload): Promise<Blob> {
  if (upload instanceof Uint8Array) return new Blob([upload]);
  return "stream" in upload ? upload : openAsBlob(upload.path);
}

function blobsOf(uploads: Uploads): () => AsyncGenerator<[string, Blob]> {
  return async function* () {
    for (const [name, upload] of uploads) yield [name, await blobOf(upload)];
  };
}

export function remoteBackend(url: string, apiKey: string | undefined): Backend {
  const client = new AttacheClient({ url, apiKey });
  const { batches } = client;
  return {
    async parse(file, options, { uploads, signal }) {
      const [upload] = uploads.values();
      if (!upload) return client.parse(file, { options, signal });
      const { file_url: _uploadName, ...fields } = file;
      return client.parse(await blobOf(upload), { ...fields, options, signal });
    },
    prepare: (request, { uploads, signal }) =>
      client.prepare(request as ChatRequest, {
        uploads: uploads.size > 0 ? blobsOf(uploads) : undefined,
        signal,
      }),
    batches: {
      submit: (lines, uploads) =>
        batches.submit(lines as () => AsyncIterable<BatchRequest>, { uploads: blobsOf(uploads) }),
      wait: (id, onProgress) => batches.wait(id, { onProgress }),
      reports: (id) => batches.results(id, { omit: "request" }),
      export: (id, { maxBytes, maxRequests }) =>
        batches.export(id, { max_bytes: maxBytes, max_requests: maxRequests }),
      download: (_id, _caps, file) => batches.download(file),
    },
    async close() {},
  };
}
