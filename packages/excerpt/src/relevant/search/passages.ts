import type { Document } from "@attache/protocol/core";
import { breakLong, type Piece, piecesWithin, rowsOf, tokensOf } from "../../pieces/piece.ts";
import { sectionAt } from "../../view.ts";

/** A page or a slide is what its author meant to be read together, so up to this it is one passage. */
const LONGEST_PAGE = 2000;
/** Text without pages makes passages of up to about a page. */
const PASSAGE_TOKENS = 600;
/** A heading opens a passage, unless the one before has less than this. */
const LEAST_PASSAGE = 80;
/** A longer table is a list of records, and each of its rows is a passage. */
const LONGEST_WHOLE_TABLE = 2000;

/** The units that are ranked, each as its pieces. */
export function* passagesIn(
  document: Pick<Document, "sections">,
  index: number,
): Generator<Piece[]> {
  const { kind, markdown } = sectionAt(document, index);
  const blocks = piecesWithin(document, [index, 0, markdown.length]);
  if (blocks.length === 0) return;
  if ((kind === "page" || kind === "slide") && tokensOf(blocks) <= LONGEST_PAGE) {
    yield blocks;
    return;
  }
  let open: Piece[] = [];
  let tokens = 0;
  for (const block of blocks) {
    const isTable = block.block.kind === "table";
    const isRecords = isTable && block.tokens > LONGEST_WHOLE_TABLE;
    const whole = isRecords ? rowsOf(document, block) : [block];
    const most = isTable ? LONGEST_WHOLE_TABLE : PASSAGE_TOKENS;
    for (const piece of breakLong(document, whole, most, PASSAGE_TOKENS / 4)) {
      const last = open.at(-1);
      const isFull = piece.leads || tokens + piece.tokens > PASSAGE_TOKENS;
      if (last && !last.leads && (last.header || (isFull && tokens >= LEAST_PASSAGE))) {
        yield open;
        [open, tokens] = [[], 0];
      }
      open.push(piece);
      tokens += piece.tokens;
    }
  }
  if (open.length > 0) yield open;
}
