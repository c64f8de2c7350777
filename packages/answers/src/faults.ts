import { AttacheError, type ErrorCode, type ErrorInfo } from "@attache/protocol/core";

export const invalid = (message: string, param?: string): AttacheError =>
  new AttacheError("invalid_request", message, { param });

/** An error as an answer's line holds it. */
export const faultOf = (code: ErrorCode, message: string): ErrorInfo =>
  new AttacheError(code, message).toJSON();

/** The start of a text, on one line. */
export function clip(text: string, most: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > most ? `${line.slice(0, most).toWellFormed().trimEnd()}…` : line;
}
