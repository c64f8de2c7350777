import { describe, expect, test } from "vitest";
import { mapGlyphs } from "../../../../testing/documents/pdf.ts";
import { markdownOfPage, PARAGRAPH } from "../../../../testing/read-drawn-pdf.ts";
import { draftPage } from "./draft-page.ts";
import { addUnplacedText } from "./page/add-unplaced-text.ts";
import { emptyPage } from "./page-content.ts";
import { unmirrorBrackets } from "./text/right-to-left.ts";
import { toBlocks } from "./to-blocks.ts";

const body = (pen) => pen.font("Helvetica").fontSize(11).text(PARAGRAPH).moveDown();
const bold = (pen, size = 11) => pen.font("Helvetica-Bold").fontSize(size);

function span(text, left, top, right) {
  const style = { size: 10, font: "Sans", bold: false, colour: "" };
  return { text, left, top, right, bottom: top + 10, style, rotation: 0 };
}

describe("headings", () => {
  test("take their level from their size and number", async () => {
    const markdown = await markdownOfPage((pen) => {
      bold(pen, 20).text("Supply agreement");
      body(pen);
      bold(pen, 14).text("Delivery");
      body(pen);
      bold(pen).text("2.1.3 Late delivery");
      body(pen);
    });
    const titles = ["# Supply agreement", "## Delivery", "### 2.1.3 Late delivery"];
    expect(markdown).toBe(titles.map((title) => `${title}\n\n${PARAGRAPH}`).join("\n\n"));
  });

  test("are parted from a paragraph that follows with no gap", async () => {
    const markdown = await markdownOfPage((pen) => body(bold(pen).text("Payment")));
    expect(markdown).toBe(`## Payment\n\n${PARAGRAPH}`);
  });

  test.each([
    ["a bold sentence", "The buyer must read all of this before signing."],
    ["a caption", "Figure 2: Deliveries by month"],
  ])("do not include %s", async (_name, text) => {
    const markdown = await markdownOfPage((pen) => body(bold(body(pen)).text(text).moveDown()));
    expect(markdown).toBe([PARAGRAPH, text, PARAGRAPH].join("\n\n"));
  });

  test("come from the tag tree where the type shows nothing", async () => {
    const draw = (pen) => {
      pen.addStructure(pen.struct("H2", () => pen.text("Payment")));
      pen.addStructure(pen.struct("P", () => body(pen)));
    };
    expect(await markdownOfPage(draw, { tagged: true })).toBe(`## Payment\n\n${PARAGRAPH}`);
  });
});

test("two columns are read one after the other, between the title and the footer", async () => {
  const [left, right] = ["First", "Second"].map((word) => `${word}: ${PARAGRAPH} ${PARAGRAPH}`);
  const markdown = await markdownOfPage((pen) => {
    pen.text("Page 7", 290, 760, { lineBreak: false });
    pen.text(right, 320, 120, { width: 220 }).text(left, 72, 120, { width: 220 });
    bold(pen, 20).text("Terms of supply and of payment for goods", 72, 72);
  });
  const title = "# Terms of supply and of payment for goods";
  expect(markdown).toBe([title, left, right, "Page 7"].join("\n\n"));
});

test("the lines of an address stay apart", async () => {
  const address = "Harbour Works\n12 Quay Road\nPortsmouth";
  expect(await markdownOfPage((pen) => pen.text(address))).toBe(address);
});

test("typed and drawn bullets both make a list, nested by their indent", async () => {
  const expected = "- Goods\n  - Spare parts\n- Services";
  const typed = (pen) => pen.text("• Goods").text("• Spare parts", 92).text("• Services", 72);
  expect(await markdownOfPage(typed)).toBe(expected);
  const drawn = (pen) => {
    for (const [index, text] of ["Goods", "Spare parts", "Services"].entries()) {
      const [x, y] = [index === 1 ? 92 : 72, 100 + index * 14];
      pen
        .circle(x, y + 4, 1.8)
        .fill()
        .text(text, x + 10, y);
    }
  };
  expect(await markdownOfPage(drawn)).toBe(expected);
});

test("a drop cap rejoins its word", async () => {
  const markdown = await markdownOfPage((pen) => {
    pen.fontSize(44).text("T", 72, 100);
    pen.fontSize(11).text(PARAGRAPH.slice(1), 100, 100, { width: 360 });
  });
  expect(markdown).toBe(PARAGRAPH);
});

test("a value typed onto a line of underscores takes their place", async () => {
  const markdown = await markdownOfPage((pen) => {
    pen.text("Company: ______________________ Town: ______________", 72, 100);
    pen.font("Courier").text("Harbour Works", 130, 99).text("Leeds", 305, 99);
  });
  expect(markdown).toBe("Company: Harbour Works Town: Leeds");
});

test("right-to-left words come in logical order, around a Latin phrase", () => {
  const spans = [
    span("שלום לכולם", 440, 100, 500),
    span("New", 385, 100, 405),
    span("York", 409, 100, 435),
    span("עיר גדולה", 330, 100, 380),
  ];
  const page = { ...emptyPage(1), width: 600, height: 800, spans };
  expect(draftPage(page).blocks).toMatchObject([{ text: "שלום לכולם New York עיר גדולה" }]);
});

test("text that no area took is still written", () => {
  const areas = addUnplacedText([], [span("Left over", 72, 100, 120)]);
  expect(toBlocks(areas, emptyPage(1))).toMatchObject([{ text: "Left over" }]);
});

test("brackets in right-to-left text open before they close", () => {
  expect(unmirrorBrackets("שווים )בערכם( בשנת")).toBe("שווים (בערכם) בשנת");
  expect(unmirrorBrackets("שווים) בערכם (בשנת")).toBe("שווים) בערכם (בשנת");
});

test("short lettered items of one width stay apart", async () => {
  const markdown = await markdownOfPage((pen) => pen.text("a. Pay one\nb. Pay two"));
  expect(markdown).toBe("a. Pay one\n\nb. Pay two");
});

test("a list keeps its ticks and crosses", async () => {
  const markdown = await markdownOfPage((pen) => {
    mapGlyphs(pen, { "+": "✓", "#": "✗" });
    pen.text("+ Fire is covered\n# Flood is covered");
  });
  expect(markdown).toBe("- ✓ Fire is covered\n- ✗ Flood is covered");
});

test("a tiled watermark is given once, apart from the text that it crosses", async () => {
  const markdown = await markdownOfPage((pen) => {
    body(pen);
    for (const at of Array(12).keys()) {
      const origin = [80 + 150 * (at % 3), 78 + 60 * Math.floor(at / 3)];
      pen.save().rotate(-30, { origin }).fontSize(9).fillColor("gray");
      pen.text("Copy 12", ...origin, { lineBreak: false }).restore();
    }
  });
  expect(markdown).toBe(`${PARAGRAPH}\n\nCopy 12`);
});

test("a large title keeps its note's mark, and a caption that repeats it is no heading", async () => {
  const markdown = await markdownOfPage((pen) => {
    bold(pen, 20).text("Delivery", 72, 100);
    pen.fontSize(10).text("2", 153, 96);
    bold(pen).text("Delivery 2", 72, 130);
    body(pen);
  });
  expect(markdown).toMatch(/^# Delivery ?<sup>2<\/sup>\n\n(?!#)/);
});

test("a program keeps its lines and indents, and a typewritten paragraph is none", async () => {
  const code = "def total(rows):\n    if rows:\n        return sum(rows)\n\n    return 0";
  const typed = (text) => markdownOfPage((pen) => body(pen).font("Courier").text(text));
  expect(await typed(code)).toBe(`${PARAGRAPH}\n\n\`\`\`\n${code}\n\`\`\``);
  expect(await typed(PARAGRAPH)).toBe(`${PARAGRAPH}\n\n${PARAGRAPH}`);
});
