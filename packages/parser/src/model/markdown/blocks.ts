import { escapeText, singleLine } from "./escape.ts";

const DEEPEST_HEADING = 6;
const DEEPEST_ITEM = 12;

export function paragraph(text: string): string {
  return escapeText(text.trim());
}

/** `level` counts from 1. A heading without text is empty. */
export function heading(level: number, text: string): string {
  const title = singleLine(text);
  return title && `${"#".repeat(Math.min(Math.max(level, 1), DEEPEST_HEADING))} ${title}`;
}

/** `depth` counts from 0; `marker` is the number as its author saw it, such as `(a)`. */
export function listItem(depth: number, text: string, marker = "-"): string {
  const indent = "  ".repeat(Math.min(Math.max(depth, 0), DEEPEST_ITEM));
  const body = paragraph(text).replaceAll("\n", `\n${indent}  `);
  return indent + `${marker === "-" ? marker : escapeText(marker)} ${body}`.trim();
}

/** The text of the note that `noteReference(label)` points to. */
export function note(label: string, markdown: string): string {
  const body = markdown.trim().replace(/\n(?=.)/g, "\n    ");
  return `[^${label}]:${body.startsWith("|") ? "\n    " : " "}${body}`.trimEnd();
}

/** `Comment by Ada on B2: text`; the author and the place are optional. */
export function comment(details: { text: string; author?: string; on?: string }): string {
  const author = singleLine(details.author ?? "");
  const place = details.on ? ` on ${singleLine(details.on)}` : "";
  return labelled(`Comment${author && ` by ${author}`}${place}`, paragraph(details.text));
}

/** Markdown that stands outside the flow, such as `Speaker notes: ...`; empty without text. */
export function labelled(label: string, markdown: string): string {
  if (markdown === "") return "";
  return `${label}:${/^(?:\||#+ |\s*- )/.test(markdown) ? "\n\n" : " "}${markdown}`;
}

/** Preformatted text, in a fence that is longer than any run of backticks in it. */
export function codeBlock(text: string): string {
  const code = text.replace(/^[\r\n]+/, "").trimEnd();
  if (code === "") return "";
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}
