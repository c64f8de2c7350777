import {
  type Box,
  centreX,
  centreY,
  holdsCentre,
  overlapX,
  overlapY,
  widthOf,
} from "../../../layout/box.ts";
import type { Span } from "../../../layout/page-content.ts";
import { best, count, gather, groupBy } from "../../../sequences.ts";
import { type Bands, toBands } from "./bands.ts";
import type { Painting } from "./paint/painting.ts";
import { type Mark, recogniseMarks } from "./recognise-marks.ts";

/** On a chart, a smaller share of the marks stands level with a label and under a header. */
const FEWEST_IN_CELLS = 0.8;
/** In font sizes: a mark that is nearer to the text after it is that text's bullet. */
const FARTHEST_BULLET = 2;
/** In points: how far above or below a mark its label is looked for. */
const REACH = 24;
/** How many others must stand in a mark's column. Charts are full of dots, but not of ticks. */
const FEWEST_IN_COLUMN: Record<string, number> = { "✓": 0, "✗": 1, "●": 1, "○": 1 };

const offsetOf = (span: Span, mark: Mark): number => Math.abs(centreY(span) - centreY(mark));

/** The text of the list item or of the table row that a mark belongs to. */
function labelOf(mark: Mark, marks: Mark[], spans: Span[], spansAt: Bands<Span>): Span | undefined {
  const near = spansAt(centreY(mark)).filter((span) => offsetOf(span, mark) < span.style.size);
  if (near.some((span) => overlapX(span, mark) > 0 && overlapY(span, mark) > 1)) return undefined;
  const inColumn = count(
    marks,
    (other) => overlapY(other, mark) < 0 && Math.abs(centreX(other) - centreX(mark)) < 0.5,
  );
  // On a page that a table runs on to, it has no header, and may have one row.
  const inRow = count(marks, (other) => other !== mark && overlapY(other, mark) > 0);
  const isDot = /[○●]/.test(mark.text);
  const isInGrid = !isDot && inColumn + inRow > 0 && marks.some(({ text }) => text === "✓");
  if (!isInGrid && inColumn < (FEWEST_IN_COLUMN[mark.text] ?? 0)) return undefined;
  // A lone shape beside a number is part of a map or a chart.
  const isNamedBy = (span: Span): boolean =>
    (inColumn > 0 && !isDot) || /\p{L}{3}/u.test(span.text);
  const item = near.find(
    ({ left, style }) => left > mark.left && left - mark.right < FARTHEST_BULLET * style.size,
  );
  // The layout makes a bullet of a dot.
  if (item) return isDot || !isNamedBy(item) ? undefined : item;
  const hasHeader = spans.some(
    (span) =>
      span.bottom < mark.top &&
      overlapX(span, mark) > -widthOf(mark) &&
      /[\p{L}\d]/u.test(span.text),
  );
  if (!hasHeader && !isInGrid) return undefined;
  const labels = near.filter((span) => isNamedBy(span) && (!isDot || span.left < mark.left));
  return best(labels, (span) => -offsetOf(span, mark));
}

function toSpan(mark: Mark, label: Span): Span {
  const { size } = label.style;
  const top = offsetOf(label, mark) < size / 3 ? label.top : centreY(mark) - size / 2;
  const { left, right, text } = mark;
  const style = { ...label.style, bold: false };
  return { left, top, right, bottom: top + size, text, style, rotation: 0 };
}

/** The ticks, crosses and dots that a page draws in a table's cells or before a list's items, as text. */
export function findMarks({ shapes, height }: Painting, spans: Span[], checkBoxes: Box[]): Span[] {
  const marks = recogniseMarks(shapes, height).filter(
    (mark) => !checkBoxes.some((box) => holdsCentre(box, mark)),
  );
  if (marks.length === 0) return [];
  const text = spans.filter((span) => !span.hidden && span.rotation === 0);
  const textAt = toBands(text, height, REACH);
  const kinds = groupBy(marks, (mark) => mark.text.replace("○", "●"));
  return gather([...kinds], ([kind, alike]) => {
    const placed = gather(alike, (mark) => {
      const label = labelOf(mark, marks, text, textAt);
      return label ? [toSpan(mark, label)] : [];
    });
    return kind === "✓" || placed.length >= FEWEST_IN_CELLS * alike.length ? placed : [];
  });
}
