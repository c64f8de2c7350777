import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { docxOf } from "../../../../../testing/documents/docx.ts";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readFile } from "../../read-file.ts";
import { READERS } from "../readers.ts";
import { readOffice } from "./read-office.ts";

const NAMESPACES = ["office", "text", "table", "draw", "presentation", "style", "dc", "officeooo"]
  .map((prefix) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${prefix}:1.0"`)
  .join(" ");

const read = (bytes: Buffer | string, format: string, overrides = {}) =>
  written(async (input) => (await READERS[format as "odt"]())(input))(
    readerInput(bytes, format, overrides),
  );
const texts = async (bytes: Buffer | string, format: string) =>
  (await read(bytes, format)).sections.map(({ markdown }) => markdown);
const odf = (kind: string, content: string, styles = "") =>
  zipOf({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    "content.xml": `<office:document-content ${NAMESPACES}><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${kind}>${content}</office:${kind}></office:body></office:document-content>`,
  });
const box = (text: string, role = "outline") =>
  `<draw:frame presentation:class="${role}"><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`;

describe("OpenDocument", () => {
  // Saved by LibreOffice.
  const encrypted = readFileSync(new URL("fixtures/memo-encrypted.odt", import.meta.url));

  it("reads a whole document, given its password", async () => {
    const { sections } = await read(encrypted, "odt", { password: "barley" });
    expect(sections[0]?.markdown.split("\n\n")).toEqual([
      "Header: Draft, page 1",
      "# Delivery",
      "Due in ten days at most.[^1]",
      "(a) By rail\n(b) By [sea](https://example.com/sea)",
      "| Cargo | | Volume |\n| --- | --- | --- |\n| Rye | Oats | 4 m<sup>3</sup> |",
      "Signed",
      "Keep dry",
      "Comment by Reviewer: Too soon?",
      "[^1]: Working days.",
    ]);
  });

  it("tells a missing password from a wrong one", async () => {
    await expect(read(encrypted, "odt")).rejects.toThrow("Send its password");
    await expect(read(encrypted, "odt", { password: "wheat" })).rejects.toThrow(
      "password is wrong",
    );
  });

  it("reads the text of shapes within a paragraph", async () => {
    const shapes =
      '<draw:g><draw:line/><draw:custom-shape draw:name="a>b"><text:p>One</text:p><text:p>Two</text:p></draw:custom-shape></draw:g>';
    expect(await texts(odf("text", `<text:p>Body${shapes}</text:p>`), "odt")).toEqual([
      "Body\n\nOne\n\nTwo",
    ]);
  });

  it("reads slides with the title first, then notes and comments", async () => {
    const hidden =
      '<style:style style:name="off" style:family="drawing-page"><style:drawing-page-properties presentation:visibility="hidden"/></style:style>';
    const comment =
      "<officeooo:annotation><dc:creator>Editor</dc:creator><text:p>Why?</text:p></officeooo:annotation>";
    const pages = `<draw:page>${box("Point") + box("Topic", "title")}<presentation:notes>${box("Pause.")}</presentation:notes>${comment}</draw:page><draw:page/><draw:page draw:style-name="off">${box("Spare")}</draw:page>`;
    expect(await texts(odf("presentation", pages, hidden), "odp")).toEqual([
      "# Topic\n\nPoint\n\nSpeaker notes: Pause.\n\nComment by Editor: Why?",
      "",
      "(Hidden slide)\n\nSpare",
    ]);
  });

  it("follows a slide's connectors", async () => {
    const style =
      '<style:style style:name="a" style:family="graphic"><style:graphic-properties draw:marker-start="Arrow"/></style:style>';
    const shapes = ["Pay", "Order"].map(
      (text) => `<draw:rect draw:id="${text}"><text:p>${text}</text:p></draw:rect>`,
    );
    const page = `<draw:page>${shapes.join("")}<draw:connector draw:style-name="a" draw:start-shape="Pay" draw:end-shape="Order"/></draw:page>`;
    expect(await texts(odf("presentation", page, style), "odp")).toEqual([
      "Diagram:\n\n- Order → Pay",
    ]);
  });

  it("starts each list's numbers again, unless it goes on", async () => {
    const style =
      '<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/></text:list-style>';
    const list = (text: string, more = "") =>
      `<text:list text:style-name="L" ${more}><text:list-item><text:p>${text}</text:p></text:list-item></text:list><text:p>-</text:p>`;
    const [text] = await texts(
      odf("text", list("a") + list("b") + list("c", 'text:continue-numbering="true"'), style),
      "odt",
    );
    expect(text?.match(/\d\. \w/g)).toEqual(["1. a", "1. b", "2. c"]);
  });

  it("leaves out hidden sections and fields, and shows a field whose condition fails", async () => {
    const content =
      '<text:section text:display="none"><text:p>A</text:p></text:section><text:p><text:hidden-text text:is-hidden="true">B</text:hidden-text><text:hidden-text>C</text:hidden-text></text:p>';
    expect(await read(odf("text", content), "odt")).toMatchObject({
      sections: [{ markdown: "C" }],
      warnings: [{ code: "hidden_text_dropped" }],
    });
  });

  it("numbers headings, and reads a formula, a chart and a workbook in a flat file", async () => {
    const outline =
      '<text:outline-style><text:outline-level-style text:level="1" style:num-format="I" style:num-prefix="Part "/></text:outline-style>';
    const object = (content: string) =>
      `<text:p><draw:frame><draw:object>${content}</draw:object></draw:frame></text:p>`;
    const table = `<table:table><table:table-row><table:table-cell table:number-columns-repeated="2"><text:p>4</text:p></table:table-cell><table:table-cell table:number-columns-repeated="16000"/></table:table-row><table:table-row table:number-rows-repeated="1000000"/></table:table>`;
    const body = [
      '<text:h text:outline-level="1">Terms</text:h>',
      object("<math><mfrac><mi>a</mi><msup><mi>b</mi><mn>2</mn></msup></mfrac></math>"),
      object(`<chart:chart><chart:title><text:p>Rye</text:p></chart:title>${table}</chart:chart>`),
      object(`<office:spreadsheet>${table}</office:spreadsheet>`),
    ];
    const flat = `<office:document ${NAMESPACES}>${outline}<office:body>${body.join("")}</office:body></office:document>`;
    const rows = "| 4 | 4 |\n| --- | --- |";
    expect(await texts(flat, "odt")).toEqual([
      `# Part I Terms\n\n$\\frac{a}{b^{2}}$\n\nChart: Rye\n\n${rows}\n\n${rows}`,
    ]);
  });

  it("refuses deep nesting", async () => {
    const deep = odf("text", "<text:section>".repeat(300) + "</text:section>".repeat(300));
    await expect(read(deep, "odt")).rejects.toThrow("ATTACHE_MAX_NESTING_DEPTH");
  });
});

describe("RTF", () => {
  it("keeps the numbers that a list shows", async () => {
    const item = (marker: string, text: string) =>
      String.raw`{\listtext\pard\plain\f0 \hich\af0 ${marker}\tab}\pard\ls1\ilvl0 ${text}\par`;
    const rtf = String.raw`{\rtf1\ansi ${item("6.", "Six")}${item("7.", String.raw`Caf\'e9`)}}`;
    expect(await texts(rtf, "rtf")).toEqual(["6. Six\n7. Café"]);
  });

  it("keeps a wide cell's neighbours in their columns", async () => {
    const rtf = String.raw`{\rtf1\trowd\cellx2000\cellx3000\intbl Wide\cell C\cell\row\trowd\cellx1000\cellx2010\cellx3000\intbl a\cell b\cell c\cell\row}`;
    expect(await texts(rtf, "rtf")).toEqual(["| Wide | | C |\n| --- | --- | --- |\n| a | b | c |"]);
  });

  it.each([
    [
      String.raw`{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\ffres1\ffdefres0}}}{\fldrslt}}Yes`,
      "[x] Yes",
    ],
    [
      String.raw`{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\ffres25\ffdefres0}}}{\fldrslt}}No`,
      "[ ] No",
    ],
    [String.raw`5 {\field{\*\fldinst SYMBOL 109 \\f "Symbol" \\s 10}{\fldrslt\f1\fs20}}g`, "5 μg"],
    [String.raw`a {\f1 \'a3\uc1\u-3987\'6d} b`, "a ≤μ b"],
    [String.raw`{\listtext\f2 \'fe\tab}\pard\ls1 Done\par`, "☑ Done"],
    [String.raw`a{\v b\plain c}{\fs2 d}`, "ac"],
    [String.raw`{\cf1\chcbpat2 Seen}{\cf1 Unseen}`, "Seen"],
    [String.raw`H{\dn4 2}O`, "H<sub>2</sub>O"],
  ])("reads %s as Word shows it", async (content, text) => {
    const tables = String.raw`{\fonttbl{\f0 Arial;}{\f1\fcharset2{\*\panose 05}Symbol;}{\f2 Wingdings;}}{\colortbl;\red255\green255\blue255;\red0\green0\blue90;}`;
    expect(await texts(String.raw`{\rtf1\ansicpg1251${tables}${content}}`, "rtf")).toEqual([text]);
  });

  it.each([
    [
      "each font's code page",
      String.raw`{\fonttbl\f0\fcharset0 Arial;\f1\fcharset128 Mincho;}\f0\'93a\'94 {\f1\'95\\\'8e\'a6} {\uc2\u26481\'93\'8c}`,
      "“a” 表示 東",
    ],
    [
      "a table within a table, and a cell merged over rows",
      String.raw`\trowd\clvmgf\cellx1\cellx99\intbl A\cell\itap2 x\nestcell y\nestcell{\*\nesttableprops\trowd\cellx5\cellx50\nestrow}{\nonesttables\par}\itap1\cell\row\trowd\clvmrg\cellx1\cellx99\cell B\cell\row\pard End`,
      "| A | x \\| y |\n| --- | --- |\n| A | B |\n\nEnd",
    ],
    [
      "an equation",
      String.raw`{\mmath{\*\moMath{\mf{\mnum{\f1{\mr\mscr0 a}}}{\mden{\mr b}}}}{\mmathPict{\pict 00}}}`,
      String.raw`$\frac{a}{b}$`,
    ],
    [
      "a list that stores no numbers",
      String.raw`{\*\listtable{\list{\listlevel\levelnfc4\levelstartat2}\listid7}}{\*\listoverridetable{\listoverride\listid7\ls1}}\ls1 Rye\par Oats\par`,
      "b. Rye\nc. Oats",
    ],
    ["binary data that holds braces", String.raw`a{ \*\objdata\bin2 }}}b`, "ab"],
  ])("reads %s", async (_kind, content, text) => {
    expect(await texts(String.raw`{\rtf1\ansi ${content}}`, "rtf")).toEqual([text]);
  });

  it("ends at its last brace, and reports paragraphs that lie beyond", async () => {
    const whole = { sections: [{ markdown: "Body" }], warnings: [] };
    expect(await read("{\\rtf1 Body}\0\x11$DM", "rtf")).toMatchObject(whole);
    expect(await read("{\\rtf1 Body}More\\par}", "rtf")).toMatchObject({
      ...whole,
      warnings: [{ code: "content_not_read" }],
    });
  });

  it("accepts tracked changes, and says so", async () => {
    expect(
      await read(String.raw`{\rtf1 In {\deleted six}{\revised ten} days}`, "rtf"),
    ).toMatchObject({
      sections: [{ markdown: "In ten days" }],
      warnings: [{ code: "tracked_changes" }],
    });
  });
});

it("reads an EPUB's chapters in order, and reports a missing one", async () => {
  const names = ["b", "lost", "a"];
  const book = zipOf({
    mimetype: "application/epub+zip",
    "book.opf": `<package><manifest>${names.map((name) => `<item id="${name}" href="${name}.xhtml" media-type="application/xhtml+xml"/>`).join("")}</manifest><spine>${names.map((name) => `<itemref idref="${name}"/>`).join("")}</spine></package>`,
    "a.xhtml": "<html><body><ul><li>Last</li></ul><pre>a\n b</pre></body></html>",
    "b.xhtml":
      '<html><body><h1>First</h1><p>See <a href="a.xhtml#end">the end</a>.</p></body></html>',
  });
  expect(await readFile(book, parseOptions())).toMatchObject({
    sections: [{ markdown: "# First\n\nSee the end.\n\n- Last\n\n```\na\n b\n```" }],
    warnings: [{ code: "content_not_read" }],
  });
});

it("reads an EPUB's chapters with their style sheets and pictures", async () => {
  const book = zipOf({
    mimetype: "application/epub+zip",
    "book.opf":
      '<package><manifest><item id="a" href="text/a.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>',
    "book.css":
      ".up { vertical-align: super } .old { text-decoration: line-through } .off { display: none }",
    "map 1.png": await sharp({
      create: { width: 300, height: 200, channels: 3, background: "red" },
    })
      .png()
      .toBuffer(),
    "text/a.xhtml": `<html><head><title/><link href="../book.css" rel="stylesheet"/></head><body><p>Café 125<span class="up">2</span> <span class="old">400</span>550<span class="off">Take 4</span> <ruby>東<rt>ひがし</rt></ruby></p><img src="../map%201.png" alt="A map"/></body></html>`,
  });
  const { sections, pictures } = await readFile(book, parseOptions({ pictures: "attach" }));
  expect(sections[0]?.markdown).toBe(
    "Café 125<sup>2</sup> ~~400~~550 東(ひがし)\n\n<!-- picture: A map -->",
  );
  expect(Object.keys(pictures ?? {})).toHaveLength(1);
});

it("reads a Word package", async () => {
  const { sections } = await written(readOffice)(readerInput(docxOf(["One", "Two"]), "docm"));
  expect(sections).toMatchObject([{ markdown: "One\n\nTwo" }]);
});
