import { expect, it } from "vitest";
import {
  list,
  listDefinition,
  textBox,
} from "../../../../../../testing/documents/word-features.ts";
import {
  level,
  numbered,
  paragraph,
  property,
  row,
  style,
  table,
} from "../../../../../../testing/documents/word-package.ts";
import { readWord } from "../../../../../../testing/read-word.ts";

const OUTLINE = listDefinition(
  1,
  level(0, "decimal", "%1."),
  level(1, "decimal", "%1.%2"),
  level(2, "lowerLetter", "(%3)"),
);
const override = (content) => `<w:lvlOverride w:ilvl="0">${content}</w:lvlOverride>`;

/** The markers of items given as `list:level`. */
async function markers(numbering, items, styles = "") {
  const body = items
    .split(" ")
    .map((item) => paragraph("x", numbered(...(item.split(":").map(Number) as [number, number]))))
    .join("");
  const { text } = await readWord({ body, numbering, styles });
  return text
    .split("x")
    .slice(0, -1)
    .map((marker) => marker.trim());
}

it.each([
  [
    "restarts inner levels",
    OUTLINE + list(1, 1),
    "1:0 1:1 1:2 1:2 1:1 1:2 1:0 1:1",
    ["1.", "1.1", "(a)", "(b)", "1.2", "(a)", "2.", "2.1"],
  ],
  ["counts a level that was jumped over", OUTLINE + list(1, 1), "1:1 1:0", ["1.1", "2."]],
  [
    "goes on across plain text and lists of one definition",
    OUTLINE + list(1, 1) + list(2, 1),
    "1:0 0:0 2:0",
    ["1.", "", "2."],
  ],
  [
    "starts again once where a list overrides the start",
    OUTLINE + list(1, 1) + list(2, 1, override(property("startOverride", 10))),
    "1:0 2:0 2:1 2:0",
    ["1.", "10.", "10.1", "11."],
  ],
  [
    "takes an overridden format",
    OUTLINE + list(1, 1) + list(2, 1, override(level(0, "upperLetter", "Schedule %1"))),
    "1:0 2:0",
    ["1.", "Schedule B"],
  ],
  [
    "shows legal numbers in digits",
    listDefinition(
      1,
      level(0, "upperRoman", "Article %1"),
      level(1, "decimalZero", "Section %1.%2", "<w:isLgl/>"),
    ) + list(1, 1),
    "1:0 1:0 1:1",
    ["Article I", "Article II", "Section 2.01"],
  ],
  [
    "keeps counting a level that never restarts",
    listDefinition(
      1,
      level(0, "ordinalText", "%1:"),
      level(1, "ordinal", "%2", property("lvlRestart", 0)),
    ) + list(1, 1),
    "1:0 1:1 1:0 1:1",
    ["First:", "1st", "Second:", "2nd"],
  ],
  [
    "writes bullets as dashes, unless they say something",
    listDefinition(1, level(0, "bullet", "\uf0b7"), level(1, "bullet", "☐")) + list(1, 1),
    "1:0 1:1",
    ["-", "☐"],
  ],
  [
    "follows a list style",
    listDefinition(1, property("styleLink", "S"), level(0, "lowerRoman", "%1)")) +
      listDefinition(2, property("numStyleLink", "S")) +
      list(1, 2),
    "1:0 1:0",
    ["i)", "ii)"],
  ],
  ["invents nothing for a list that is not defined", OUTLINE, "7:0", [""]],
])("%s", async (_, numbering, items, expected) => {
  expect(await markers(numbering, items)).toEqual(expected);
});

it("numbers headings through their styles, unless a paragraph opts out", async () => {
  const inList = `<w:pPr><w:numPr>${property("numId", 1)}</w:numPr></w:pPr>`;
  const styles =
    style("H1", "heading 1", inList) +
    style("H2", "heading 2", inList) +
    style("Own", "Own", property("basedOn", "H2"));
  const numbering =
    listDefinition(
      1,
      level(0, "decimal", "%1", property("pStyle", "H1")),
      level(1, "decimal", "%1.%2", property("pStyle", "H2")),
    ) + list(1, 1);
  const body =
    ["H1", "H2", "Own"].map((id) => paragraph("x", property("pStyle", id))).join("") +
    paragraph("Annex", property("pStyle", "H1") + numbered(0));
  expect((await readWord({ body, styles, numbering })).text).toBe(
    "# 1 x\n\n## 1.1 x\n\n## 1.2 x\n\n# Annex",
  );
});

it("counts items in cells, but not deleted ones or those in text boxes", async () => {
  const item = (content, more = "") => paragraph(content, numbered(1) + more);
  const body =
    item("a") +
    item("<w:del/>", "<w:rPr><w:del/></w:rPr>") +
    table(row([item("b"), "c"])) +
    paragraph(textBox(item("d"))) +
    item("e");
  expect((await readWord({ body, numbering: OUTLINE + list(1, 1) })).text).toBe(
    "1. a\n\n| 2. b | c |\n| --- | --- |\n\n1. d\n3. e",
  );
});
