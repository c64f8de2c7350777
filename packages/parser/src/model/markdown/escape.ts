const BLOCK_START =
  /^([ \t]{0,3})(#{1,6}(?=[ \t]|$)|>|\||```|~~~|\[\^[^\]\n]*\]:|(?:-+|=+)[ \t]*$)/gm;
const MAY_START_BLOCK = /^[ \t]{0,3}[-#>|`~[=]/m;
const CELL_BREAKER = /[|\r\n]/;

/** Keeps lines of text from reading as a heading, quotation, table row, fence or note. */
export function escapeText(text: string): string {
  return MAY_START_BLOCK.test(text) ? text.replace(BLOCK_START, "$1\\$2") : text;
}

export function breaksCell(text: string): boolean {
  return CELL_BREAKER.test(text);
}

/** Keeps text within one table cell. */
export function escapeCell(text: string): string {
  if (!breaksCell(text)) return text;
  return linesOf(text.replaceAll("|", "\\|")).join("<br>");
}

/** Text on one line, for places that a line break would end. */
export function singleLine(text: string): string {
  return /[\r\n]/.test(text) ? linesOf(text).join(" ") : text.trim();
}

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}
