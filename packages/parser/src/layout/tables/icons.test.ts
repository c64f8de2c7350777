import sharp from "sharp";
import { expect, test } from "vitest";
import { drawPdf, drawTable, put } from "../../../../../testing/documents/pdf.ts";
import {
  markdownOfPage,
  pipeTable,
  readWrittenPdf,
} from "../../../../../testing/read-drawn-pdf.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";

const square = (background) =>
  sharp({ create: { width: 16, height: 16, channels: 3, background } })
    .png()
    .toBuffer();
const [green, red] = await Promise.all(["green", "red"].map(square));

const plans = (ruled) => (pen) => {
  drawTable(
    pen,
    [["Cover", "Basic", "Plus"], ["Fire"], ["Flood"], ["Theft"]].map((row) =>
      [0, 1, 2].map((at) => row[at] ?? ""),
    ),
    { ruled },
  );
  const icons = [
    [green, green],
    [red, green],
    [undefined, green],
  ];
  for (const [row, images] of icons.entries()) {
    for (const [column, image] of images.entries()) {
      if (image) pen.image(image, 190 + 110 * column, 124 + 20 * row, { width: 11 });
    }
  }
};

test.each([true, false])(
  "a small image alone in a cell is marked there, equal ones alike",
  async (ruled) => {
    const [one, other] = [1, 2].map((number) => `<!-- picture: icon ${number} -->`);
    expect(await markdownOfPage(plans(ruled))).toBe(
      pipeTable([
        ["Cover", "Basic", "Plus"],
        ["Fire", one, one],
        ["Flood", other, one],
        ["Theft", "", one],
      ]),
    );
  },
);

test("a page with icons in its cells is attached once", async () => {
  const input = {
    ...readerInput(await drawPdf([plans(true)]), "pdf"),
    pictures: "attach" as const,
  };
  const { sections, warnings } = await readWrittenPdf(input);
  expect(sections[0].blocks.map(({ kind, picture }) => [kind, picture !== undefined])).toEqual([
    ["table", false],
    ["picture", true],
  ]);
  expect(warnings).toEqual([]);
});

test("small images beside a text are decoration", async () => {
  const markdown = await markdownOfPage((pen) => {
    for (const [at, text] of ["Call us", "Write to us", "Visit us"].entries()) {
      put(pen, text, 72, 100 + 40 * at).image(green, 200 + 30 * at, 100 + 40 * at, { width: 11 });
    }
  });
  expect(markdown).toBe("Call us\n\nWrite to us\n\nVisit us");
});
