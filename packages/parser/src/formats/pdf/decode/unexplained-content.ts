import type { ParsedPage } from "@llamaindex/liteparse";
import { type Box, boundsOf, boxOf, heightOf, widthOf } from "../../../layout/box.ts";
import type { PageContent } from "../../../layout/page-content.ts";

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);

/** The area that the page draws in. */
export function drawnArea({ contentBounds }: ParsedPage): number {
  return contentBounds ? areaOf(boxOf(contentBounds)) : 0;
}

/** Whether the page draws well beyond its text and shapes: a picture, or text that was dropped. */
export function hasUnexplainedContent(source: ParsedPage, { spans }: PageContent): boolean {
  const shapes = source.vectorGraphics?.shapes.map((shape) => boxOf(shape.bbox)) ?? [];
  return areaOf(boundsOf([...spans, ...shapes])) < 0.9 * drawnArea(source);
}
