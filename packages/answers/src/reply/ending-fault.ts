import { AttacheError, type ErrorCode, type ErrorInfo } from "@attache/protocol/core";
import type { Reply } from "./read-response.ts";

const SHOWN_CHARACTERS = 160;

const fault = (code: ErrorCode, message: string) => new AttacheError(code, message).toJSON();

/** The start of a reply, in quotation marks, for a message. */
export function openingOf(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  const shown = line.slice(0, SHOWN_CHARACTERS).toWellFormed();
  return `"${shown}${line.length > SHOWN_CHARACTERS ? "…" : ""}"`;
}

/** Why a reply did not end as it should, if it did not. */
export function endingFault({ ending, text }: Reply): ErrorInfo | undefined {
  switch (ending) {
    case "complete":
      return undefined;
    case "refused":
      return fault("reply_refused", `The model refused: ${openingOf(text)}`);
    case "cut_off":
      return fault(
        "reply_cut_off",
        "The model's reply was cut off at its limit. Raise the limit on its tokens.",
      );
    case "oversized":
      return fault(
        "reply_invalid",
        "The model's reply was too large or too deeply nested to read.",
      );
  }
}
