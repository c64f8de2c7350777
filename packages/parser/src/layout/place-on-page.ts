import { BOX_SCALE, type PackedBox } from "@attache/protocol/core";
import type { Placed } from "../model/blocks.ts";
import type { Area } from "./areas.ts";
import { type Box, boundsOf, centreX, centreY, heightOf, widthOf } from "./box.ts";
import type { PageContent } from "./page-content.ts";
import { flatten, gather } from "./sequences.ts";
import type { Line } from "./text/lines.ts";

/** Where lines stood before the layout turned or mirrored them. */
export function boundsOnPage(lines: Line[], { width }: PageContent): Box {
  return boundsOf(
    gather(lines, ({ spans }) =>
      spans.map((span) => {
        const box = span.source?.rotation ? span.source : span;
        return span.mirrored ? { ...box, left: width - box.right, right: width - box.left } : box;
      }),
    ),
  );
}

/** A box on the page as a person is shown it, in the index's form. */
export function packBox(box: Box, page: PageContent): PackedBox {
  const angle = ((page.turn ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turnedSize = (width: number, height: number) => ({
    width: Math.abs(width * cos) + Math.abs(height * sin),
    height: Math.abs(width * sin) + Math.abs(height * cos),
  });
  const shown = page.shown ?? turnedSize(page.width, page.height);
  const { width, height } = turnedSize(widthOf(box), heightOf(box));
  const [fromX, fromY] = [centreX(box) - page.width / 2, centreY(box) - page.height / 2];
  const [x, y] = [fromX * cos - fromY * sin, fromX * sin + fromY * cos];
  const share = (fromMiddle: number, whole: number): number =>
    Math.round(Math.min(Math.max(fromMiddle / whole + 0.5, 0), 1) * BOX_SCALE) || 0;
  return [
    share(x - width / 2, shown.width),
    share(y - height / 2, shown.height),
    share(x + width / 2, shown.width),
    share(y + height / 2, shown.height),
  ];
}

/** A box for each column that a paragraph runs through, or for each row of a table. */
export function placeOnPage(area: Area, page: PageContent): Placed {
  const boxAround = (lines: Line[]): PackedBox => packBox(boundsOnPage(lines, page), page);
  if (area.kind === "table") return { rowBoxes: area.rows.map((row) => boxAround(flatten(row))) };
  return { boxes: [area, ...(area.rest ?? [])].map(({ lines }) => boxAround(lines)) };
}
