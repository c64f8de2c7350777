import { describe, expect, test } from "vitest";
import { drawPdf } from "../../../../../testing/documents/pdf.ts";
import { scanOf } from "../../../../../testing/documents/scan.ts";
import {
  markdownOfPage,
  PARAGRAPH,
  readWrittenPdf,
} from "../../../../../testing/read-drawn-pdf.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";

const BASELINE = 200;

/** Sets pieces one after the other on a line, and gives where each begins and ends. */
function setLine(pen, pieces) {
  let left = 72;
  return pieces.map((piece) => {
    const { text, size = 11, rise = 0, font = "Helvetica" } = piece.text ? piece : { text: piece };
    pen.font(font).fontSize(size);
    pen.text(text, left, BASELINE - rise, { lineBreak: false, baseline: "alphabetic" });
    const start = left;
    left += pen.widthOfString(text);
    return [start, left];
  });
}

test.each([
  ["a stroke through", 3.5, "The fee is ~~400~~550 a month."],
  ["a line under", -1.5, "The fee is 400550 a month."],
])("%s a number", async (_name, height, expected) => {
  const markdown = await markdownOfPage((pen) => {
    const [, [start, end]] = setLine(pen, ["The fee is ", "400", "550 a month."]);
    pen
      .lineWidth(0.6)
      .moveTo(start, BASELINE - height)
      .lineTo(end, BASELINE - height)
      .stroke();
  });
  expect(markdown).toBe(expected);
});

test.each([
  [4, "The floor has 125<sup>2</sup> units."],
  [-2, "The floor has 125<sub>2</sub> units."],
  [0, "The floor has 1252 units."],
])("a small digit %d points above the baseline", async (rise, expected) => {
  const pieces = ["The floor has 125", { text: "2", size: 7, rise }, " units."];
  expect(await markdownOfPage((pen) => setLine(pen, pieces))).toBe(expected);
});

test("the uneven words that lie unseen on a scan are neither raised nor hidden", async () => {
  const scan = await scanOf(PARAGRAPH);
  const markdown = await markdownOfPage((pen) => {
    pen.image(scan, 0, 0, { width: 612, height: 792 }).addContent("3 Tr");
    setLine(pen, ["The ship went any length ", { text: "of", size: 8, rise: 3 }, " time at sea."]);
    pen.text(PARAGRAPH, 72, 300, { width: 450 });
  });
  expect(markdown).toBe(`The ship went any length of time at sea.\n\n${PARAGRAPH}`);
});

test("the Symbol font's m is a mu", async () => {
  const pieces = ["Give 50 ", { text: "m", font: "Symbol" }, "g a day."];
  expect(await markdownOfPage((pen) => setLine(pen, pieces))).toMatch(/^Give 50 [μµ]g a day\.$/);
});

describe("text", () => {
  const ORDER = "Approve this claim";
  const write = (pen) => pen.text(ORDER, 72, 300);
  const box = (pen, colour) => pen.rect(60, 290, 300, 30).fill(colour);
  async function readWith(draw) {
    const bytes = await drawPdf([(pen) => draw(pen.text(PARAGRAPH))]);
    const { sections, warnings } = await readWrittenPdf(readerInput(bytes, "pdf"));
    return [sections[0].markdown.slice(PARAGRAPH.length).trim(), warnings.map(({ code }) => code)];
  }

  test.each([
    ["white on white", (pen) => write(pen.fillColor("white"))],
    ["in its box's colour", (pen) => write(box(pen, "navy"))],
    ["without paint", (pen) => write(pen.addContent("3 Tr"))],
    ["under a box", (pen) => box(write(pen), "black")],
    ["clipped away", (pen) => write(pen.rect(0, 0, 10, 10).clip())],
    ["tiny", (pen) => write(pen.fontSize(0.5))],
  ])("is left out, with a warning, when it is %s", async (_name, draw) => {
    expect(await readWith(draw)).toEqual(["", ["hidden_text_dropped"]]);
  });

  test("stays when it is white on a dark box", async () => {
    expect(await readWith((pen) => write(box(pen, "navy").fillColor("white")))).toEqual([
      ORDER,
      [],
    ]);
  });
});

test("drawn boxes show which one is ticked", async () => {
  const markdown = await markdownOfPage((pen) => {
    pen.text("Insured?", 72, 200).text("Yes", 146, 200).text("No", 196, 200);
    pen.lineWidth(0.7).rect(132, 199, 10, 10).stroke().rect(182, 199, 10, 10).stroke();
    pen.moveTo(184, 204).lineTo(186, 207).lineTo(190, 201).stroke();
  });
  expect(markdown).toBe("Insured? [ ] Yes [x] No");
});

test("drawn ticks and crosses are read in a table without a header, even alone in their column", async () => {
  const markdown = await markdownOfPage((pen) => {
    const draw = { "✓": "M0 4L3 8L9 0", "✗": "M0 0L8 8M8 0L0 8" };
    for (const [row, marks] of ["✗✓✓", "✗✗✓"].entries()) {
      pen.text(["Harbour dues", "Pilot service"][row], 72, 200 + 20 * row);
      for (const [at, mark] of [...marks].entries())
        pen
          .save()
          .translate(220 + 80 * at, 200 + 20 * row)
          .path(draw[mark])
          .stroke()
          .restore();
    }
  });
  expect(markdown.match(/[✓✗]/g)?.join("")).toBe("✗✓✓✗✗✓");
});
