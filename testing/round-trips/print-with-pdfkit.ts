import { drawPdf, type Pen, put } from "../documents/pdf.ts";
import { ICONS } from "./icons.ts";
import {
  type CellStyle,
  cellStyle,
  FOOTER,
  type KnownDocument,
  type KnownTable,
  type Look,
  MARKS,
  PAGE,
  sumOf,
  widthsOf,
} from "./known-document.ts";

const FONTS = {
  "sans-serif": ["Helvetica", "Helvetica-Bold"],
  serif: ["Times-Roman", "Times-Bold"],
  monospace: ["Courier", "Courier-Bold"],
} as const;
const SHARE_ABOVE = { top: 0, middle: 0.5, bottom: 1 };
/** In a square whose side is 10. */
const MARK_PATHS: Record<string, string> = {
  [MARKS.tick]: "M1 5 L4 8 L9 1",
  [MARKS.cross]: "M2 2 L8 8 M8 2 L2 8",
};

const setType = (pen: Pen, { font, size }: Look, isBold: boolean): Pen =>
  pen.font(FONTS[font][isBold ? 1 : 0]).fontSize(size);

function heightOf(pen: Pen, text: string, width: number, style: CellStyle, look: Look): number {
  const shown = style.isCutOff || !text || MARK_PATHS[text] ? "x" : text;
  return setType(pen, look, style.isBold).heightOfString(shown, {
    width: width - 2 * look.padding.across,
  });
}

function drawCell(
  pen: Pen,
  text: string,
  [x, y, width, height]: [number, number, number, number],
  style: CellStyle,
  look: Look,
): void {
  const { across, down } = look.padding;
  const line = (...[x1, y1, x2, y2]: [number, number, number, number]) =>
    pen.moveTo(x1, y1).lineTo(x2, y2).lineWidth(0.5).stroke("black");
  if (style.isShaded || style.isDark)
    pen.rect(x, y, width, height).fill(style.isDark ? "#234" : "#e4e9f0");
  if (style.ruleAbove) line(x, y, x + width, y);
  if (style.ruleBelow) line(x, y + height, x + width, y + height);
  for (const wall of style.hasWalls ? [x, x + width] : []) line(wall, y, wall, y + height);
  const spare = height - 2 * down - heightOf(pen, text, width, style, look);
  const top = y + down + spare * SHARE_ABOVE[style.verticalAlign] + look.size / 8;
  const path = MARK_PATHS[text];
  pen.save().fillColor(style.isDark ? "white" : "black");
  if (style.sign) put(pen, style.sign.trim(), x + across, top);
  if (path) {
    pen.translate(x + (width - look.size) / 2, top - look.size / 8).scale(look.size / 10);
    if (look.hasImageMarks) pen.image(ICONS.get(text)?.image ?? "", 0, 0, { width: 10 });
    else pen.path(path).lineWidth(1.5).stroke("green");
  } else if (style.isCutOff) {
    if (!look.overflows) pen.rect(x, y, width, height).clip();
    put(pen, text.replace("\n", " "), x + across, top);
  } else
    pen.text(text.slice(style.sign?.length), x + across, top, {
      width: width - 2 * across,
      height: PAGE.height,
      align: style.align,
    });
  pen.restore();
}

function drawTable(pen: Pen, table: KnownTable, look: Look): void {
  const widths = widthsOf(table, look);
  const placed = table.rows.map(({ cells }, row) =>
    cells.flatMap((cell, column) => {
      if (!cell) return [];
      const width = sumOf(widths.slice(column, column + (cell.columnSpan ?? 1)));
      const x = look.margin + sumOf(widths.slice(0, column));
      return [{ rowSpan: 1, ...cell, x, width, style: cellStyle(table, row, column, look) }];
    }),
  );
  const heights = placed.map(
    (cells) =>
      2 * look.padding.down +
      Math.max(...cells.map(({ text, width, style }) => heightOf(pen, text, width, style, look))),
  );
  const heightFrom = (row: number, rowSpan: number) => sumOf(heights.slice(row, row + rowSpan));
  const headerRows = table.rows.findIndex(({ role }) => role !== "header");
  const cut = { "after the header": headerRows, "before the last row": placed.length - 1 };
  const first =
    look.breaks && !table.isPlain && placed.at(-1)?.length === widths.length ? cut[look.breaks] : 0;
  // The table starts so far down that only the rows before the cut fit on its page.
  let y = Math.max(pen.y, first && PAGE.height - look.margin - heightFrom(0, first) - 1);
  const drawRow = (row: number): void => {
    for (const { text, x, width, rowSpan, style } of placed[row] ?? []) {
      drawCell(pen, text, [x, y, width, heightFrom(row, rowSpan)], style, look);
    }
    y += heightFrom(row, 1);
  };
  placed.forEach((cells, row) => {
    const kept =
      row === 0 && !first ? headerRows + 2 : Math.max(...cells.map(({ rowSpan }) => rowSpan));
    if (y + heightFrom(row, kept) > PAGE.height - look.margin) {
      y = pen.addPage().y;
      for (let header = 0; look.repeatsHeader && row > 0 && header < headerRows; header++)
        drawRow(header);
    }
    drawRow(row);
  });
  pen.text("", look.margin, y + 1.5 * look.size);
}

/** Draws the document cell by cell, as report writers do. */
export function printWithPdfkit({ blocks, look }: KnownDocument): Promise<Buffer> {
  const { margin, size, lineNumberStep = Infinity } = look;
  let lineNumber = 0;
  const drawText = (pen: Pen, text: string, isHeading: boolean): void => {
    setType(pen, { ...look, size: isHeading ? 1.4 * size : size }, isHeading);
    const height = pen.heightOfString(text);
    if (pen.y + height + 3 * size > PAGE.height - margin) pen.addPage();
    setType(pen, { ...look, size: isHeading ? 1.4 * size : size }, isHeading).fillColor("black");
    const [top, leading] = [pen.y, pen.currentLineHeight(true)];
    for (let y = top; !isHeading && y < top + height - 1; y += leading) {
      if (++lineNumber % lineNumberStep === 0) put(pen, `${lineNumber}`, margin - 28, y);
    }
    pen.text(text, margin, top, { align: look.isJustified ? "justify" : "left" }).moveDown();
  };
  const draw = (pen: Pen): void => {
    let page = 0;
    const drawFooter = (): void => {
      const { x, y } = pen;
      setType(pen, look, false).fillColor("black");
      put(
        put(pen, FOOTER, margin, PAGE.height - 24),
        `Page ${++page}`,
        PAGE.width - margin - 40,
        PAGE.height - 24,
      );
      Object.assign(pen, { x, y });
    };
    if (look.hasFooter) {
      drawFooter();
      pen.on("pageAdded", drawFooter);
    }
    for (const block of blocks) {
      if (block.kind === "table") drawTable(pen, block, look);
      else drawText(pen, block.text, block.kind === "heading");
    }
  };
  return drawPdf([draw], { size: [PAGE.width, PAGE.height], margin });
}
