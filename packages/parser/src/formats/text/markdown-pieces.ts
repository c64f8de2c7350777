import type { Verbatim } from "../../model/blocks.ts";
import { MOST_PIECES, paragraphPieces } from "./paragraph-pieces.ts";

/** A heading, table or code block, and the line after its last. */
interface Structure {
  role: Verbatim["role"];
  end: number;
}

const HEADING = /^ {0,3}(#{1,6})[ \t]+(?=\S)/;
const UNDERLINE = /^ {0,3}(?:=+|-{2,})\s*$/;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const TABLE_RULE = /^(?=[^|]*\|)(?=[^-]*-)[\s|:-]+$/;
const NO_TITLE = /^(?:\s*$|\s{4}|\s*(?:[-*+>]|\d+\.)\s)/;

/** Cuts Markdown around its headings, tables and fenced code, and changes no character. */
export function markdownPieces(text: string): Verbatim[] {
  const lines = text.split(/(?<=\n)/);
  const pieces: Verbatim[][] = [];
  const textOf = (start: number, end?: number): string => lines.slice(start, end).join("");
  const prose = (start: number, end?: number) =>
    paragraphPieces(textOf(start, end), text.length / MOST_PIECES);
  let start = 0;
  for (let at = frontMatterEnd(lines); at < lines.length && pieces.length < MOST_PIECES; ) {
    const structure = structureAt(lines, at);
    if (!structure) {
      at++;
      continue;
    }
    const { role, end } = structure;
    pieces.push(prose(start, at), [{ kind: "verbatim", text: textOf(at, end), role }]);
    start = at = end;
  }
  return [...pieces.flat(), ...prose(start)];
}

/** Its closing dashes would make a heading of the line above them. */
function frontMatterEnd(lines: string[]): number {
  if (lines[0]?.trimEnd() !== "---") return 0;
  return lines.findIndex((line, index) => index > 0 && line.trimEnd() === "---") + 1;
}

function structureAt(lines: string[], at: number): Structure | undefined {
  const [line = "", next = ""] = [lines[at], lines[at + 1]];
  const firstAfter = (start: number, isEnd: (line: string) => boolean): number => {
    let end = start;
    while (end < lines.length && !isEnd(lines[end] ?? "")) end++;
    return end;
  };
  const fence = FENCE.exec(line)?.[1];
  if (fence) {
    const closes = (other: string) =>
      other.trimStart().startsWith(fence) && /^[`~]+$/.test(other.trim());
    return { role: { kind: "code" }, end: firstAfter(at + 1, closes) + 1 };
  }
  const [opening, marks] = HEADING.exec(line) ?? [];
  if (opening && marks) {
    const title = line.slice(opening.length).trim().replace(/ #+$/, "");
    return { role: { kind: "heading", level: marks.length, title }, end: at + 1 };
  }
  if (line.includes("|") && TABLE_RULE.test(next)) {
    return { role: { kind: "table" }, end: firstAfter(at + 2, (row) => !row.includes("|")) };
  }
  if (UNDERLINE.test(next) && !NO_TITLE.test(line) && !lines[at - 1]?.trim()) {
    return {
      role: { kind: "heading", level: next.includes("=") ? 1 : 2, title: line.trim() },
      end: at + 2,
    };
  }
  return undefined;
}
