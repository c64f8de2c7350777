import type { FileHost } from "./file-host.ts";
import { mixedFile, type NamedFile } from "./mixed-files.ts";

export interface BatchLine {
  custom_id: string;
  body: object;
}

/** A request about one file, which is sent inline or named by its URL. */
export function lineAbout(
  customId: string,
  source: NamedFile | string,
  fields: object = {},
): BatchLine {
  const file =
    typeof source === "string"
      ? { file_url: source }
      : { filename: source.filename, file_data: source.bytes.toString("base64") };
  const content = [
    { type: "text", text: "Summarise this." },
    { type: "file", file: { ...file, ...fields } },
  ];
  return { custom_id: customId, body: { model: "m", messages: [{ role: "user", content }] } };
}

/** Requests about the mixed files from `first` on. With a host, every third is a download. */
export function mixedLines(first: number, count: number, host?: FileHost): Promise<BatchLine[]> {
  const lines = Array.from({ length: count }, async (_, index) => {
    const file = await mixedFile(first + index);
    return lineAbout(`r${first + index}`, host && index % 3 === 2 ? host.publish(file) : file);
  });
  return Promise.all(lines);
}
