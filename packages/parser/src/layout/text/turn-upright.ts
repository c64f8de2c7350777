import type { Box } from "../box.ts";
import type { Span } from "../page-content.ts";

function turnedBox({ left, top, right, bottom, rotation }: Span): Box {
  if (rotation === 90) return { left: top, right: bottom, top: -right, bottom: -left };
  if (rotation === 180) return { left: -right, right: -left, top: -bottom, bottom: -top };
  return { left: -bottom, right: -top, top: left, bottom: right };
}

/** A turned span as it lies for a reader who turns the page. */
export function turnUpright(span: Span): Span {
  if (span.rotation === 0) return span;
  return { ...span, ...turnedBox(span), rotation: 0, source: span.source ?? span };
}
