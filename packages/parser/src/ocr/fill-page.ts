import type { IndexedBlock } from "@attache/protocol/core";
import { holdsWords } from "../model/markdown/write-picture.ts";
import type { ReadSection } from "../reading.ts";
import { type DoneScan, LOSSES } from "./scan-warnings.ts";
import { uncoveredText } from "./uncovered-text.ts";

interface Piece {
  block: Omit<IndexedBlock, "start" | "end" | "tokens">;
  text: string;
}

function piecesOf({ markdown, blocks = [] }: Pick<ReadSection, "markdown" | "blocks">): Piece[] {
  return blocks.map((block) => ({ block, text: markdown.slice(block.start, block.end) }));
}

function join(section: ReadSection, pieces: Piece[]): ReadSection {
  let markdown = "";
  const blocks = pieces.map(({ block, text }, index): IndexedBlock => {
    const continuesList = block.kind === "item" && pieces[index - 1]?.block.kind === "item";
    if (index > 0) markdown += continuesList ? "\n" : "\n\n";
    const start = markdown.length;
    markdown += text;
    return { ...block, start, end: markdown.length, tokens: 0 };
  });
  return { ...section, markdown, blocks };
}

/** A page's text from OCR, then what only its text layer holds, then its pictures. */
export function fillPage(section: ReadSection, scan: DoneScan): ReadSection {
  const layer = piecesOf(section);
  // A picture that was read has its text here. Its mark stays if it tells or leads to more.
  const isSpent =
    scan.status === "blank" || (scan.status === "read" && !scan.showsMore && !scan.hasUnreadInk);
  const pictures = layer.filter(
    ({ block, text }) =>
      block.kind === "picture" && (!isSpent || block.picture || holdsWords(text)),
  );
  const text = layer.filter(({ block }) => block.kind !== "picture");
  if (scan.status === "blank") {
    const kept = [...text, ...pictures];
    return kept.length === layer.length ? section : join(section, kept);
  }
  if (scan.status !== "read") {
    const note = `[The image of page ${scan.page} was not read: ${LOSSES[scan.status].cause}.]`;
    return join(section, [...text, { block: { kind: "paragraph" }, text: note }, ...pictures]);
  }
  const uncovered = uncoveredText(scan.markdown);
  const kept = [
    ...text.flatMap((piece): Piece[] => {
      const rest = uncovered(piece.text);
      if (rest === piece.text) return [piece];
      return rest === "" ? [] : [{ block: { kind: "paragraph" }, text: rest }];
    }),
    ...pictures,
  ];
  return join(section, [...piecesOf(scan), ...kept]);
}
