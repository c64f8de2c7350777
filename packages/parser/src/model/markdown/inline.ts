import { singleLine } from "./escape.ts";

/** A link; just the address where the text repeats it, and just the text without an address. */
export function link(text: string, url: string | undefined): string {
  const label = singleLine(text);
  const address = singleLine(url ?? "");
  if (address === "" || address.startsWith("data:")) return text;
  if ([label, `${label}/`, `mailto:${label}`].includes(address)) return text;
  if (label === "") return text + address;
  return around(text, `[${escapeBrackets(label)}](${destination(address)})`);
}

export function noteReference(label: string): string {
  return `[^${label}]`;
}

export function superscript(text: string): string {
  return wrap("<sup>", text, "</sup>");
}

export function subscript(text: string): string {
  return wrap("<sub>", text, "</sub>");
}

export function strikethrough(text: string): string {
  return wrap("~~", text, "~~");
}

/** LaTeX, within a line or displayed on its own. */
export function equation(latex: string, placement: "inline" | "display" = "inline"): string {
  const fence = placement === "inline" ? "$" : "$$";
  return wrap(fence, singleLine(latex), fence);
}

function wrap(opening: string, text: string, closing: string): string {
  const core = text.trim();
  return core === "" ? text : around(text, opening + core + closing);
}

/** Puts the white space that surrounds `text` around its replacement. */
function around(text: string, replacement: string): string {
  const leading = text.slice(0, text.length - text.trimStart().length);
  return leading + replacement + text.slice(text.trimEnd().length);
}

function escapeBrackets(text: string): string {
  return isBalanced(text, "[", "]") ? text : text.replace(/[[\]]/g, "\\$&");
}

function destination(address: string): string {
  const unspaced = address.replaceAll(" ", "%20");
  if (isBalanced(unspaced, "(", ")")) return unspaced;
  return unspaced.replaceAll("(", "%28").replaceAll(")", "%29");
}

function isBalanced(text: string, opening: string, closing: string): boolean {
  if (!text.includes(opening)) return !text.includes(closing);
  let depth = 0;
  for (const character of text) {
    if (character === opening) depth++;
    else if (character === closing && --depth < 0) return false;
  }
  return depth === 0;
}
