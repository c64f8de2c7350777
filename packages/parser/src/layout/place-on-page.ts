import { BOX_SCALE, type PackedBox } from "@attache/protocol/core";
import { gather } from "../sequences.ts";
import { type Box, boundsOf, centreX, centreY, heightOf, widthOf } from "./box.ts";
import type { PageSize } from "./page-content.ts";
import type { Line } from "./text/lines.ts";

/** Where lines stood before the layout turned or mirrored them. */
export function boundsOnPage(lines: Line[], { width }: PageSize): Box {
  const spans = gather(lines, (line) => line.spans);
  if (!spans.some((span) => span.mirrored || span.source)) return boundsOf(spans);
  return boundsOf(
    spans.map((span) => {
      const box = span.source?.rotation ? span.source : span;
      return span.mirrored ? { ...box, left: width - box.right, right: width - box.left } : box;
    }),
  );
}

/** A box on the page as a person is shown it, in the index's form. */
export function packBox(box: Box, page: PageSize): PackedBox {
  const angle = ((page.turn ?? 0) * Math.PI) / 180;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const turnedSize = (width: number, height: number) => ({
    width: Math.abs(width * cos) + Math.abs(height * sin),
    height: Math.abs(width * sin) + Math.abs(height * cos),
  });
  const shown = page.shown ?? turnedSize(page.width, page.height);
  const { width, height } = turnedSize(widthOf(box), heightOf(box));
  const fromX = centreX(box) - page.width / 2;
  const fromY = centreY(box) - page.height / 2;
  const x = fromX * cos - fromY * sin;
  const y = fromX * sin + fromY * cos;
  const share = (fromMiddle: number, whole: number): number =>
    Math.round(Math.min(Math.max(fromMiddle / whole + 0.5, 0), 1) * BOX_SCALE) || 0;
  return [
    share(x - width / 2, shown.width),
    share(y - height / 2, shown.height),
    share(x + width / 2, shown.width),
    share(y + height / 2, shown.height),
  ];
}

export const packLines = (lines: Line[], page: PageSize): PackedBox =>
  packBox(boundsOnPage(lines, page), page);
