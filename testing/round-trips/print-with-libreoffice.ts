import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import {
  cellStyle,
  type KnownDocument,
  type KnownTable,
  PAGE,
  sumOf,
  widthsOf,
} from "./known-document.ts";

type Program = "text" | "spreadsheet";

/** LibreOffice silently ignores arguments past about 250. */
const FILES_AT_ONCE = 200;
const FONTS = { "sans-serif": "DejaVu Sans", serif: "DejaVu Serif", monospace: "DejaVu Sans Mono" };
const ALIGNMENTS = { left: "start", center: "center", right: "end" };
const NAMESPACES = Object.entries({
  office: "office",
  style: "style",
  text: "text",
  table: "table",
  fo: "xsl-fo-compatible",
})
  .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(" ");

/** A flat OpenDocument file. A sheet has each table on a page of its own, and no other text. */
function toOpenDocument({ blocks, look }: KnownDocument, program: Program): string {
  const styles = new Map<string, string>();
  const styleNamed = (family: string, properties: string): string => {
    const rest = `style:family="${family}">${properties}`;
    if (!styles.has(rest)) styles.set(rest, `s${styles.size}`);
    return styles.get(rest) as string;
  };
  const type = (align: string, isBold: boolean, size = look.size, space = 0): string =>
    `<style:paragraph-properties fo:text-align="${align}" fo:margin-top="${space}pt" fo:margin-bottom="${space}pt" text:number-lines="${space > 0}"/>
     <style:text-properties fo:font-family="${FONTS[look.font]}" fo:font-size="${size}pt" fo:font-weight="${isBold ? "bold" : "normal"}"/>`;
  const paragraph = (text: string, properties: string): string =>
    `<text:p text:style-name="${styleNamed("paragraph", properties)}">${text}</text:p>`;

  function toCell(table: KnownTable, row: number, column: number): string {
    const cell = table.rows[row]?.cells[column];
    if (!cell) return "<table:covered-table-cell/>";
    const style = cellStyle(table, row, column, look);
    const sides = {
      top: style.ruleAbove,
      bottom: style.ruleBelow,
      left: style.hasWalls,
      right: style.hasWalls,
    };
    const edges = Object.entries(sides).map(
      ([side, isRuled], index) =>
        `fo:border-${side}="${isRuled ? "0.5pt solid #000000" : "none"}" fo:padding-${side}="${index < 2 ? look.padding.down : look.padding.across}pt"`,
    );
    const text = type(ALIGNMENTS[style.align], style.isBold);
    // A sheet leaves out of its PDF the text that it cuts off, so its cells always wrap here.
    const properties = `<style:table-cell-properties ${edges.join(" ")} style:vertical-align="${style.verticalAlign}"
      style:text-align-source="fix" fo:wrap-option="wrap" fo:background-color="${style.isShaded || style.isDark ? "#e4e9f0" : "transparent"}"/>${text}`;
    return `<table:table-cell table:style-name="${styleNamed("table-cell", properties)}" office:value-type="string"
      table:number-rows-spanned="${cell.rowSpan ?? 1}" table:number-columns-spanned="${cell.columnSpan ?? 1}">${cell.text
        .split("\n")
        .map((line) => paragraph(line, text))
        .join("")}</table:table-cell>`;
  }

  function toTable(table: KnownTable): string {
    const widths = widthsOf(table, look);
    const columns = widths.map(
      (width) =>
        `<table:table-column table:style-name="${styleNamed("table-column", `<style:table-column-properties style:column-width="${width}pt"/>`)}"/>`,
    );
    const whole = styleNamed(
      "table-row",
      '<style:table-row-properties fo:keep-together="always" style:use-optimal-row-height="true"/>',
    );
    const rows = table.rows.map(
      ({ cells }, row) =>
        `<table:table-row table:style-name="${whole}">${cells.map((_, column) => toCell(table, row, column)).join("")}</table:table-row>`,
    );
    const headerRows = table.rows.findIndex(({ role }) => role !== "header");
    const header = rows.splice(0, headerRows).join("");
    const own = `<style:table-properties style:width="${sumOf(widths)}pt" table:align="left" fo:margin-top="${look.size}pt" fo:margin-bottom="${look.size}pt"/>`;
    return `<table:table table:style-name="${styleNamed("table", own)}">${columns.join("")}
      ${look.repeatsHeader ? `<table:table-header-rows>${header}</table:table-header-rows>` : header}${rows.join("")}</table:table>`;
  }

  const body = blocks.map((block) => {
    if (block.kind === "table") return toTable(block);
    const isHeading = block.kind === "heading";
    const size = isHeading ? 1.4 * look.size : look.size;
    return paragraph(
      block.text,
      type(look.isJustified ? "justify" : "start", isHeading, size, size / 2),
    );
  });
  const numbering = `<text:linenumbering-configuration text:number-lines="${look.lineNumberStep !== undefined}"
    text:offset="14pt" style:num-format="1" text:number-position="left" text:increment="${look.lineNumberStep ?? 1}"/>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${NAMESPACES} office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.${program}">
  <office:styles>${numbering}</office:styles>
  <office:automatic-styles>
    <style:page-layout style:name="paper"><style:page-layout-properties fo:page-width="${PAGE.width}pt" fo:page-height="${PAGE.height}pt" fo:margin="${look.margin - 1}pt"/></style:page-layout>
    ${[...styles].map(([rest, name]) => `<style:style style:name="${name}" ${rest}</style:style>`).join("")}
  </office:automatic-styles>
  <office:master-styles><style:master-page style:name="${program === "text" ? "Standard" : "Default"}" style:page-layout-name="paper"/></office:master-styles>
  <office:body><office:${program}>${body.join("")}</office:${program}></office:body>
</office:document>`;
}

/** Prints the documents with Writer or with Calc. */
export async function printWithLibreOffice(
  documents: KnownDocument[],
  program: Program,
): Promise<Buffer[]> {
  const folder = await mkdtemp(join(tmpdir(), "attache-round-trips-"));
  try {
    const names = documents.map((_, index) => `${index}.${program === "text" ? "fodt" : "fods"}`);
    for (const [index, document] of documents.entries()) {
      await writeFile(join(folder, names[index] as string), toOpenDocument(document, program));
    }
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    for (let first = 0; first < names.length; first += FILES_AT_ONCE) {
      const some = names.slice(first, first + FILES_AT_ONCE);
      await promisify(execFile)(
        "soffice",
        [profile, "--headless", "--convert-to", "pdf", ...some],
        { cwd: folder },
      );
    }
    return await Promise.all(documents.map((_, index) => readFile(join(folder, `${index}.pdf`))));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
