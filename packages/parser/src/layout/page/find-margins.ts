import { type Box, boundsOf, centreX, heightOf, splitAtGaps } from "../box.ts";
import type { Span } from "../page-content.ts";
import { gather } from "../sequences.ts";
import { type Line, type Row, toRows } from "../text/lines.ts";

/** The share of a page's height, at its top and its foot, where running text is not expected. */
const MARGIN = 0.085;
/** In points: the blank that sets a running header apart, and its greatest height. */
const RUNNING = { blank: 9, height: 28 };
/** A table's row is no further than this from the next, in font sizes, and lines up with one of so many. */
const TABLE = { blank: 3, bands: 4 };
/** In points. */
const COLUMN_SLACK = 2;
const PAGE_NUMBER = /\bpage \d|^\d+ ?(?:of|\/) ?\d+$/i;

const EDGES = [(box: Box) => box.left, (box: Box) => box.right, centreX];

const linesUp = (one: Line, other: Line): boolean =>
  EDGES.some((edgeOf) => Math.abs(edgeOf(one) - edgeOf(other)) < COLUMN_SLACK);

/** Whether the outermost band is the header or a row of a padded table. `inner` runs from it inwards. */
function belongsToTable(band: Span[], inner: Span[][]): boolean {
  const [next] = inner;
  const rows = toRows(band);
  const lines = gather(rows, (row) => row.lines);
  if (
    !next ||
    splitAtGaps(lines, "x").length < 2 ||
    lines.some(({ text }) => PAGE_NUMBER.test(text))
  )
    return false;
  // A title on the left and a number on the right line up with any table of the page's width.
  if (lines.length <= 3 && lines.some(({ text }) => /^\d{1,3}$/.test(text))) return false;
  const [own, other] = [boundsOf(band), boundsOf(next)];
  if (
    Math.max(other.top - own.bottom, own.top - other.bottom) >
    TABLE.blank * (rows[0] as Row).size
  )
    return false;
  const cells = gather(inner, (spans) => {
    const near = gather(toRows(spans), (row) => row.lines);
    return splitAtGaps(near, "x").length > 1 ? near : [];
  });
  const isTable =
    cells.some(({ isValue }) => isValue) ||
    inner.every((spans) => heightOf(boundsOf(spans)) < 10 * (rows[0] as Row).size);
  return isTable && lines.every((line) => cells.some((cell) => linesUp(line, cell)));
}

/** The running header and footer: a line or two in the margin, set apart from the rest. */
export function findMargins(spans: Span[], tables: Box[], height: number): [Span[], Span[]] {
  const bands = splitAtGaps<Box>([...spans, ...tables], "y", RUNNING.blank);
  const isText = (band: Box[]): band is Span[] => !band.some((box) => tables.includes(box));
  const inMargin = ([band, ...inner]: Box[][], isOuter: (bounds: Box) => boolean): Span[] => {
    if (!band || inner.length === 0 || !isText(band)) return [];
    const bounds = boundsOf(band);
    if (!isOuter(bounds) || heightOf(bounds) >= RUNNING.height) return [];
    return belongsToTable(band, inner.slice(0, TABLE.bands).filter(isText)) ? [] : band;
  };
  return [
    inMargin(bands, (bounds) => bounds.top < MARGIN * height),
    inMargin(bands.toReversed(), (bounds) => bounds.bottom > (1 - MARGIN) * height),
  ];
}
