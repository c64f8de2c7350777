import { gather } from "../../sequences.ts";
import { type Area, linesOf } from "../areas.ts";
import { boundsOf, overlapY, splitAtGaps } from "../box.ts";
import type { Span } from "../page-content.ts";
import { withAffixesJoined } from "../tables/row-kinds.ts";
import { type Row, toRows } from "../text/lines.ts";
import { holdsPageNumber } from "./find-margins.ts";

/** Paragraphs side by side, which the page before or after may show to be a table's rows. */
export interface EdgeRows {
  /** Their indexes among the page's blocks. */
  indexes: number[];
  rows: Row[];
  isAside: boolean;
}

/** In points: a smaller blank lies within a row. */
const LEAST_BLANK = 3;
/** In points: a line that starts further from the margin may be a header of figures. */
const INDENT = 100;
/** More than this is a table without help, or none. */
const MOST = { bands: 4, lines: 24 };

/** From the page's top inwards, and from its foot. `indexes` gives each area's block. */
export function findEdgeRows(
  areas: Area[],
  indexes: number[],
  icons: Span[],
): { top: EdgeRows[]; foot: EdgeRows[] } {
  const level = areas.filter(({ rule }) => rule !== "turned text" && rule !== "stamp");
  const bands = splitAtGaps(level, "y", LEAST_BLANK);
  const margin = boundsOf(level).left;
  const rowsOf = (band: Area[]): Row[] => {
    const lines = band.some(({ kind }) => kind === "table") ? [] : gather(band, linesOf);
    const isParagraph = band.length === 1 && lines.length > 1 && !lines[0]?.spans[1];
    if (lines.length > MOST.lines || lines.length === 0 || isParagraph) return [];
    const own = icons.filter((icon) => overlapY(icon, boundsOf(band)) > 0);
    return toRows(gather(lines, (line) => line.spans).concat(own)).map(withAffixesJoined);
  };
  const inwards = (outermost: Area[][]): EdgeRows[] => {
    const found: EdgeRows[] = [];
    let end = 0;
    for (const band of outermost) {
      const isAside = band.every((area) => area.kind === "text" && area.isAside);
      const rows = rowsOf(band);
      const lines = gather(rows, (row) => row.lines);
      const hasColumns = splitAtGaps(lines, "x").length > 1;
      if (isAside && (!hasColumns || holdsPageNumber(lines))) continue;
      // One line may be a section's label before rows, or stand over the columns of those found.
      if (!hasColumns && lines.length !== 1) break;
      found.push({
        indexes: band.map((area) => indexes[areas.indexOf(area)] as number),
        rows,
        isAside,
      });
      if (hasColumns || (end > 0 && boundsOf(lines).left > margin + INDENT)) end = found.length;
    }
    return found.slice(0, end);
  };
  return {
    top: inwards(bands.slice(0, MOST.bands)),
    foot: inwards(bands.slice(-MOST.bands).reverse()),
  };
}
