import { AttacheError, type Document, type Location, type Warning } from "@attache/protocol/core";
import { type Counting, runCounting, type TokenCounter, together } from "../counting.ts";
import { HEADER_NOT_REPEATED, type Packing, pack } from "../pieces/pack.ts";
import { type Piece, piecesWithin } from "../pieces/piece.ts";
import { defuseText } from "../render/defuse.ts";
import { locate } from "../structure/locate.ts";
import { passagesOf, type Span, sectionAt, type View } from "../view.ts";

/** How many runs share each call to the counter. More would hold up the event loop. */
const RUNS_AT_ONCE = 256;

export interface Chunk {
  text: string;
  tokens: number;
  location: Location;
}

/** Runs of pieces under one heading, so that a chunk's location is true of all its text. */
function runsOf(pieces: Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  for (const [index, piece] of pieces.entries()) {
    const above = pieces[index - 1]?.block;
    const isDeeper = above?.kind === "heading" && (above.level ?? 1) < (piece.block.level ?? 1);
    if (!above || (piece.block.kind === "heading" && !isDeeper)) runs.push([]);
    runs.at(-1)?.push(piece);
  }
  return runs;
}

type Measured = Omit<Chunk, "location"> & { span: Span };

function* measured(document: Document, pieces: Piece[]): Counting<Measured> {
  const { section = 0, start = 0, header } = pieces[0] ?? {};
  const end = pieces.at(-1)?.end ?? start;
  const { markdown } = sectionAt(document, section);
  const lead = header ? `${markdown.slice(header[1], header[2])}\n` : "";
  const text = defuseText(lead + markdown.slice(start, end));
  const [tokens = 0] = yield [text];
  return { text, tokens, span: [section, start, end] };
}

function tooSmall(): AttacheError {
  const message = "chunk_tokens is too small to hold one character of this file. Raise it.";
  return new AttacheError("over_budget", message, { param: "options.chunk_tokens" });
}

/** The text of a View in pieces of at most `limit` tokens. None crosses a page, slide or sheet. */
export async function chunkView(
  document: Document,
  view: View,
  limit: number,
  count: TokenCounter,
): Promise<{ chunks: Chunk[]; warnings: Warning[] }> {
  const measure = (pieces: Piece[]) => measured(document, pieces);
  const packing: Packing<Measured> = { document, limit, measure, tooSmall };
  const runs = passagesOf(document, view).flatMap((span) => runsOf(piecesWithin(document, span)));
  const chunks: Chunk[] = [];
  for (let first = 0; first < runs.length; first += RUNS_AT_ONCE) {
    const tasks = runs.slice(first, first + RUNS_AT_ONCE).map((run) => pack(packing, run));
    for (const { text, tokens, span } of (await runCounting(together(tasks), count)).flat()) {
      chunks.push({ text, tokens, location: locate(document, ...span) });
    }
  }
  return { chunks, warnings: packing.lostHeader ? [HEADER_NOT_REPEATED] : [] };
}
