import { list } from "postcss";
import type { Declarations } from "./declarations.ts";
import { lengthOf, ROOT_FONT_SIZE } from "./values.ts";

/** What parts a box from its neighbour. An `edge` alone may lie within a word, but not a number. */
export type Gap = "space" | "edge" | undefined;

/** Where an element's text stands among its neighbours'. */
export interface Box {
  /** It begins and ends a line. */
  isBlock: boolean;
  before: Gap;
  after: Gap;
  /** Where it lays out each child as a box, as flex and grid do: how many fill a line. */
  childrenPerLine?: number;
}

/** In points. Separates a gap that a person sees from the air around a highlight. */
const LEAST_GAP = 2;
/** In points. What is moved further up or left than this is off the page. */
const OFF_PAGE = -500;
const BLOCK = /^(?:block|flow-root|list-item|flex|grid|table(?!-cell)|-webkit-box)/;

export function boxOf(own: Declarations, fontSize: number, isLaidOutChild: boolean): Box {
  const display = own.get("display") ?? "inline";
  const childrenPerLine = childrenPerLineOf(display, own);
  if (BLOCK.test(display))
    return { isBlock: true, before: undefined, after: undefined, childrenPerLine };
  const isBox = display.startsWith("inline-") || own.get("float") === "left";
  const standsApart =
    isLaidOutChild ||
    display === "table-cell" ||
    own.get("float") === "right" ||
    isOutOfFlow(own) ||
    (isBox && (own.has("width") || own.has("min-width")));
  const gapOn = (side: string): Gap => {
    const sizes = [own.get(`margin-${side}`), own.get(`padding-${side}`)];
    const isWide = sizes.some(
      (size) => size && (lengthOf(size, fontSize) ?? Number.parseFloat(size)) >= LEAST_GAP,
    );
    if (standsApart || isWide) return "space";
    return isBox ? "edge" : undefined;
  };
  return { isBlock: false, before: gapOn("left"), after: gapOn("right"), childrenPerLine };
}

/** Whether nothing within the element is seen, whatever its children say. */
export function isGone(own: Declarations): boolean {
  if (own.size === 0) return false;
  const length = (property: string) => lengthOf(own.get(property), ROOT_FONT_SIZE);
  const isOffPage = (property: string) => (length(property) ?? 0) < OFF_PAGE;
  // What fades in is seen a moment later.
  const fadesIn = own.has("animation") || own.has("transition");
  const isShut = ["height", "max-height", "width", "max-width"].some(
    (side) => (length(side) ?? Infinity) < 1,
  );
  const isPadded = ["padding-top", "padding-bottom"].some(
    (side) => Number.parseFloat(own.get(side) ?? "") > 0,
  );
  const isPlaced = (own.get("position") ?? "static") !== "static";
  return (
    own.get("display") === "none" ||
    (Number.parseFloat(own.get("opacity") ?? "") === 0 && !fadesIn) ||
    (isShut && !isPadded && /^(?:hidden|clip)/.test(own.get("overflow") ?? "")) ||
    (isOutOfFlow(own) && /^rect\((?:[01](?:px)?[\s,]*){4}\)$/.test(own.get("clip") ?? "")) ||
    /^inset\((?:50|100)%\)$/.test(own.get("clip-path") ?? "") ||
    (isPlaced && (isOffPage("left") || isOffPage("top"))) ||
    isOffPage("text-indent")
  );
}

function isOutOfFlow(own: Declarations): boolean {
  return /^(?:absolute|fixed)$/.test(own.get("position") ?? "");
}

function childrenPerLineOf(display: string, own: Declarations): number | undefined {
  if (/flex|-webkit-box/.test(display))
    return own.get("flex-direction")?.includes("column") ? 1 : Infinity;
  if (/^(?:inline-)?table(?:-row)?$/.test(display)) return Infinity;
  if (!display.includes("grid")) return undefined;
  const tracks = list
    .space(own.get("grid-template-columns") ?? "")
    .filter((track) => !track.startsWith("["));
  const counts = tracks.map((track) => Number(/^repeat\(\s*(\d+)/.exec(track)?.[1] ?? 1));
  return counts.reduce((sum, count) => sum + count, 0) || 1;
}
