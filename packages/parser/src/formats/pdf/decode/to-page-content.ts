import type { PageContent, Span } from "../../../layout/page-content.ts";
import { prevailing } from "../../../sequences.ts";
import type { Dictionary } from "./file/objects.ts";
import { findCheckBoxes } from "./find-check-boxes.ts";
import { findMarks } from "./find-marks.ts";
import { surrounds } from "./paint/matrix.ts";
import { paintPage } from "./paint/paint-page.ts";
import type { Painting } from "./paint/painting.ts";
import { readAnnotations } from "./read-annotations.ts";
import { toSpans } from "./text/to-spans.ts";
import { toDrawings, toRules } from "./to-rules.ts";
import { toTags } from "./to-tags.ts";

export interface PaintedPage extends Pick<Painting, "images" | "shapes"> {
  content: PageContent;
  /** The degrees by which it was turned back to stand upright. */
  turn: number;
  /** The spans with unknown characters that pdf.js may know. */
  doubtful: Span[];
}

export function prevailingRotation(spans: Span[]): number {
  return (
    prevailing(
      spans.filter((span) => !span.hidden && !span.isDiagonal),
      (span) => span.rotation,
    ) ?? 0
  );
}

/** Reads a page, turned so that most of its text is level. Throws if it is damaged. */
export function toPageContent(
  page: Dictionary,
  catalog: Dictionary,
  number: number,
  turn = 0,
): PaintedPage {
  const painting = paintPage(page, catalog, turn);
  const { width, height, shapes, images } = painting;
  const { strikeOuts, links, fields, comments } = readAnnotations(page, painting.matrix);
  const { tagOf, alternativeTextOf } = toTags(page, catalog);
  const rules = toRules(shapes);
  const { spans, doubtful } = toSpans(painting, tagOf, strikeOuts, rules);
  const rotation = prevailingRotation(spans);
  if (turn === 0 && rotation !== 0) return toPageContent(page, catalog, number, rotation);
  for (const image of images) image.alternativeText = alternativeTextOf(image.contentId);
  fields.push(...findCheckBoxes(painting, spans, fields));
  const marks = findMarks(painting, spans, fields);
  spans.push(...marks);
  const unread = shapes.filter(
    (shape) => !marks.some((mark) => surrounds(mark, shape, mark.style.size)),
  );
  const drawings = toDrawings(unread);
  const content = { number, width, height, spans, rules, drawings, links, fields, comments };
  return { content, images, shapes: unread, turn, doubtful };
}
