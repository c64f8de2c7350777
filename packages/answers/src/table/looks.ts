import type { State } from "./cells.ts";
import type { Look } from "./workbook-styles.ts";

/** How a cell of each kind looks, and what that means. None is told by its colour alone. */
const KINDS: Record<State | "reviewed", [look: Look, meaning: string]> = {
  verified: [
    { fill: "D5F0DA" },
    "Each quote is in the file, and gives the answer's numbers, dates and names. A yes, a no or a summary can rest on a real quote and still be wrong.",
  ],
  unverified: [
    { fill: "FFF0B3", isItalic: true, isFramed: true },
    'Something could not be confirmed. The cell\'s note and the column "to check" say what.',
  ],
  conflict: [{ fill: "FBD5B5" }, "Parts of the file gave different answers. All are listed."],
  not_found: [{ fill: "EFEFEF" }, "The model saw the whole file, and found no answer."],
  not_found_in_excerpt: [
    { fill: "DDE8F6" },
    "The model found no answer, but did not see all of the file. The cell's note says what went unread.",
  ],
  failed: [{ fill: "F8C9CC" }, "There is no answer. The cell's note says why."],
  not_asked: [{ fill: "FFFFFF" }, "The run stopped before this question. Run it again to go on."],
  reviewed: [
    { fill: "E4DCF5", isBold: true },
    "A person confirmed or corrected this answer. The Quotes sheet has the model's own.",
  ],
};

const NAMES = Object.keys(KINDS);

export const LOOKS = Object.values(KINDS).map(([look]) => look);
export const MEANINGS = Object.entries(KINDS).map(
  ([name, [, meaning]]) => [name, meaning] as const,
);

/** An index into `LOOKS`. */
export function lookOf(kind: string): number | undefined {
  return NAMES.includes(kind) ? NAMES.indexOf(kind) : undefined;
}
