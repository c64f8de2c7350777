import type { Inline } from "./blocks.ts";
import { inFont } from "./symbol-fonts.ts";

/** The words that a person sees, without styles, marks or addresses. */
export function plainText(inline: Inline): string {
  if (typeof inline === "string") return inline;
  return inline.map((run) => (run.kind || run.hidden ? "" : inFont(run.text, run.font))).join("");
}
