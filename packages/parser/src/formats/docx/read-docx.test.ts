import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { docxOf, generateDocx } from "../../../../../testing/documents/docx.ts";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import {
  CONTRACT,
  contentControl,
  drawing,
  field,
  note,
  reference,
  textBox,
} from "../../../../../testing/documents/word-features.ts";
import {
  cell,
  paragraph,
  property,
  row,
  run,
  style,
  table,
  wordFiles,
  wordPackage,
  wordPart,
} from "../../../../../testing/documents/word-package.ts";
import { xlsxOf } from "../../../../../testing/documents/xlsx.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { readWord } from "../../../../../testing/read-word.ts";
import { readFile } from "../../read-file.ts";

const textOf = async (file) => (await readWord(file)).text;
const SUPERSCRIPT = property("vertAlign", "superscript");
const SYMBOL = '<w:rFonts w:ascii="Symbol"/>';
const deleted = (text) => `<w:del w:id="9"><w:r><w:delText>${text}</w:delText></w:r></w:del>`;

const CONTRACT_TEXT = `Header: Draft

# 1. Delivery

1.1 Goods arrive by [rail](https://example.com/rail)[^1][^c1]
1.2 See clause 1.1[^i]

| Cargo | | Volume |
| --- | --- | --- |
| Rye | | 4 m<sup>3</sup> |

Stored

Keep dry

Signed in Ghent

Chart: Margin

| | Gross |
| --- | --- |
| North | 7.5% |
| South | 12% |

- Director
  - Clerk

Footer: Confidential

[^1]: Or by barge.

[^i]: As amended.

[^c1]: Comment by Reviewer on "Goods": Which goods?`;

/** The contract, with the XML of each part rewritten. */
const rewritten = (change) =>
  zipOf(
    Object.fromEntries(
      Object.entries(wordFiles(CONTRACT)).map(([name, xml]) => [
        name,
        name.startsWith("word/") ? change(xml) : xml,
      ]),
    ),
  );

describe("a document with every kind of part", () => {
  it("reads in order, each text once", async () => {
    expect(await readWord(CONTRACT)).toEqual({ text: CONTRACT_TEXT, warnings: [] });
  });

  it.each([
    [
      "as strict OOXML",
      (xml) =>
        xml.replace(
          /schemas.openxmlformats.org\/(wordprocessingml|drawingml|officeDocument)\/2006/g,
          "purl.oclc.org/ooxml/$1",
        ),
    ],
    [
      "with other prefixes",
      (xml) => xml.replace(/(?<=[< /])w:|(?<=xmlns:)w(?==)/g, (found) => found.replace("w", "ns0")),
    ],
    ["indented", (xml) => xml.replace(/><(?!\/w:t>)/g, ">\r\n  <")],
    ["with a byte order mark", (xml) => `\uFEFF${xml}`],
    ["in UTF-16", (xml) => Buffer.from(`\uFEFF${xml}`, "utf16le")],
  ])("reads the same %s", async (_, change) => {
    expect(await readWord(rewritten(change))).toEqual({ text: CONTRACT_TEXT, warnings: [] });
  });

  it("reads a long report alike whether or not its formatting is stripped first", async () => {
    const bytes = generateDocx({ seed: 4, pages: 20 });
    const files = unzipSync(bytes);
    const xml = strFromU8(files["word/document.xml"]).replace("<w:body>", "<w:body><!-- -->");
    expect(await readWord(bytes)).toEqual(
      await readWord(zipOf({ ...files, "word/document.xml": xml })),
    );
  });
});

describe("a paragraph", () => {
  it.each([
    [
      "split runs",
      `${run("Pay")}<w:proofErr w:type="spellStart"/>${run("ment", "<w:b/>")}${run(" <due> & 𐌲")}`,
      "Payment <due> & 𐌲",
    ],
    [
      "tabs and breaks",
      "<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t><w:br/><w:t>c</w:t></w:r>",
      "a\tb\nc",
    ],
    [
      "hyphens",
      "<w:r><w:t>AB</w:t><w:noBreakHyphen/><w:t>12 op</w:t><w:softHyphen/><w:t>tion\u00adal</w:t></w:r>",
      "AB-12 optional",
    ],
    ["a power", run("10") + run("6", SUPERSCRIPT), "10<sup>6</sup>"],
    [
      "an index",
      run("H") + run("2", property("vertAlign", "subscript")) + run("O"),
      "H<sub>2</sub>O",
    ],
    ["an ordinal", run("1") + run("st", SUPERSCRIPT), "1st"],
    ["struck text", run("was ") + run("void", "<w:strike/>"), "was ~~void~~"],
    [
      "a symbol font",
      `${run("5 ") + run("m", SYMBOL)}<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>`,
      "5 μ☑",
    ],
    [
      "a phonetic guide",
      `<w:r><w:ruby><w:rt>${run("とうきょう")}</w:rt><w:rubyBase>${run("東京")}</w:rubyBase></w:ruby></w:r>`,
      "東京(とうきょう)",
    ],
    ["smart tags", `<w:smartTag><w:customXml>${run("Ghent")}</w:customXml></w:smartTag>`, "Ghent"],
    ["text that looks like a heading", "# of units", "\\# of units"],
    [
      "tags within CDATA",
      "<w:r><w:t><![CDATA[a<w:b/></w:t><w:t>]]></w:t></w:r>",
      "a<w:b/></w:t><w:t>",
    ],
    ["a content control", run("Dear ") + contentControl(run("tenant")), "Dear tenant"],
    [
      "a check box control",
      contentControl(run("☒"), '<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>') +
        run(" Tea"),
      "☒ Tea",
    ],
    [
      "check box fields",
      field("FORMCHECKBOX", undefined, "<w:checkBox><w:checked/></w:checkBox>") +
        field("FORMCHECKBOX", undefined, "<w:checkBox/>"),
      "[x] [ ]",
    ],
    [
      "a drop-down field",
      field(
        "FORMDROPDOWN",
        undefined,
        `<w:ddList>${property("result", 1) + property("listEntry", "No") + property("listEntry", "Yes")}</w:ddList>`,
      ),
      "Yes",
    ],
    ["a simple field", `<w:fldSimple w:instr="SEQ Figure">${run("2")}</w:fldSimple>`, "2"],
    [
      "a field within a code",
      field("IF @ = 1", run("due")).replace(
        "@",
        `</w:instrText></w:r>${field("REF a", run("1"))}<w:r><w:instrText>`,
      ),
      "due",
    ],
    ["an index entry", run("Rye") + field('XE "grain"'), "Rye"],
    [
      "a link field",
      field('HYPERLINK "https://example.com/a b" \\l "top"', run("terms")),
      "[terms](https://example.com/a%20b#top)",
    ],
    [
      "a link within the file",
      `<w:hyperlink w:anchor="_Toc1">${run("Scope")}</w:hyperlink>`,
      "Scope",
    ],
    [
      "an equation",
      `${run("So ")}<m:oMath><m:sSup><m:e><m:r><m:t>x</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup>${run(" metres")}</m:oMath>`,
      "So $x^{2}\\text{ metres}$",
    ],
    [
      "a displayed equation",
      "<m:oMathPara><m:oMath><m:r><m:t>a=π</m:t></m:r></m:oMath></m:oMathPara>",
      "$$a=\\pi$$",
    ],
    [
      "a shape's alternative text",
      `${run("See")}<w:r>${drawing("", "A map")}</w:r>`,
      "See\n\nDescription: A map",
    ],
    [
      "a text box in a text box",
      textBox(paragraph(run("Outer") + textBox(paragraph("Inner")))),
      "Outer\n\nInner",
    ],
    [
      "old WordArt",
      '<w:r><w:pict><v:shape><v:textpath string="Sale"/></v:shape></w:pict></w:r>',
      "Sale",
    ],
  ])("keeps %s", async (_, content, text) => {
    expect(await readWord(paragraph(content))).toEqual({ text, warnings: [] });
  });

  it("takes its format from styles, unless a run overrides it", async () => {
    const styles =
      style("Greek", "Greek", `<w:rPr>${SYMBOL}</w:rPr>`) +
      style("Up", "Up", `<w:rPr>${SUPERSCRIPT}</w:rPr>`);
    const body = [
      paragraph("a", property("pStyle", "Greek")),
      paragraph(run("a") + run("b", '<w:rFonts w:ascii="Arial"/>'), property("pStyle", "Greek")),
      paragraph(run("x") + run("2", property("rStyle", "Up"))),
    ].join("");
    expect(await textOf({ body, styles })).toBe("α\n\nαb\n\nx<sup>2</sup>");
  });

  it("joins a drop cap to its word", async () => {
    expect(await textOf(paragraph("O", '<w:framePr w:dropCap="drop"/>') + paragraph("nce"))).toBe(
      "Once",
    );
  });

  it("keeps a link field that spans paragraphs", async () => {
    const body = paragraph(
      field("HYPERLINK https://example.com", `${run("a")}</w:p>${paragraph("b")}<w:p>`),
    );
    expect(await textOf(body)).toBe("[a](https://example.com)\n\n[b](https://example.com)");
  });
});

it("finds headings by name, by ancestor and by outline level", async () => {
  const styles =
    style("a", "Title") +
    style("b", "Überschrift 2") +
    style("c", "Clause", property("basedOn", "b")) +
    style("d", "Loop", property("basedOn", "d"));
  const body =
    ["a", "b", "c", "d"].map((id) => paragraph(id, property("pStyle", id))).join("") +
    paragraph("e", property("outlineLvl", 2));
  expect(await textOf({ body, styles })).toBe("# a\n\n## b\n\n## c\n\nd\n\n### e");
});

describe("a table", () => {
  it("keeps merged, late and empty cells in their columns", async () => {
    const body = table(
      row([cell("A", property("vMerge", "restart")), cell("B", property("gridSpan", 2)), "C"]),
      row([cell("", "<w:vMerge/>"), "", "d|e", paragraph("f") + paragraph("g")]),
      row(["h"], property("gridBefore", 2)),
    );
    expect(await textOf(body)).toBe(
      "| A | B | | C |\n| --- | --- | --- | --- |\n| A | | d\\|e | f<br>g |\n| | | h | |",
    );
  });

  it("keeps a nested table within its cell", async () => {
    const body = table(row(["Out", table(row(["a", "b"]), row(["c", "d"]))]));
    expect(await textOf(body)).toBe("| Out | a \\| b<br>c \\| d |\n| --- | --- |");
  });

  it("reads rows and cells within content controls", async () => {
    const body = table(contentControl(`<w:tr>${cell("a")}${contentControl(cell("b"))}</w:tr>`));
    expect(await textOf(body)).toBe("| a | b |\n| --- | --- |");
  });

  it("stays apart from the next, and is only a frame if it has one cell", async () => {
    const body = table(row(["a", "b"])) + table(row(["Framed"]));
    expect(await textOf(body)).toBe("| a | b |\n| --- | --- |\n\nFramed");
  });
});

describe("notes and margins", () => {
  it("numbers notes by their place, without separators, and keeps one that has no mark", async () => {
    const footnotes =
      note("footnote", 0, "---", 'w:type="separator"') +
      note("footnote", 5, "Second") +
      note("footnote", 7, "First") +
      note("footnote", 8, "Stray");
    const body = paragraph(
      run("a") + reference("footnote", 7) + run(" b") + reference("footnote", 5),
    );
    expect(await textOf({ body, footnotes })).toBe(
      "a[^1] b[^2]\n\n[^1]: First\n\n[^2]: Second\n\nUnreferenced footnote: Stray",
    );
  });

  it("gives a header that sections share once, and no bare page number", async () => {
    const section = (id) =>
      `<w:sectPr><w:headerReference r:id="${id}"/><w:footerReference r:id="footer"/></w:sectPr>`;
    const parts = {
      body: paragraph("One", section("header")) + paragraph("Two") + section("second"),
      header: paragraph("Draft"),
      footer: paragraph(field("PAGE", run("4"))),
      relationships: { second: ["header", "header2.xml"] as const },
      files: { "word/header2.xml": wordPart("hdr", paragraph("Draft") + paragraph("Annex")) },
    };
    expect(await textOf(parts)).toBe("Header: Draft\n\nAnnex\n\nOne\n\nTwo");
  });
});

describe("what is left out is reported", () => {
  it("reads tracked changes as accepted", async () => {
    const body = [
      paragraph(
        `${run("In ")}${deleted("sixty")}<w:ins>${run("ten")}</w:ins>`,
        "<w:rPr><w:del/></w:rPr>",
      ),
      paragraph(`${run(" days")}<w:del>${reference("footnote", 2)}</w:del>`),
      paragraph(`<w:moveFrom>${run("Moved")}</w:moveFrom>`),
      table(row(["Kept", "1"]), row(["Struck", "2"], "<w:del/>")),
      paragraph(`<w:moveTo>${run("Moved")}</w:moveTo>`),
    ].join("");
    expect(await readWord({ body, footnotes: note("footnote", 2, "Gone") })).toEqual({
      text: "In ten days\n\n| Kept | 1 |\n| --- | --- |\n\nMoved",
      warnings: ["tracked_changes"],
    });
  });

  it.each([
    ["hidden_text_dropped", run("secret", "<w:vanish/>")],
    ["hidden_text_dropped", run("secret", property("color", "FFFFFF"))],
    ["hidden_text_dropped", run("secret", property("sz", 2))],
    ["embedded_object_not_read", '<w:r><w:object><o:OLEObject r:id="none"/></w:object></w:r>'],
    ["content_not_read", `<w:r>${drawing('<c:chart r:id="none"/>')}</w:r>`],
  ])("%s", async (code, content) => {
    expect(await readWord(paragraph(run("Shown") + content))).toEqual({
      text: "Shown",
      warnings: [code],
    });
  });
});

it("reads imported chunks and embedded workbooks in their place", async () => {
  const parts = {
    body: `<w:altChunk r:id="page"/><w:altChunk r:id="word"/>${paragraph('<w:r><w:object><o:OLEObject r:id="book"/></w:object></w:r>')}${paragraph("After")}`,
    relationships: {
      page: ["aFChunk", "a.html"],
      word: ["aFChunk", "b.docx"],
      book: ["package", "c.xlsx"],
    } as const,
    files: {
      "word/a.html": "<h1>Web</h1>",
      "word/b.docx": docxOf(["Word"]),
      "word/c.xlsx": xlsxOf({ Costs: [["Rye", 4]] }),
    },
  };
  expect(await textOf(parts)).toBe(
    "# Web\n\nWord\n\nEmbedded file:\n\n## Costs\n\n| Rye | 4 |\n| --- | --- |\n\nEnd of embedded file.\n\nAfter",
  );
});

describe("white text", () => {
  const white = run("White", property("color", "FFFFFF"));
  const shading = '<w:shd w:val="clear" w:fill="003366"/>';

  it.each([
    ["paragraph", paragraph(white, shading)],
    ["cell", table(row([cell(paragraph(white), shading)]))],
    ["page", `<w:background w:color="003366"/>${paragraph(white)}`],
  ])("is seen on a coloured %s", async (_, body) => {
    expect(await readWord(body)).toEqual({ text: "White", warnings: [] });
  });

  it("is kept with a warning where a shape may lie behind it", async () => {
    const art = '<w:r><w:pict><v:rect style="position:absolute" fillcolor="navy"/></w:pict></w:r>';
    expect(await readWord(paragraph(white + art))).toEqual({
      text: "White",
      warnings: ["hidden_text_kept"],
    });
  });
});

describe("pages", () => {
  const SAVED = "<w:r><w:lastRenderedPageBreak/></w:r>";
  const TYPED = '<w:r><w:br w:type="page"/></w:r>';
  const pagesOf = async (...blocks: string[]) => {
    const { sections } = await readFile(wordPackage({ body: blocks.join("") }), parseOptions());
    return sections[0]?.blocks?.map(({ page, endPage }) =>
      [page, endPage].filter(Boolean).join("-"),
    );
  };

  it("follow the breaks that Word saved, counting a typed one and a row's once", async () => {
    const split = paragraph(run("a") + SAVED + run("b"));
    expect(
      await pagesOf(
        paragraph("One"),
        split,
        paragraph(run("Two") + TYPED),
        paragraph(SAVED + run("Three")),
        table(row([split, split])),
        paragraph("Four"),
      ),
    ).toEqual(["1", "1-2", "2", "3", "3-4", "4"]);
  });

  it("are not guessed where Word saved none", async () => {
    expect(await pagesOf(paragraph(run("One") + TYPED), paragraph("Two"))).toEqual(["", ""]);
  });
});
