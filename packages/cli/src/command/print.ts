import { AttacheError, type Warning } from "@attache/protocol/core";

/** Resolves when the text is written, so that a slow reader holds the command back. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

/** A file's name can hold line breaks, or codes that a terminal would obey. */
export function asOneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
}

export function printNote(text: string): void {
  console.error(`attache: ${asOneLine(text)}`);
}

export function printWarning(subject: string | undefined, { code, message }: Warning): void {
  printNote(`warning: ${subject ? `${subject}: ` : ""}${message} [${code}]`);
}

export function describeError(error: unknown): string {
  if (!(error instanceof AttacheError)) return (error as Error).message;
  const { code, message, param } = error;
  const place = param && param !== "file" && !message.includes(param) ? ` at ${param}` : "";
  return `${asOneLine(message)} [${code}${place}]`;
}
