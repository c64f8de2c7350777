import { type Area, enclose, shareColumn } from "../formats/image/area.ts";
import { eraseUnderlines } from "../formats/image/erase-underlines.ts";
import { crop, erase, widen } from "../formats/image/gray-image.ts";
import type { Engine } from "./engine.ts";
import { findGrids, type Grid } from "./find-grids.ts";
import { joinValueColumns } from "./join-value-columns.ts";
import type { PreparedPage } from "./prepare-page.ts";
import { readMissedText } from "./read-missed-text.ts";
import { confidenceOf, type Line, type Word } from "./recognized.ts";

const CELL_MARGIN = 10;
const RULE_FRINGE = 2;
/** A chart's grid lines make cells too, but few of those hold text. */
const LEAST_FILLED_SHARE = 0.25;
const FILLED_CONFIDENCE = 0.6;

/** A table's rows hold cells, and its cells hold lines. */
export type Region = { area: Area } & ({ lines: Line[] } | { rows: Line[][][] });

export function wordsOf(region: Region): Word[] {
  return "lines" in region ? region.lines.flat() : region.rows.flat(3);
}

/**
 * The paragraphs and ruled tables of an upright page, in reading order. Tables are read cell by
 * cell, because Tesseract takes rules for letters and then drops the values between them.
 */
export function readRegions(engine: Engine, page: PreparedPage): Region[] {
  const tables = findGrids(page.image, page.survey).flatMap((grid) =>
    readTable(engine, page, grid),
  );
  const areas = tables.map(({ area }) => widen(area, RULE_FRINGE, page.image));
  const { inkLevel, letterSize } = page.survey;
  const text = erase(page.image, areas);
  const rest = letterSize > 0 ? eraseUnderlines(text, inkLevel, letterSize) : text;
  let paragraphs = engine.recognize(rest, "page");
  // Layout analysis finds no column in a page that has only a word or two.
  if (paragraphs.length + tables.length === 0) paragraphs = engine.recognize(rest, "block");
  const read = [...areas, ...paragraphs.flat().map(enclose)];
  for (const line of readMissedText(engine, rest, page.survey, read)) {
    const placed = paragraphs.map((lines) => enclose(lines.flat()));
    paragraphs.splice(placeFor(enclose(line), placed), 0, [line]);
  }
  const regions: Region[] = joinValueColumns(paragraphs).map((lines) => ({
    area: enclose(lines.flat()),
    lines,
  }));
  for (const table of tables)
    regions.splice(
      placeFor(
        table.area,
        regions.map(({ area }) => area),
      ),
      0,
      table,
    );
  return regions;
}

function readTable(engine: Engine, { image, survey }: PreparedPage, grid: Grid): Region[] {
  const rows = grid.cells.map((cells) =>
    cells.map((cell) => {
      const content = cell && crop(image, cell, CELL_MARGIN);
      const hasInk = content?.pixels.some((value) => value < survey.inkLevel);
      return content && hasInk ? engine.recognize(content, "block").flat() : [];
    }),
  );
  const filled = rows.flat().filter((lines) => confidenceOf(lines.flat()) >= FILLED_CONFIDENCE);
  const cellCount = grid.cells.flat().filter(Boolean).length;
  const isTable = filled.length >= Math.max(2, cellCount * LEAST_FILLED_SHARE);
  return isTable ? [{ area: grid.area, rows }] : [];
}

/** After the last area above it in its column, or else before the first one below it. */
function placeFor(area: Area, placed: Area[]): number {
  const above = placed.findLastIndex((other) => shareColumn(other, area) && other.top < area.top);
  if (above >= 0) return above + 1;
  const below = placed.findIndex((other) => other.top > area.top);
  return below >= 0 ? below : placed.length;
}
