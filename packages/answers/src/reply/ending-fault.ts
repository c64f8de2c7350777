import type { ErrorInfo } from "@attache/protocol/core";
import { clip, faultOf } from "../faults.ts";
import type { Reply } from "./read-response.ts";

const SHOWN_CHARACTERS = 160;
const CUT_OFF = "The model's reply was cut off at its limit. Raise the limit on its tokens.";
const OVERSIZED = "The model's reply was too large or too deeply nested to read.";

/** The start of a reply, in quotation marks, for a message. */
export const openingOf = (text: string): string => `"${clip(text, SHOWN_CHARACTERS)}"`;

/** Why a reply did not end as it should, if it did not. */
export function endingFault({ ending, text }: Reply): ErrorInfo | undefined {
  if (ending === "complete") return undefined;
  if (ending === "refused")
    return faultOf("reply_refused", `The model refused: ${openingOf(text)}`);
  return ending === "cut_off"
    ? faultOf("reply_cut_off", CUT_OFF)
    : faultOf("reply_invalid", OVERSIZED);
}
