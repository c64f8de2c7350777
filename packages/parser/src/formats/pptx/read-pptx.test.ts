import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { describe, expect, it } from "vitest";
import { generatePptx, pptxOf } from "../../../../../testing/documents/pptx.ts";
import {
  body,
  cell,
  frame,
  PRESENTATION_NAMESPACES,
  paragraph,
  presentationPackage,
  run,
  shape,
  table,
  title,
} from "../../../../../testing/documents/presentation-package.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readFile } from "../../read-file.ts";
import { readPptx } from "./read-pptx.ts";

const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006";
const CHART = frame("chart", `<c:chart xmlns:c="${DRAWING}/chart" r:id="chart"/>`);

const read = (bytes: Buffer, limits = {}) =>
  written(readPptx)(readerInput(bytes, "pptx", { limits: { ...DEFAULT_LIMITS, ...limits } }));
const texts = async (bytes: Buffer) => (await read(bytes)).sections.map(({ markdown }) => markdown);
const slideText = async (shapes: string, relationships = {}, files = {}) =>
  (await texts(presentationPackage({ slides: [{ shapes, relationships }], files })))[0];
const numbered = (text: string, type: string, level = 0, start = 1) =>
  paragraph(text, `<a:pPr lvl="${level}"><a:buAutoNum type="${type}" startAt="${start}"/></a:pPr>`);
const picture = (attributes: string) =>
  `<p:pic><p:nvPicPr><p:cNvPr id="4" ${attributes}/></p:nvPicPr></p:pic>`;

describe("slides", () => {
  it("follows the presentation's order, with empty and hidden slides and each one's notes", async () => {
    const slides = [
      { shapes: title("One"), notes: "Said last." },
      { shapes: "" },
      { shapes: title("Three"), hidden: true },
      { shapes: title("Deleted") },
    ];
    expect(await read(presentationPackage({ slides, order: [3, 2, 1] }))).toEqual({
      format: "pptx",
      sections: [
        { kind: "slide", number: 1, markdown: "(Hidden slide)\n\n# Three" },
        { kind: "slide", number: 2, markdown: "" },
        { kind: "slide", number: 3, markdown: "# One\n\nSpeaker notes: Said last." },
      ],
      warnings: [],
    });
  });

  it("puts the title first and the footer last, and leaves out the slide's number", async () => {
    const shapes = [
      shape(paragraph("Confidential"), 'type="ftr"'),
      shape(paragraph("7"), 'type="sldNum"'),
      `<p:grpSp><p:grpSp>${shape(paragraph("Grouped"))}</p:grpSp></p:grpSp>`,
      shape(paragraph("Two") + paragraph("lines"), 'type="ctrTitle"'),
    ];
    expect(await slideText(shapes.join(""))).toBe("# Two lines\n\nGrouped\n\nConfidential");
  });

  it("labels the text of hidden shapes", async () => {
    const hidden = shape(paragraph("Answer")).replace('name="Text"', 'hidden="1"');
    expect(await slideText(hidden)).toBe("Hidden text: Answer");
  });

  it("reads a slide under any name, prefix or the strict namespaces", async () => {
    const xml = `<sld xmlns="http://purl.oclc.org/ooxml/presentationml/main" xmlns:d="http://purl.oclc.org/ooxml/drawingml/main"><cSld><spTree><sp><txBody><d:p><d:r><d:t>Strict</d:t></d:r></d:p></txBody></sp></spTree></cSld></sld>`;
    const deck = presentationPackage({
      slides: [{ shapes: "" }],
      relationships: { slide1: ["slide", "/pages/first.xml"] },
      files: { "pages/first.xml": xml },
    });
    expect(await texts(deck)).toEqual(["Strict"]);
  });

  it("gives each generated slide a title, and equal seeds equal bytes", async () => {
    const deck = generatePptx({ seed: 1, slides: 12 });
    expect((await texts(deck)).filter((text) => /^# .+\n\n./.test(text))).toHaveLength(12);
    expect(deck.equals(generatePptx({ seed: 1, slides: 12 }))).toBe(true);
  });
});

describe("places and colours", () => {
  const place = (x: number, y: number, width = 100, height = 30, prefix = "") =>
    `<a:${prefix ? "chOff" : "off"} x="${x * 12700}" y="${y * 12700}"/><a:${prefix ? "chExt" : "ext"} cx="${width * 12700}" cy="${height * 12700}"/>`;
  const fill = (color: string) => `<a:solidFill><a:srgbClr val="${color}"/></a:solidFill>`;
  const box = (runs: string, at: string, properties = "") =>
    `<p:sp><p:spPr><a:xfrm>${at}</a:xfrm>${properties}</p:spPr><p:txBody><a:p>${runs}</a:p></p:txBody></p:sp>`;
  const colored = (color: string) => run("Text", `<a:rPr>${fill(color)}</a:rPr>`);

  it("places a group's members where the group stands", async () => {
    const group = `<p:grpSp><p:grpSpPr><a:xfrm>${place(0, 300)}${place(0, 0, 100, 30, "ch")}</a:xfrm></p:grpSpPr>${box(run("Low"), place(0, 0))}</p:grpSp>`;
    expect(await slideText(group + box(run("High"), place(0, 100)))).toBe("High\n\nLow");
  });

  it("labels text that is off the slide", async () => {
    expect(await slideText(box(run("Spare"), place(-300, 0)))).toBe("Hidden text: Spare");
  });

  it.each([
    ["on its own colour", box(colored("003366"), place(0, 0), fill("003366")), ""],
    [
      "on a panel of its colour",
      box("", place(0, 0, 400, 400), fill("003366")) + box(colored("003366"), place(9, 9)),
      "",
    ],
    [
      "white beside a panel",
      box("", place(300, 0), fill("003366")) + box(colored("FFFFFF"), place(0, 0)),
      "",
    ],
    ["white on its own fill", box(colored("FFFFFF"), place(0, 0), fill("003366")), "Text"],
    [
      "white partly on a panel",
      box("", place(50, 0), fill("003366")) + box(colored("FFFFFF"), place(0, 0)),
      "Text",
    ],
  ])("tells whether text %s is seen", async (_, shapes, text) => {
    expect(await slideText(shapes)).toBe(text);
  });
});

describe("text", () => {
  it("takes bullets from the master unless a paragraph has none", async () => {
    const paragraphs = [
      paragraph("Plain", "<a:pPr><a:buNone/></a:pPr>"),
      `<a:p>${run("First")}<a:br/>${run("continued")}</a:p>`,
      paragraph("Below", '<a:pPr lvl="1"/>'),
    ];
    expect(await slideText(body(paragraphs.join("")))).toBe(
      "Plain\n\n- First\n  continued\n  - Below",
    );
  });

  it("numbers paragraphs as PowerPoint does", async () => {
    const paragraphs = [
      numbered("Third", "arabicPeriod", 0, 3),
      numbered("Inner", "alphaLcParenBoth", 1),
      numbered("", "arabicPeriod", 0, 3),
      numbered("Fourth", "arabicPeriod", 0, 3),
      numbered("Inner again", "alphaLcParenBoth", 1),
      numbered("Roman", "romanUcParenR"),
    ];
    expect(await slideText(shape(paragraphs.join("")))).toBe(
      "3. Third\n  (a) Inner\n4. Fourth\n  (a) Inner again\nI) Roman",
    );
  });

  it("keeps links, powers, symbols, equations and markup characters", async () => {
    const linked = '<a:rPr><a:hlinkClick r:id="link"/></a:rPr>';
    const runs = [
      run("# <R&D> 10"),
      run("6", '<a:rPr baseline="30000"/>'),
      run(" \uf06d ", '<a:rPr><a:sym typeface="Symbol"/></a:rPr>'),
      run("the ", linked) + run("data", linked),
      `${run(" ")}<a14:m xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main"><m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"><m:r><m:t>x=1</m:t></m:r></m:oMath></a14:m>`,
    ];
    expect(
      await slideText(shape(`<a:p>${runs.join("")}</a:p>`), {
        link: ["hyperlink", "ftp://example.com/a?b&c"],
      }),
    ).toBe("\\# <R&D> 10<sup>6</sup> μ [the data](ftp://example.com/a?b&c) $x=1$");
  });

  it("gives classic and threaded comments their authors", async () => {
    const modern = `${PRESENTATION_NAMESPACES} xmlns="http://schemas.microsoft.com/office/powerpoint/2018/8/main"`;
    const deck = presentationPackage({
      slides: [
        {
          shapes: "",
          relationships: { old: ["comments", "/old.xml"], new: ["comments", "/new.xml"] },
        },
      ],
      relationships: { a: ["commentAuthors", "/a.xml"], b: ["authors", "/b.xml"] },
      files: {
        "a.xml": `<p:cmAuthorLst ${PRESENTATION_NAMESPACES}><p:cmAuthor id="0" name="Editor"/></p:cmAuthorLst>`,
        "b.xml": `<authorLst ${modern}><author id="{B}" name="Reviewer"/></authorLst>`,
        "old.xml": `<p:cmLst ${PRESENTATION_NAMESPACES}><p:cm authorId="0"><p:text>Shorten.</p:text></p:cm></p:cmLst>`,
        "new.xml": `<cmLst ${modern}><cm authorId="{B}"><replyLst><reply authorId="{X}"><txBody>${paragraph("Yes.")}</txBody></reply></replyLst><txBody>${paragraph("Final?")}</txBody></cm></cmLst>`,
      },
    });
    expect(await texts(deck)).toEqual([
      "Comment by Editor: Shorten.\n\nComment by Reviewer: Final?\n\nComment: Yes.",
    ]);
  });
});

describe("graphics", () => {
  it("keeps merged cells in their columns, between the shapes around the table", async () => {
    const rows = [
      [
        cell(paragraph("Wide"), 'gridSpan="2"'),
        cell(paragraph("Covered"), 'hMerge="1"'),
        cell(paragraph("C")),
      ],
      [cell(""), cell(`<a:p>${run("a|b")}<a:br/>${run("c")}</a:p>`), cell(paragraph("D"))],
    ];
    expect(
      await slideText(shape(paragraph("Before")) + table(rows) + shape(paragraph("After"))),
    ).toBe("Before\n\n| Wide | | C |\n| --- | --- | --- |\n| | a\\|b<br>c | D |\n\nAfter");
  });

  it("writes a chart as a table and SmartArt as a list", async () => {
    const point = (value: string) => `<c:pt idx="0"><c:v>${value}</c:v></c:pt>`;
    const files = {
      "chart.xml": `<c:chartSpace xmlns:c="${DRAWING}/chart"><c:chart><c:plotArea><c:barChart><c:ser><c:tx><c:v>Sales</c:v></c:tx><c:cat><c:strLit>${point("North")}</c:strLit></c:cat><c:val><c:numLit>${point("41")}</c:numLit></c:val></c:ser></c:barChart></c:plotArea></c:chart></c:chartSpace>`,
      "art.xml": `<dataModel xmlns="${DRAWING}/diagram" ${PRESENTATION_NAMESPACES}><ptLst><pt modelId="1"><t>${paragraph("Plan")}</t></pt></ptLst></dataModel>`,
    };
    const art = frame("diagram", `<dgm:relIds xmlns:dgm="${DRAWING}/diagram" r:dm="art"/>`);
    const relationships = { chart: ["chart", "/chart.xml"], art: ["diagramData", "/art.xml"] };
    expect(await slideText(CHART + art, relationships, files)).toBe(
      "Chart:\n\n| | Sales |\n| --- | --- |\n| North | 41 |\n\n- Plan",
    );
  });

  it("keeps alternative text that is not a file name, and reports what it cannot read", async () => {
    const slides = [
      { shapes: picture('descr="A map"') + picture('descr="map.png"') },
      { shapes: frame("ole", "<p:oleObj/>") },
    ];
    const { sections, warnings } = await read(presentationPackage({ slides }));
    expect(sections[0]?.markdown).toBe("<!-- picture: A map -->\n\n<!-- picture -->");
    expect(warnings).toEqual([
      { code: "embedded_object_not_read", message: expect.stringContaining("slide 2.") },
    ]);
  });
});

describe("bad files", () => {
  const broken = { "ppt/slides/slide1.xml": "<sld><cut" };

  it("loses only the damaged parts, and names their slides", async () => {
    const slides = [{ shapes: "" }, { shapes: title("Kept") + CHART }];
    const { sections, warnings } = await read(presentationPackage({ slides, files: broken }));
    expect(sections.map(({ markdown }) => markdown)).toEqual(["", "# Kept"]);
    expect(warnings).toEqual([
      { code: "content_not_read", message: expect.stringContaining("slides 1, 2.") },
    ]);
  });

  it("falls back on officeparser for a deck that ours cannot open, and says so", async () => {
    const files = { "ppt/presentation.xml": "<presentation/>" };
    const deck = presentationPackage({ slides: [{ shapes: title("Kept") }], files });
    expect(await readFile(deck, parseOptions())).toMatchObject({
      sections: [{ kind: "slide", markdown: "# Kept" }],
      warnings: [{ code: "damaged_file_recovered" }],
    });
  });

  it("is corrupt when no slide can be read", async () => {
    const deck = presentationPackage({ slides: [{ shapes: "" }], files: broken });
    await expect(read(deck)).rejects.toMatchObject({ code: "corrupt_file" });
  });

  it.each([
    [{ pages: 1 }, "ATTACHE_MAX_PAGES"],
    [{ nestingDepth: 5 }, "ATTACHE_MAX_NESTING_DEPTH"],
    [{ unzippedBytes: 1000 }, "ATTACHE_MAX_UNZIPPED_BYTES"],
  ])("refuses a deck past %o", async (limits, setting) => {
    await expect(read(pptxOf([["One"], ["Two"]]), limits)).rejects.toThrow(setting);
  });
});
