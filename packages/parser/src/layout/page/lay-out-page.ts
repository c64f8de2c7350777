import type { Area, TableArea } from "../areas.ts";
import { type Box, boundsOf, centreX, centreY, heightOf, overlapX, splitAtGaps } from "../box.ts";
import { indexByHeight } from "../nearby.ts";
import type { PageContent, Span } from "../page-content.ts";
import { gather, groupBy } from "../sequences.ts";
import { findAlignedTables } from "../tables/find-aligned-tables.ts";
import { findMergedCells } from "../tables/find-merged-cells.ts";
import { findRuledTables } from "../tables/find-ruled-tables.ts";
import { findTaggedTables } from "../tables/find-tagged-tables.ts";
import { fitWrappedCells } from "../tables/fit-wrapped-cells.ts";
import { joinRules } from "../tables/join-rules.ts";
import { groupParagraphs } from "../text/group-paragraphs.ts";
import { lineOf, toRows } from "../text/lines.ts";
import { turnUpright } from "../text/turn-upright.ts";
import { addUnplacedText, spansOutside } from "./add-unplaced-text.ts";
import { findGutter, type Gutter } from "./find-gutter.ts";
import { findStamps, findTiles } from "./find-stamps.ts";
import { orderAreas } from "./order-areas.ts";

interface Graphics {
  levelRules: Box[];
  drawings: Box[];
}

/** The share of a page's height, at its top and its foot, where running text is not expected. */
const MARGIN = 0.085;

/** Above the columns, in the left one, in the right one, or below them. */
function partOf(box: Box, gutter: Gutter): number {
  if (centreY(box) <= gutter.top) return 0;
  if (centreY(box) >= gutter.bottom) return 3;
  return centreX(box) < gutter.x ? 1 : 2;
}

function layOutRegion(spans: Span[], tables: TableArea[], graphics: Graphics): Area[] {
  if (spans.length === 0) return orderAreas(tables);
  const rows = toRows(spans);
  const gutter = findGutter(rows, tables, graphics.levelRules);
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
  const fitted = aligned.tables.map((table) => fitWrappedCells(table, rules));
  return orderAreas([...groupParagraphs(aligned.rest), ...tables, ...fitted]);
}

/** The running header and footer: a line or two in the margin, set apart from the rest. */
function marginsOf(spans: Span[], tables: Box[], height: number): [Span[], Span[]] {
  const bands = splitAtGaps<Box>([...spans, ...tables], "y", 9);
  const inMargin = (band: Box[] | undefined, isOuter: (bounds: Box) => boolean): Span[] => {
    if (!band || bands.length < 2 || band.some((box) => tables.includes(box))) return [];
    const bounds = boundsOf(band);
    return isOuter(bounds) && heightOf(bounds) < 28 ? (band as Span[]) : [];
  };
  return [
    inMargin(bands[0], (bounds) => bounds.top < MARGIN * height),
    inMargin(bands.at(-1), (bounds) => bounds.bottom > (1 - MARGIN) * height),
  ];
}

function layOutAside(spans: Span[]): Area[] {
  const areas = layOutRegion(spans, [], { levelRules: [], drawings: [] });
  return areas.map((area) => (area.kind === "text" ? { isAside: true, ...area } : area));
}

function stampArea(stamp: Span): Area {
  return { kind: "text", ...boundsOf([stamp]), lines: [lineOf([stamp])], isLoose: true };
}

/** Puts every span of a page into exactly one area, and the areas into reading order. A tiled watermark is given once. */
export function layOutPage(page: PageContent): Area[] {
  const rules = joinRules(page.rules);
  const tiles = findTiles(page.spans);
  const tiled = new Set(tiles.flat());
  const untiled = page.spans.filter((span) => !tiled.has(span));
  const stamps = [...findStamps(untiled), ...tiles.map(([first]) => first as Span)];
  const unstamped = untiled.filter((span) => !stamps.includes(span));
  const tagged = findTaggedTables(unstamped);
  const untagged = spansOutside(tagged, unstamped);
  const ruled = findRuledTables(indexByHeight(untagged), rules, page.drawings).map((table) =>
    fitWrappedCells(table, rules.level),
  );
  const tables = [...tagged, ...ruled].map((table) => ({
    ...table,
    merged: findMergedCells(table.rows, rules),
  }));
  const byRotation = groupBy(spansOutside(ruled, untagged), (span) => span.rotation);
  const upright = byRotation.get(0) ?? [];
  const [header, footer] = marginsOf(upright, tables, page.height);
  const inMargins = new Set([...header, ...footer]);
  const body = upright.filter((span) => !inMargins.has(span));
  const turned = gather([90, 180, 270], (angle) =>
    layOutAside((byRotation.get(angle) ?? []).map(turnUpright)),
  );
  const areas = [
    ...layOutAside(header),
    ...layOutRegion(body, tables, { levelRules: rules.level, drawings: page.drawings }),
    ...turned,
    ...layOutAside(footer),
    ...stamps.map(stampArea),
  ];
  return addUnplacedText(areas, untiled);
}
