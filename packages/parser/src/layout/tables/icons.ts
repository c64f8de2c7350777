import type { Block, Picture } from "../../model/blocks.ts";
import { isOrnament } from "../../model/pictures/decoration.ts";
import { picturesIn } from "../../model/pictures/pictures-in.ts";
import { best, count, flatten, gather } from "../../sequences.ts";
import type { Area, CellGrid } from "../areas.ts";
import {
  type Box,
  boundsOf,
  centreY,
  heightOf,
  holdsCentre,
  linesUp,
  overlapX,
  overlapY,
  widthOf,
} from "../box.ts";
import { indexByHeight } from "../nearby.ts";
import type { PageContent, Span } from "../page-content.ts";
import { ICON } from "../text/figures.ts";
import type { Line } from "../text/lines.ts";

// A small image elsewhere is decoration, but alone in a cell it is that cell's value, such as a tick.

/** In points: a smaller image is a spacer, and a label further above or below is another row's. */
const [SMALLEST, REACH] = [4, 20];
/** In font sizes: an image that is nearer to a text is its bullet or a part of it. */
const LEAST_GAP = 0.2;
/** More than this are a map's. */
const MOST_ICONS = 1000;

/** The small images that stand on their own after a label, each as a span that takes part in the layout. */
export function findIcons({
  images = [],
  pictures = [],
  spans,
  width,
  height,
  turn = 0,
}: PageContent): Span[] {
  const small = images.filter((image) => {
    const side = Math.max(widthOf(image), heightOf(image));
    return (
      Math.min(widthOf(image), heightOf(image)) >= Math.max(SMALLEST, side / 3) &&
      isOrnament({ width: side, height: side })
    );
  });
  const figures = pictures.filter(({ picture }) => !picture.onPage?.role && !picture.fillsPage);
  const spansAt = indexByHeight(spans);
  return gather(small.length > MOST_ICONS ? [] : small, (image) => {
    const middle = centreY(image);
    const near = spansAt(middle - REACH, middle + REACH);
    const touches = (span: Span): boolean =>
      overlapY(span, image) > span.style.size / 4 &&
      overlapX(span, image) > -LEAST_GAP * span.style.size;
    const labels = near.filter((span) => span.right < image.left && span.rotation === 0);
    const label = best(labels, (span) => -Math.abs(centreY(span) - middle));
    if (!label || near.some(touches) || figures.some((figure) => holdsCentre(figure, image)))
      return [];
    const { id, alternativeText, left, right } = image;
    const { style } = label;
    const top =
      Math.abs(centreY(label) - middle) < style.size / 3 ? label.top : middle - style.size / 2;
    const onPage = {
      area: boundsOf([image]),
      text: [],
      pageWidth: width,
      pageHeight: height,
      turn,
      isWordless: true,
    };
    const picture: Picture = { kind: "picture", id, alternativeText, onPage };
    return [
      { left, top, right, bottom: top + style.size, text: ICON, style, rotation: 0, picture },
    ];
  });
}

function iconsOf(cell: Line[] = []): Span[] {
  const spans = gather(cell, (line) => line.spans);
  return spans.every(({ picture }) => picture) ? spans : [];
}

/** Where no rule shows the cells, a diagram's icons differ by standing out of line, or among words. */
function fillColumns(rows: CellGrid): boolean {
  const hasIcon = (cell: Line[] | undefined): boolean => iconsOf(cell).length > 0;
  const isLabelled = rows.every((row) => !row.some(hasIcon) || row[0]?.length);
  return (
    isLabelled &&
    (rows[0] ?? []).every((header, column) => {
      const cells = rows.map((row) => row[column] ?? []);
      const boxes = cells.filter(hasIcon).map(boundsOf);
      const body = flatten(cells.slice(1));
      return (
        boxes.length === 0 ||
        ((header.length > 0 || rows[0]?.some(hasIcon)) &&
          boxes.every((box) => linesUp(box, boxes[0] as Box, 1)) &&
          count(body, ({ isValue }) => isValue) > body.length / 2)
      );
    })
  );
}

/** The icons that have a table's cell to themselves. */
export function iconsInCells(areas: Area[]): Span[] {
  return gather(areas, (area) => {
    if (area.kind !== "table") return [];
    const isMarked = /^(?:ruled|tagged)/.test(area.rule);
    return isMarked || fillColumns(area.rows) ? gather(flatten(area.rows), iconsOf) : [];
  });
}

/** Gives equal icons without a description one number, in place, so that a tick can be told from a cross. */
export function numberIcons(blocks: Block[]): void {
  const numbers = new Map<string, number>();
  for (const icon of gather(blocks, (block) => (block.kind === "table" ? picturesIn(block) : []))) {
    if (icon.alternativeText || icon.id === undefined) continue;
    if (!numbers.has(icon.id)) numbers.set(icon.id, numbers.size + 1);
    icon.alternativeText = `icon ${numbers.get(icon.id)}`;
  }
}
