import type { IndexedBlock, Section } from "@attache/protocol/core";
import { holdsWords } from "../model/markdown/write-picture.ts";
import { withTokens } from "../model/with-tokens.ts";
import { type DoneScan, LOSSES } from "./scan-warnings.ts";
import { uncoveredText } from "./uncovered-text.ts";

const CHARACTERS_PER_TOKEN = 4;

interface Piece {
  block: Omit<IndexedBlock, "start" | "end" | "tokens">;
  text: string;
}

function piecesOf({ markdown, blocks = [] }: Pick<Section, "markdown" | "blocks">): Piece[] {
  return blocks.map((block) => ({ block, text: markdown.slice(block.start, block.end) }));
}

function join(section: Section, pieces: Piece[], tokens: number): Section {
  let markdown = "";
  const blocks = pieces.map(({ block, text }, index): IndexedBlock => {
    const continuesList = block.kind === "item" && pieces[index - 1]?.block.kind === "item";
    if (index > 0) markdown += continuesList ? "\n" : "\n\n";
    const start = markdown.length;
    markdown += text;
    return { ...block, start, end: markdown.length, tokens: 0 };
  });
  return withTokens({ ...section, markdown, blocks }, tokens);
}

/** A page's text from OCR, then what only its text layer holds, then its pictures. */
export function fillPage(section: Section, scan: DoneScan): Section {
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
    return kept.length === layer.length ? section : join(section, kept, section.tokens);
  }
  if (scan.status !== "read") {
    const note = `[The image of page ${scan.page} was not read: ${LOSSES[scan.status].cause}.]`;
    const tokens = section.tokens + Math.round(note.length / CHARACTERS_PER_TOKEN);
    const pieces: Piece[] = [...text, { block: { kind: "paragraph" }, text: note }, ...pictures];
    return join(section, pieces, tokens);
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
  const keptLength = kept.reduce((sum, piece) => sum + piece.text.length, 0);
  const keptTokens = keptLength && (section.tokens * keptLength) / section.markdown.length;
  return join(section, [...piecesOf(scan), ...kept], scan.tokens + Math.round(keptTokens));
}
