import { flatten, gather, groupBy, without } from "../../sequences.ts";
import { type Area, type TableArea, textArea } from "../areas.ts";
import { type Box, boundsOf, centreX, centreY, holdsCentre, overlapX } from "../box.ts";
import { indexByHeight } from "../nearby.ts";
import type { PageContent, Span } from "../page-content.ts";
import { cutsSentences } from "../tables/cuts-sentences.ts";
import { findAlignedTables } from "../tables/find-aligned-tables.ts";
import { findBarredTables } from "../tables/find-barred-tables.ts";
import { findMergedCells } from "../tables/find-merged-cells.ts";
import { findRuledTables } from "../tables/find-ruled-tables.ts";
import { findTaggedTables } from "../tables/find-tagged-tables.ts";
import { joinRules } from "../tables/join-rules.ts";
import { spanGroupLabels } from "../tables/span-group-labels.ts";
import { markCellEnds } from "../tables/walls.ts";
import { groupParagraphs } from "../text/group-paragraphs.ts";
import { lineOf, toRows } from "../text/lines.ts";
import { turnUpright } from "../text/turn-upright.ts";
import { addUnplacedText, spansOutside } from "./add-unplaced-text.ts";
import { findGutter, type Gutter } from "./find-gutter.ts";
import { findIndexGutter } from "./find-index-gutter.ts";
import { findMargins } from "./find-margins.ts";
import { findStamps, findTiles } from "./find-stamps.ts";
import { orderAreas } from "./order-areas.ts";

interface Graphics {
  levelRules: Box[];
  drawings: Box[];
  pageHeight: number;
}

/** Above the columns, in the left one, in the right one, or below them. */
function partOf(box: Box, gutter: Gutter): number {
  if (centreY(box) <= gutter.top) return 0;
  if (centreY(box) >= gutter.bottom) return 3;
  return centreX(box) < gutter.x ? 1 : 2;
}

function settleRows(found: TableArea, { levelRules, pageHeight }: Graphics): TableArea {
  const table = found.merged?.some((columns) => columns.length > 0)
    ? found
    : spanGroupLabels(found, levelRules, pageHeight);
  table.cutsSentences = cutsSentences(table, levelRules);
  return table;
}

function layOutRegion(spans: Span[], tables: TableArea[], graphics: Graphics): Area[] {
  if (spans.length === 0) return orderAreas(tables);
  const rows = toRows(spans);
  const gutter = findGutter(rows, tables, graphics.levelRules) ?? findIndexGutter(rows);
  if (gutter) {
    const lines = groupBy(
      gather(rows, (row) => row.lines),
      (line) => partOf(line, gutter),
    );
    return gather([0, 1, 2, 3], (part) =>
      layOutRegion(
        gather(lines.get(part) ?? [], (line) => line.spans),
        tables.filter((table) => partOf(table, gutter) === part),
        graphics,
      ),
    );
  }
  const bounds = boundsOf(rows);
  const rules = graphics.levelRules.filter((rule) => overlapX(rule, bounds) > 0);
  const aligned = findAlignedTables(rows, rules, graphics.drawings);
  const unused = rules.filter((rule) => !aligned.tables.some((table) => holdsCentre(table, rule)));
  const barred = findBarredTables(aligned.rest, unused, graphics.drawings);
  const found = [...aligned.tables, ...barred.tables].map((table) => settleRows(table, graphics));
  return orderAreas([...groupParagraphs(barred.rest), ...tables, ...found]);
}

function layOutAside(spans: Span[], rule: string): Area[] {
  const areas = layOutRegion(spans, [], { levelRules: [], drawings: [], pageHeight: Infinity });
  return areas.map((area) =>
    area.kind === "text" ? Object.assign(area, { rule, isAside: true }) : area,
  );
}

/** Puts every span of a page into exactly one area, and the areas into reading order. A tiled watermark is given once. */
export function layOutPage(page: PageContent): Area[] {
  const rules = joinRules(page.rules);
  markCellEnds(page.spans, rules.upright);
  const graphics = { levelRules: rules.level, drawings: page.drawings, pageHeight: page.height };
  const tiles = findTiles(page.spans);
  const untiled = without(page.spans, flatten(tiles));
  const stamps = [...findStamps(untiled), ...tiles.map(([first]) => first as Span)];
  const unstamped = without(untiled, stamps);
  const tagged = findTaggedTables(unstamped);
  const untagged = spansOutside(tagged, unstamped);
  const ruled = findRuledTables(indexByHeight(untagged), rules, page.drawings);
  const withMerged = (table: TableArea) =>
    Object.assign(table, { merged: findMergedCells(table.rows, rules) });
  const tables = [
    ...tagged.map(withMerged),
    ...ruled.map((table) => settleRows(withMerged(table), graphics)),
  ];
  const byRotation = groupBy(spansOutside(ruled, untagged), (span) => span.rotation);
  const upright = byRotation.get(0) ?? [];
  const [header, footer] = findMargins(upright, tables, page.height);
  const turned = gather([90, 180, 270], (angle) =>
    layOutAside((byRotation.get(angle) ?? []).map(turnUpright), "turned text"),
  );
  const areas = [
    ...layOutAside(header, "running header"),
    ...layOutRegion(without(upright, [...header, ...footer]), tables, graphics),
    ...turned,
    ...layOutAside(footer, "running footer"),
    ...stamps.map((stamp) => ({ ...textArea("stamp", [lineOf([stamp])]), isLoose: true })),
  ];
  return addUnplacedText(areas, untiled);
}
