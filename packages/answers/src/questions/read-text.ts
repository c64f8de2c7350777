import { invalid } from "../faults.ts";

/** The text of a file of settings, in whatever encoding it was saved, with `\n` line ends. */
export async function readText(bytes: Uint8Array, encoding: string | undefined): Promise<string> {
  const { decodeText, isWorkbook } = await import("@attache/parser/read-cells");
  const notText = () =>
    invalid("It is not plain text. Save it as plain text in UTF-8, or name its encoding.");
  if (isWorkbook(bytes) || /^(?:%PDF-|\{\\rtf)/.test(String.fromCharCode(...bytes.subarray(0, 5))))
    throw notText();
  const { text, warnings } = decodeText(Buffer.from(bytes), encoding);
  if (warnings.length > 0) throw notText();
  if (!text.trim()) throw invalid("It holds no text.");
  return text.replace(/\r\n?|[\x85\u2028\u2029]/g, "\n");
}
