import { createReadStream } from "node:fs";
import type { Upload } from "./backend.ts";

function asBuffer({ buffer, byteOffset, byteLength }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

export async function* readUpload(upload: Upload): AsyncGenerator<Buffer> {
  if (upload instanceof Uint8Array) yield asBuffer(upload);
  else if ("stream" in upload) for await (const chunk of upload.stream()) yield asBuffer(chunk);
  else if ("load" in upload) yield await upload.load();
  else yield* createReadStream(upload.path);
}
