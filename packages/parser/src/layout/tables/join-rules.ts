import { type Box, boundsOf, heightOf, splitAtGaps, widthOf } from "../box.ts";
import { gather, runsOf } from "../sequences.ts";

export interface Rules {
  /** From the top down. */
  level: Box[];
  /** From left to right. */
  upright: Box[];
}

/** Lines this close, in points, look like one line or like lines that meet. */
export const TOUCHING = 3;
const SHORTEST_RULE = 6;

const transposed = ({ left, top, right, bottom }: Box): Box => ({
  left: top,
  top: left,
  right: bottom,
  bottom: right,
});

function joinLevel(pieces: Box[]): Box[] {
  const sorted = pieces.toSorted((one, other) => one.top - other.top);
  const levels = runsOf(sorted, (_, piece, run) => piece.top - (run[0] as Box).top <= TOUCHING);
  return gather(levels, (collinear) => splitAtGaps(collinear, "x", TOUCHING).map(boundsOf))
    .filter((rule) => widthOf(rule) >= SHORTEST_RULE)
    .map(({ left, top, right, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, top: middle, right, bottom: middle };
    });
}

/** Makes whole lines of the dashes, doubled strokes and cell borders that they are drawn with. */
export function joinRules(pieces: Box[]): Rules {
  const upright = pieces.filter((piece) => heightOf(piece) > widthOf(piece));
  return {
    level: joinLevel(pieces.filter((piece) => widthOf(piece) > heightOf(piece))),
    upright: joinLevel(upright.map(transposed)).map(transposed),
  };
}
