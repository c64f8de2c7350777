import { asWindows1252 } from "../as-windows-1252.ts";
import type { Ledger } from "./ledger.ts";

/** All control codes but tabs and line ends, and what is no character: a lone half of a pair too. */
const NOT_TEXT = /(?:[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff])+/gu;
/** Finds the same many times faster, apart from the halves. */
const SUSPECT = /[^\t\n\r -~\xa0-\ufffd]/;
const BREAK = /[\v\f]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes open with one
const COLOR_CODE = /\x1b\[[\d;?]*[A-Za-z]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends a file with Ctrl-Z
const PADDING = /(?<![\0\x1a])[\0\x1a]+(?=\s|$)/g;

/**
 * The one guard, whatever the reader. A code becomes a mark that can be seen, since without it
 * `2`, a lost dash and `3` would read as 23. Colour codes and padding just go.
 */
export function withoutControlCodes(text: string, ledger: Ledger): string {
  if (!SUSPECT.test(text) && text.isWellFormed()) return text;
  const spaced = text.replace(BREAK, " ");
  const clean = asWindows1252(spaced)
    .replace(COLOR_CODE, "")
    .replace(PADDING, "")
    .replace(NOT_TEXT, "\ufffd");
  if (clean !== spaced) ledger.warn("control_codes");
  return clean;
}
