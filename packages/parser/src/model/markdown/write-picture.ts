import type { Picture } from "../blocks.ts";
import { singleLine } from "./escape.ts";
import type { Ledger } from "./ledger.ts";

/** The mark of a picture's place, which its alternative text cannot close. */
export function writePicture({ alternativeText = "" }: Picture, ledger: Ledger): string {
  ledger.warn("images_not_read");
  const text = singleLine(alternativeText).replace(/-{2,}/g, "-");
  return text ? `<!-- picture: ${text} -->` : "<!-- picture -->";
}
