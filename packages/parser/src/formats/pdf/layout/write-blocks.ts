import { heading, link, listItem, paragraph, table } from "../../../model/markdown/index.ts";
import { widthOf } from "../box.ts";
import { gather, runsOf } from "../sequences.ts";
import type { Block, TextBlock } from "./blocks.ts";
import { leavesRoom } from "./group-paragraphs.ts";
import { type JoinWrapped, wrappedLineJoiner } from "./join-wrapped.ts";
import type { Line } from "./lines.ts";
import { afterBullet, startsInLowerCase } from "./text-kinds.ts";

const DOT_LEADER = / ?(?:[.·…] ?){5,}/g;
const CONTENTS_ENTRY = /\. ?\. ?\. ?\w{1,4}$/;
const FIXED_PITCH = /mono(?!type)|courier|consol|menlo|cmtt|sftt|typewriter/i;

function textOf(line: Line): string {
  let rest = line.text.replace(DOT_LEADER, " ... ").trim();
  let text = "";
  for (const { label, address } of gather(line.spans, (span) => span.links ?? [])) {
    const start = label === "" ? -1 : rest.indexOf(label);
    text +=
      start < 0 ? `${rest} ${link("Link", address)}` : rest.slice(0, start) + link(label, address);
    rest = start < 0 ? "" : rest.slice(start + label.length);
  }
  return text + rest;
}

function unwrap(lines: Line[], join: JoinWrapped): string {
  return lines.map(textOf).reduce((text, next) => (text === "" ? next : join(text, next)), "");
}

/** Lines of an address, of a table of contents or of a program end where their author chose. */
function isAuthorsBreak(above: Line, line: Line, block: TextBlock): boolean {
  if (CONTENTS_ENTRY.test(above.text)) return true;
  if (startsInLowerCase(line.text) && !FIXED_PITCH.test(line.style.font)) return false;
  return widthOf(block) < 12 * line.style.size || leavesRoom(above, line, block.right);
}

/** Joins lines that were wrapped, and keeps the breaks that the author made. */
function prose(block: TextBlock, join: JoinWrapped): string {
  const runs = runsOf(block.lines, (above, line) => !isAuthorsBreak(above, line, block));
  return runs.map((lines) => unwrap(lines, join)).join("\n");
}

/** The Markdown of a page's blocks. A bullet to the right of the one before it is nested. */
export function writeBlocks(blocks: Block[]): string {
  const join = wrappedLineJoiner(blocks);
  let indents: number[] = [];
  let markdown = "";
  for (const block of blocks) {
    const text = block.kind === "text" && !block.headingLevel ? prose(block, join) : "";
    const item = afterBullet(text);
    if (markdown !== "") markdown += item !== undefined && indents.length > 0 ? "\n" : "\n\n";
    const { left } = (block.kind === "text" && block.lines[0]) || block;
    const outer = indents.filter((indent) => indent < left - 4 && indent > left - 100);
    indents = item === undefined ? [] : [...outer, left];
    if (block.kind === "table")
      markdown += table(block.rows.map((row) => row.map((cell) => unwrap(cell, join))));
    else if (block.headingLevel) markdown += heading(block.headingLevel, unwrap(block.lines, join));
    else markdown += item === undefined ? paragraph(text) : listItem(outer.length, item);
  }
  return markdown;
}
