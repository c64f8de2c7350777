import type { Block } from "../blocks.ts";
import { plainText } from "../plain-text.ts";

/** In points, from the slide's top left corner. */
export interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The place of a group's member, from the group's own space to where the group stands. */
export function scaled({ x, y, width, height }: Place, from: Place, to: Place): Place {
  const across = from.width ? to.width / from.width : 1;
  const down = from.height ? to.height / from.height : 1;
  const corner = { x: to.x + (x - from.x) * across, y: to.y + (y - from.y) * down };
  return { ...corner, width: width * across, height: height * down };
}

interface Item {
  blocks: Block[];
  place: Place;
}

/** Items that no empty strip parts, and the strip before them. */
interface Band<Shape> {
  items: Shape[];
  gap: number;
}

/** In points. Boxes that overlap by less than twice this only touch with their padding. */
const PADDING = 8;
/** Separates the gap between two rows of cards from the one between a label and its value. */
const WIDE_GAP = { times: 1.5, points: 6 };
/** Separates columns that play different parts, as a term and its meaning do, from parallel ones. */
const UNLIKE_WIDTHS = 1.5;
/** Past this many, as on a map, shapes are only sorted, which bounds the time. */
const MOST_ARRANGED = 400;
const AMOUNT = /^[^\p{L}\d]*(?:[A-Z]{3} ?)?\d[\d\s.,:/%-]*\S{0,8}$/u;
/** A step's number or letter, or an icon. */
const TAG = /^(?:\d{1,2}|\p{L})?[.)]?$/u;

/** Top to bottom and left to right, but a column at a time where values stand under labels. */
export function inReadingOrder<Shape extends { blocks: Block[]; place?: Place }>(
  shapes: Shape[],
): Shape[] {
  if (shapes.length < 2) return shapes;
  const placed = shapes.filter((shape): shape is Shape & Item => shape.place !== undefined);
  return [...arrange(placed), ...shapes.filter(({ place }) => !place)];
}

function arrange<Shape extends Item>(items: Shape[]): Shape[] {
  if (items.length < 2 || items.length > MOST_ARRANGED)
    return items.toSorted(
      (one, other) => one.place.y - other.place.y || one.place.x - other.place.x,
    );
  const rows = bands(items, "y");
  if (rows.length > 1) return stacks(rows).flatMap(arrangeStack);
  const columns = bands(items, "x");
  return columns.length > 1 ? columns.flatMap(({ items }) => arrange(items)) : untangle(items);
}

function bands<Shape extends Item>(items: Shape[], axis: "x" | "y"): Band<Shape>[] {
  const found: Band<Shape>[] = [];
  const spans = items.map((item) => {
    const size = item.place[axis === "x" ? "width" : "height"];
    const padding = Math.min(PADDING, size / 4);
    return { item, from: item.place[axis] + padding, to: item.place[axis] + size - padding };
  });
  let end = Number.NEGATIVE_INFINITY;
  for (const { item, from, to } of spans.sort((one, other) => one.from - other.from)) {
    if (from > end || found.length === 0) found.push({ items: [], gap: from - end });
    found.at(-1)?.items.push(item);
    end = Math.max(end, to);
  }
  return found;
}

/** Joins each row of several columns with the rows below it that keep to those columns. */
function stacks<Shape extends Item>(rows: Band<Shape>[]): Band<Shape>[][] {
  const found: Band<Shape>[][] = [];
  for (const row of rows) {
    const above = found.at(-1)?.flatMap(({ items }) => items) ?? [];
    const columns = bands(above, "x").length;
    const fits = columns > 1 && bands([...above, ...row.items], "x").length === columns;
    if (fits) found.at(-1)?.push(row);
    else found.push([row]);
  }
  return found;
}

function arrangeStack<Shape extends Item>(rows: Band<Shape>[]): Shape[] {
  const items = rows.flatMap((row) => row.items);
  const columns = bands(items, "x");
  if (rows.length === 1 || readsAcross(rows, columns))
    return rows.flatMap((row) => arrange(row.items));
  const gaps = rows.slice(1).map(({ gap }) => gap);
  const wide = Math.min(...gaps) * WIDE_GAP.times + WIDE_GAP.points;
  const widest = gaps.indexOf(Math.max(...gaps)) + 1;
  const startsCards = widest > 1 && widest < rows.length - 1 && Math.max(...gaps) > wide;
  if (startsCards) return [rows.slice(0, widest), rows.slice(widest)].flatMap(arrangeStack);
  return columns.flatMap((column) => arrange(column.items));
}

/** Whether the first box of most rows labels those beside it. */
function readsAcross(rows: Band<Item>[], columns: Band<Item>[]): boolean {
  const cellsOfRows = rows.map(({ items }) => bands(items, "x").map(textOf));
  const labelled = cellsOfRows.filter(([first = "", second]) => {
    if (second === undefined) return false;
    if (first.endsWith(":") && !second.endsWith(":")) return true;
    return TAG.test(first)
      ? !AMOUNT.test(second) && !TAG.test(second)
      : !AMOUNT.test(first) && AMOUNT.test(second);
  });
  if (labelled.length > 1 && labelled.length >= rows.length / 2) return true;
  const [first = 0, second = 0] = columns.map(({ items }) =>
    Math.max(...items.map(({ place }) => place.width)),
  );
  const isFull = cellsOfRows.every(({ length }) => length === columns.length);
  return isFull && rows.length > 2 && second > first * UNLIKE_WIDTHS;
}

function textOf({ items }: Band<Item>): string {
  const blocks = items.flatMap((item) => item.blocks);
  return blocks
    .map((block) => ("text" in block ? plainText(block.text) : ""))
    .join("")
    .trim();
}

/** Boxes that overlap, as on a panel or a picture: the largest is set aside to find the rest's order. */
function untangle<Shape extends Item>(items: Shape[]): Shape[] {
  const area = ({ place }: Item): number => place.width * place.height;
  const largest = items.reduce((most, item) => (area(item) > area(most) ? item : most));
  const rest = arrange(items.filter((item) => item !== largest));
  const isLater = (item: Shape): boolean =>
    (item.place.y - largest.place.y || items.indexOf(item) - items.indexOf(largest)) > 0;
  const next = rest.findIndex(isLater);
  return rest.toSpliced(next < 0 ? rest.length : next, 0, largest);
}
