import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { Prose } from "./prose.ts";

export type Pen = PDFKit.PDFDocument;

/** A PDF with a page for each function, which draws it with PDFKit. */
export function drawPdf(
  pages: ((pen: Pen) => unknown)[],
  options: PDFKit.PDFDocumentOptions = {},
): Promise<Buffer> {
  const info = { CreationDate: new Date(0) };
  const pen = new PDFDocument({ autoFirstPage: false, info, ...options });
  for (const draw of pages) draw(pen.addPage().font("Helvetica").fontSize(11));
  pen.end();
  return buffer(pen);
}

/** A PDF with one page for each text. `userPassword` among the options encrypts it. */
export function pdfOf(pages: string[], options?: PDFKit.PDFDocumentOptions): Promise<Buffer> {
  return drawPdf(
    pages.map((text) => (pen) => pen.text(text)),
    options,
  );
}

/** Gives some of the current standard font's glyphs other meanings, through a ToUnicode map. */
export function mapGlyphs(pen: Pen, meanings: Record<string, string>): void {
  const entries = Object.entries(meanings).map(([glyph, meaning]) => {
    const target = Buffer.from(meaning, "utf16le").swap16().toString("hex");
    return `<${Buffer.from(glyph, "latin1").toString("hex")}> <${target}>`;
  });
  const map = pen.ref({});
  map.end(`/CIDInit /ProcSet findresource begin 12 dict begin begincmap
1 begincodespacerange <00> <ff> endcodespacerange
${entries.length} beginbfchar ${entries.join(" ")} endbfchar endcmap end end`);
  // PDFKit fills in and ends the font's dictionary when the document ends.
  const { _font: font } = pen as unknown as { _font: { ref(): PDFKit.PDFKitReference } };
  const dictionary = font.ref();
  const end = dictionary.end.bind(dictionary);
  dictionary.end = (chunk) => {
    Object.assign(dictionary.data, { ToUnicode: map });
    end(chunk);
  };
}

/** Draws rows of cells from `top` down, with or without a rule around each cell. */
export function drawTable(
  pen: Pen,
  rows: string[][],
  { top = 100, ruled = true, columnWidth = 110, rowHeight = 20 } = {},
): void {
  rows.forEach((cells, row) => {
    cells.forEach((text, column) => {
      const [x, y] = [72 + column * columnWidth, top + row * rowHeight];
      if (ruled) pen.rect(x, y, columnWidth, rowHeight).stroke();
      pen.text(text, x + 4, y + 5, { width: columnWidth - 8 });
    });
  });
  pen.text("", 72, top + rows.length * rowHeight + 14);
}

function drawReportPage(pen: Pen, prose: Prose, number: number): void {
  pen.font("Helvetica-Bold").fontSize(16).text(`${number}. ${prose.title()}`).moveDown(0.5);
  pen.font("Helvetica").fontSize(10).text(prose.paragraph()).moveDown();
  for (let item = 0; item < 3; item++) pen.text(`• ${prose.words(6)}`);
  pen.moveDown();
  if (number % 2 === 0) {
    const figure = (): string => String(prose.integer(10, 99_999));
    const rows = Array.from({ length: 6 }, () => [prose.word(), figure(), figure(), figure()]);
    const header = ["Item", "Planned", "Actual", "Forecast"];
    drawTable(pen, [header, ...rows], { top: pen.y, ruled: number % 4 === 0 });
  }
  while (pen.y < 620) pen.text(prose.paragraph()).moveDown();
}

/** A report of exactly `pages` pages: headings, prose, lists, and a table on every other page. */
export function generatePdf({ seed, pages }: { seed: number; pages: number }): Promise<Buffer> {
  const prose = new Prose(seed);
  return drawPdf(
    Array.from({ length: pages }, (_, index) => (pen) => drawReportPage(pen, prose, index + 1)),
  );
}

/** Writes text at a point, without wrapping it. */
export const put = (pen: Pen, text: string, x: number, y: number): Pen =>
  pen.text(text, x, y, { lineBreak: false });
