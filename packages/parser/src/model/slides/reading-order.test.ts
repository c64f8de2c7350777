import { expect, it } from "vitest";
import { inReadingOrder } from "./reading-order.ts";

type Box = [text: string, x: number, y: number, width?: number, height?: number];

// Each case lists its boxes in the order that a person reads them.
it.each<[string, Box[]]>([
  [
    "values under labels",
    [
      ["Basic", 0, 0],
      ["10", 0, 40],
      ["Team", 200, 0],
      ["40", 200, 40],
    ],
  ],
  [
    "labels under values",
    [
      ["7", 0, 0],
      ["Staff", 0, 40],
      ["42%", 200, 0],
      ["Margin", 200, 40],
    ],
  ],
  [
    "amounts beside labels",
    [
      ["Rye", 0, 0],
      ["€4", 300, 0],
      ["Oats", 0, 35],
      ["12 t", 300, 35],
    ],
  ],
  [
    "words beside labels",
    [
      ["Owner:", 0, 0],
      ["Ada", 300, 0],
      ["Site:", 0, 35],
      ["Ghent", 300, 35],
    ],
  ],
  [
    "numbered steps",
    [
      ["1", 0, 0],
      ["Plough", 120, 0],
      ["2", 0, 40],
      ["Sow", 120, 40],
    ],
  ],
  [
    "terms and their meanings",
    [
      ["Rye", 0, 0],
      ["A grain", 120, 0, 400],
      ["Hop", 0, 40],
      ["A vine", 120, 40, 400],
      ["Pea", 0, 80],
      ["A pulse", 120, 80, 400],
    ],
  ],
  [
    "two rows of cards",
    [
      ["Rye", 0, 0],
      ["Sown", 0, 30],
      ["Hop", 200, 0],
      ["Cut", 200, 30],
      ["Pea", 0, 200],
      ["Sold", 0, 230],
      ["Oat", 200, 200],
      ["Dry", 200, 230],
    ],
  ],
  [
    "uneven columns between wide lines",
    [
      ["Intro", 0, 0, 300],
      ["Done", 0, 50],
      ["Roof", 0, 90],
      ["Door", 0, 130],
      ["Open", 200, 52],
      ["Yard", 200, 92],
      ["Source", 0, 300, 300],
    ],
  ],
  [
    "cards on a panel",
    [
      ["Panel", 0, 0, 500, 300],
      ["Basic", 10, 50],
      ["Low", 10, 90],
      ["Team", 200, 50],
      ["High", 200, 90],
    ],
  ],
])("reads %s", (_, boxes) => {
  const shapes = boxes.map(([text, x, y, width = 100, height = 30]) => ({
    blocks: [{ kind: "paragraph" as const, text }],
    place: { x, y, width, height },
  }));
  expect(inReadingOrder(shapes.toReversed())).toEqual(shapes);
});
