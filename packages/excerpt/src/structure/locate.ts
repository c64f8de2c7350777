import {
  BOX_SCALE,
  type Box,
  type Document,
  type IndexedBlock,
  type Location,
  type PackedBox,
  type Section,
} from "@attache/protocol/core";
import { type Span, sectionAt } from "../view.ts";
import { blocksWithin } from "./blocks-of.ts";
import { headingsAbove } from "./outline.ts";
import { rowAt, rowNumberOf } from "./table-rows.ts";

function byColumnOrder(left: string, right: string): number {
  return left.length - right.length || (left < right ? -1 : 1);
}

function cellsOf(section: Section, blocks: IndexedBlock[], start: number, end: number) {
  const tables = blocks.filter(({ cells }) => cells);
  if (tables.length === 0) return undefined;
  const columns = tables.flatMap(({ cells }) => cells?.columns ?? []).sort(byColumnOrder);
  const rows = tables
    .flatMap((table) => [start, end - 1].map((at) => rowNumberOf(table, rowAt(section, table, at))))
    .sort((left, right) => left - right);
  return `${columns[0]}${rows[0]}:${columns.at(-1)}${rows.at(-1)}`;
}

/** A table has one box, around those of its rows that lie between the offsets. */
function boxesOf(section: Section, block: IndexedBlock, start: number, end: number): PackedBox[] {
  if (!block.rowBoxes) return block.boxes ?? [];
  const rows = block.rowBoxes
    .slice(rowAt(section, block, start), rowAt(section, block, end - 1) + 1)
    .filter((box) => box !== null);
  if (rows.length === 0) return [];
  const sides = (side: 0 | 1 | 2 | 3): number[] => rows.map((box) => box[side]);
  return [
    [Math.min(...sides(0)), Math.min(...sides(1)), Math.max(...sides(2)), Math.max(...sides(3))],
  ];
}

function unpackBox([left, top, right, bottom]: PackedBox, page: number): Box {
  const [width, height] = [(right - left) / BOX_SCALE, (bottom - top) / BOX_SCALE];
  return { page, x: left / BOX_SCALE, y: top / BOX_SCALE, width, height };
}

/** Where the text between two offsets of a section's Markdown stands in the file. */
export function locate(
  document: Document,
  sectionIndex: number,
  start: number,
  end: number,
): Location {
  const section = sectionAt(document, sectionIndex);
  const { file, kind, number, name } = section;
  const blocks = blocksWithin(section, start, end);
  const paged = blocks.filter((block) => block.page);
  const page = kind === "page" ? number : paged[0]?.page;
  const endPage = paged.at(-1)?.endPage ?? paged.at(-1)?.page;
  const cells = cellsOf(section, blocks, start, end);
  const headings = headingsAbove(document, [sectionIndex, start, end]).map(({ title }) => title);
  const boxes = blocks
    .flatMap((block) => boxesOf(section, block, start, end))
    .map((box) => unpackBox(box, page ?? 1));
  return {
    ...(file !== undefined && { file }),
    ...(page && { page }),
    ...(page && endPage && endPage > page && { end_page: endPage }),
    ...(kind === "slide" && { slide: number }),
    ...(kind === "sheet" && { sheet: name }),
    ...(cells && { cells }),
    ...(headings.length > 0 && { headings }),
    ...(boxes.length > 0 && { boxes }),
  };
}

/** A location for each part of the spans that has headings of its own. */
export function locateAll(document: Document, spans: Span[]): Location[] {
  return spans.flatMap(([index, start, end]) => {
    const blocks = blocksWithin(sectionAt(document, index), start, end);
    const openers = blocks.filter(
      ({ kind }, at) => at > 0 && kind === "heading" && blocks[at - 1]?.kind !== "heading",
    );
    const starts = [start, ...openers.map((block) => block.start)];
    return starts.map((from, at) => locate(document, index, from, starts[at + 1] ?? end));
  });
}
