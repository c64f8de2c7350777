import { centreY, heightOf, widthOf } from "../../../layout/box.ts";
import type { Span } from "../../../layout/page-content.ts";
import { sum } from "../../../layout/sequences.ts";
import { WHITE } from "./paint/colours.ts";
import type { PaintedPage } from "./to-page-content.ts";

/** Fewer characters than this between the margins are a stamp, not the page's text. */
const FEW_CHARACTERS = 20;
const MARGIN = 0.1;
/** Stamps are set small. Type of this size is a title, over a picture that is meant as one. */
const TITLE_SIZE = 16;
/** Curved shapes enough for a paragraph of letters. */
const MANY_OUTLINES = 150;
const PICTURE_SHARE = 0.5;

/** Whether the page's text is a picture or outlines. */
export function isScan({ content, images, shapes }: PaintedPage): boolean {
  const { width, height, drawings } = content;
  const spans = content.spans.filter((span) => !span.hidden);
  if (spans.length === 0) {
    const marks = shapes.filter(({ fill, stroke }) => (stroke ?? fill) !== WHITE);
    return images.length > 0 || marks.some((shape) => !shape.isSolid) || marks.length > 1;
  }
  const isInBody = (span: Span): boolean =>
    span.rotation === 0 && centreY(span) > MARGIN * height && centreY(span) < (1 - MARGIN) * height;
  if (sum(spans, (span) => (isInBody(span) ? span.text.length : 0)) >= FEW_CHARACTERS) return false;
  if (drawings.length >= MANY_OUTLINES) return true;
  const hasTitle = spans.some((span) => span.style.size >= TITLE_SIZE && span.rotation === 0);
  const covered = sum(images, (image) => widthOf(image) * heightOf(image));
  return !hasTitle && covered > PICTURE_SHARE * width * height;
}
