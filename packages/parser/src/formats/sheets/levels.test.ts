import { expect, it } from "vitest";
import { utils, write } from "xlsx";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import { SHEET_NAMESPACES, workbookFiles, xlsxOf } from "../../../../../testing/documents/xlsx.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { readFile } from "../../read-file.ts";

const LABELS = ["Region", "North", "Tools", "Saws", "Total"];
const MARKED = ["Region", "North", "· Tools", "· · Saws", "Total"];

async function labelsOf(bytes: Buffer | string) {
  const { sections } = await readFile(Buffer.from(bytes), parseOptions());
  return sections[0]?.markdown.match(/(?<=^\| )(?!---).*?(?= \|)/gm);
}

function indented(indents: number[], horizontal = "left"): Buffer {
  const rows = LABELS.map(
    (label, row) =>
      `<row><c s="${row}" t="inlineStr"><is><t>${label}</t></is></c><c><v>1</v></c></row>`,
  );
  const styles = indents.map(
    (indent) => `<xf><alignment horizontal="${horizontal}" indent="${indent}"/></xf>`,
  );
  return zipOf({
    ...workbookFiles({ sheets: [{ name: "S", xml: `<sheetData>${rows.join("")}</sheetData>` }] }),
    "xl/styles.xml": `<styleSheet ${SHEET_NAMESPACES}><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
  });
}

it("marks the levels of indented rows, and no indent that only pads", async () => {
  expect(await labelsOf(indented([0, 1, 3, 6, 1]))).toEqual(MARKED);
  expect(await labelsOf(indented([0, 1, 1, 1, 1]))).toEqual(LABELS);
  expect(await labelsOf(indented([0, 0, 1, 2, 0], "right"))).toEqual(LABELS);
});

it("takes typed spaces for an indent", async () => {
  const labels = ["Region", " North", "  Tools", "    Saws", "Total"];
  expect(await labelsOf(xlsxOf({ S: labels.map((label) => [label, 1]) }))).toEqual(MARKED);
});

it.each(["xlsx", "xlsb"] as const)("marks grouped rows in %s", async (bookType) => {
  const sheet = utils.aoa_to_sheet(LABELS.map((label) => [label, 1]));
  sheet["!rows"] = [0, 0, 1, 2, 0].map((level) => ({ level }));
  expect(await labelsOf(write(utils.book_new(sheet), { type: "buffer", bookType }))).toEqual(
    MARKED,
  );
});
