import { setTimeout as sleep } from "node:timers/promises";
import type { BatchLine } from "./batch-lines.ts";

/** Long enough for the workers to begin on the files. */
const PAUSE_MS = 300;

export const FORM_TYPE = "multipart/form-data; boundary=chaos-boundary";

/** The same requests with their inline files as uploads, which come first and are followed by a pause. */
export async function* slowForm(lines: BatchLine[]): AsyncGenerator<Buffer> {
  const opening = (field: string, name: string) =>
    Buffer.from(
      `\r\n--chaos-boundary\r\nContent-Disposition: form-data; name="${field}"; filename="${name}"\r\n\r\n`,
    );
  const parts: Buffer[] = [];
  function toUpload(_key: string, value: { file_data?: string; filename?: string } | null) {
    if (!value?.file_data) return value;
    const name = `${parts.length}-${value.filename}`;
    parts.push(opening("file", name), Buffer.from(value.file_data, "base64"));
    return { ...value, file_data: undefined, file_url: `cid:${name}` };
  }
  const requests = lines.map((line) => JSON.stringify(line, toUpload)).join("\n");
  yield Buffer.concat([...parts, opening("requests", "requests.jsonl")]);
  await sleep(PAUSE_MS);
  yield Buffer.from(`${requests}\r\n--chaos-boundary--\r\n`);
}
