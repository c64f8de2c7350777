import { describe, expect, it } from "vitest";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import type { Box } from "../../layout/box.ts";
import type { Span } from "../../layout/page-content.ts";
import { findPictures } from "./find-pictures.ts";
import type { PaintedImage, PaintedPage, PaintedShape } from "./painted-page.ts";

const box = (left: number, top: number, width: number, height: number): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const image = (place: Box, more?: Partial<PaintedImage>): PaintedImage => ({
  ...place,
  id: "one",
  pixelWidth: 600,
  pixelHeight: 400,
  ...more,
});
const shape = (place: Box, more?: Partial<PaintedShape>): PaintedShape => ({
  ...place,
  fill: 0x336699,
  stroke: undefined,
  hasCurve: false,
  isSlanted: false,
  lines: [],
  ...more,
});
const rule = (place: Box) => shape(place, { fill: undefined, stroke: 0 });
const line = (left: number, top: number, width: number): Span => ({
  ...box(left, top, width, 10),
  text: "x".repeat(width / 5),
  style: { size: 10, font: "", bold: false, colour: "" },
  rotation: 0,
});
const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const PAGE = box(0, 0, 600, 800);
const PROSE = times(12, (row) => line(100, 200 + 12 * row, 300));

function find(page: Partial<PaintedPage>, options = parseOptions()) {
  const empty = { width: 600, height: 800, turn: 0, images: [], shapes: [], spans: [] };
  return findPictures({ ...empty, ...page }, options);
}
const placesOn = (page: Partial<PaintedPage>) =>
  find(page).map(({ picture }) => picture.onPage?.area);

describe("a picture", () => {
  it.each<[string, Partial<PaintedPage>]>([
    ["an image", { images: [image(box(100, 200, 300, 200))] }],
    [
      "an image in strips of one pixel",
      { images: times(200, (row) => image(box(100, 200 + row, 300, 1), { pixelHeight: 1 })) },
    ],
    [
      "level bars",
      {
        shapes: [300, 120, 210, 40].map((width, row) => shape(box(100, 200 + 53 * row, width, 41))),
      },
    ],
    [
      "upright bars on an axis",
      {
        shapes: [
          ...[200, 60, 130].map((height, at) =>
            shape(box(120 + 90 * at, 400 - height, 40, height)),
          ),
          rule(box(100, 400, 300, 0)),
        ],
      },
    ],
    [
      "a plotted line between axes",
      {
        shapes: [
          rule(box(100, 200, 0, 200)),
          rule(box(100, 400, 300, 0)),
          { ...rule(box(100, 240, 280, 120)), isSlanted: true },
        ],
      },
    ],
    [
      "boxes that lines join",
      {
        shapes: [
          shape(box(200, 200, 100, 40)),
          shape(box(100, 360, 100, 40)),
          shape(box(300, 360, 100, 40)),
          rule(box(250, 240, 0, 60)),
          {
            ...rule(box(150, 300, 200, 60)),
            lines: [box(150, 300, 0, 60), box(150, 300, 200, 0), box(350, 300, 0, 60)],
          },
        ],
        spans: [line(220, 215, 50), line(120, 375, 50), line(320, 375, 50)],
      },
    ],
    [
      "a pie",
      {
        shapes: times(3, (at) =>
          shape(box(100 + 100 * at, 200, 100, 200), { hasCurve: true, isSlanted: true }),
        ),
      },
    ],
  ])("is found in %s", (_kind, page) => {
    expect(placesOn(page)).toEqual([box(100, 200, 300, 200)]);
  });

  it("names the real text that stands on it", () => {
    const spans = [line(110, 210, 50), line(110, 500, 50)];
    const [found] = find({ images: [image(box(100, 200, 300, 200))], spans });
    expect(found?.picture.onPage?.text).toEqual([box(110, 210, 50, 10)]);
  });

  it("has one id wherever it stands, but another for another part of its image", () => {
    const idOf = (top: number, cut: number) =>
      find({
        images: [image(box(100, top, 300, 200), { whole: box(100, top - cut, 300, 400) })],
      })[0]?.picture.id;
    expect(idOf(200, 0)).toBe(idOf(450, 0));
    expect(idOf(200, 0)).not.toBe(idOf(200, 200));
  });

  it("is known to be past the limit on pixels, however small it is shown", () => {
    const huge = image(box(100, 200, 20, 20), { pixelWidth: 50_000, pixelHeight: 50_000 });
    expect(find({ images: [huge] })[0]?.picture.onPage?.isOversized).toBe(true);
  });
});

describe("no picture", () => {
  const cells = (fill: number) =>
    times(8, (row) =>
      [box(100, 0, 140, 14), box(240, 0, 60, 14), box(300, 0, 100, 14)].map((cell) =>
        shape({ ...cell, top: 200 + 28 * row, bottom: 214 + 28 * row }, { fill }),
      ),
    ).flat();

  it.each<[string, Partial<PaintedPage>]>([
    ["a logo in the margin", { images: [image(box(40, 20, 120, 50))] }],
    ["an icon", { images: [image(box(100, 300, 14, 14))] }],
    ["a rule that is an image", { images: [image(box(50, 300, 500, 2))] }],
    ["a stretched fade", { images: [image(box(50, 300, 500, 200), { pixelHeight: 1 })] }],
    ["a background", { images: [image(PAGE)], spans: PROSE }],
    ["a shadow under a box of text", { images: [image(box(90, 190, 330, 170))], spans: PROSE }],
    ["a ruled table", { shapes: cells(0).map(rule) }],
    ["a striped table", { shapes: cells(0x99aacc) }],
    [
      "a table with shaded headings over its rules",
      {
        shapes: [100, 300].flatMap((left) => [
          shape(box(left, 200, 200, 20)),
          rule(box(left + 100, 220, 0, 100)),
        ]),
        spans: [line(120, 205, 50), line(320, 205, 50)],
      },
    ],
    [
      "a rounded frame",
      { shapes: [shape(box(80, 100, 450, 500), { hasCurve: true })], spans: PROSE },
    ],
    [
      "highlighted lines",
      {
        shapes: times(4, (row) => shape(box(100, 200 + 12 * row, 300 - 40 * row, 11))),
        spans: times(4, (row) => line(100, 200 + 12 * row, 300 - 40 * row)),
      },
    ],
    [
      "drawn bullets",
      { shapes: times(9, (row) => shape(box(90, 200 + 12 * row, 4, 4), { hasCurve: true })) },
    ],
  ])("is found in %s", (_kind, page) => {
    expect(placesOn(page)).toEqual([]);
  });
});
