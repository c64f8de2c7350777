import { centreY, heightOf, widthOf } from "../../../layout/box.ts";
import type { Span } from "../../../layout/page-content.ts";
import { sum } from "../../../sequences.ts";
import type { PdfInput } from "../pdf-input.ts";
import { WHITE } from "./paint/colours.ts";
import type { PaintedPage } from "./to-page-content.ts";

/** Fewer characters than this between the margins are a stamp, not the page's text. */
const FEW_CHARACTERS = 20;
/** A form that was filled in or signed on a screen has no more typed on it than this. */
const MOST_TYPED_CHARACTERS = 1000;
const MARGIN = 0.1;
/** Stamps are set small. Type of this size is a title, over a picture that is meant as one. */
const TITLE_SIZE = 16;
/** Curved shapes enough for a paragraph of letters. */
const MANY_OUTLINES = 150;
const PICTURE_SHARE = 0.5;
/** A scan covers this share of its page, with this many pixels to the point. */
const LEAST_OF_SCAN = { share: 0.75, density: 1.2 };
/** The long side over the short one, from US Letter to Legal. Slides are 4:3, 16:10 or wider. */
const PAPER_SHAPES = [11 / 8.5, Math.SQRT2, 14 / 8.5];

const visibleSpans = ({ content }: PaintedPage): Span[] =>
  content.spans.filter((span) => !span.hidden);

/** Whether the page's text is a picture or outlines. */
export function isScan(page: PaintedPage): boolean {
  const { content, images, shapes } = page;
  const { width, height, drawings } = content;
  const spans = visibleSpans(page);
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

/** Whether a little text was typed over a scan. Only the pixels tell that from a cover or a letterhead. */
export async function isTypedOverScan(input: PdfInput, page: PaintedPage): Promise<boolean> {
  const { number, width, height } = page.content;
  const fine = page.images.filter(
    ({ pixelWidth, pixelHeight, whole }) =>
      pixelWidth * pixelHeight >= LEAST_OF_SCAN.density ** 2 * widthOf(whole) * heightOf(whole),
  );
  const covered = sum(fine, (image) => widthOf(image) * heightOf(image));
  if (covered < LEAST_OF_SCAN.share * width * height) return false;
  const isPaper =
    height > width || PAPER_SHAPES.some((shape) => Math.abs(width / height - shape) < 0.02);
  const typed = visibleSpans(page);
  if (!isPaper || sum(typed, ({ text }) => text.length) > MOST_TYPED_CHARACTERS) return false;
  // Unpainted words are a scanning program's own reading of the page.
  if (typed.some(({ style }) => style.colour === String(undefined))) return false;
  const { showsPrint } = await import("../../../pictures/shows-print.ts");
  return showsPrint(input, { number, turn: page.turn, width, height }, typed).catch(() => false);
}
