import type { Page } from "playwright-core";
import { ICONS } from "./icons.ts";
import {
  cellStyle,
  FOOTER,
  type KnownDocument,
  type KnownRow,
  type KnownTable,
  type Look,
  sumOf,
  widthsOf,
} from "./known-document.ts";

const isFitted = (look: Look): boolean => look.isFitted && !look.cutsOff;

function toTable(table: KnownTable, look: Look): string {
  const toRow = ({ cells, role }: KnownRow, row: number): string => {
    const tag = role === "header" ? "th" : "td";
    const written = cells.map((cell, column) => {
      if (!cell) return "";
      const { text, rowSpan = 1, columnSpan = 1 } = cell;
      const { align, verticalAlign, sign, ...switches } = cellStyle(table, row, column, look);
      const classes = Object.entries(switches).flatMap(([name, isOn]) => (isOn ? [name] : []));
      const lines = text.slice(sign?.length).replaceAll("\n", switches.isCutOff ? " " : "<br>");
      const icon = ICONS.get(text);
      const mark = icon && (look.hasImageMarks ? `<img src="${icon.image}">` : icon.svg);
      const content = mark ?? `${sign ? `<span style="float: left">${sign}</span>` : ""}${lines}`;
      return `<${tag} rowspan=${rowSpan} colspan=${columnSpan} align=${align} valign=${verticalAlign} class="${classes.join(" ")}">${content}</${tag}>`;
    });
    return `<tr>${written.join("")}</tr>`;
  };
  const rows = table.rows.map(toRow);
  const head = look.repeatsHeader ? table.rows.findIndex(({ role }) => role !== "header") : 0;
  const widths = widthsOf(table, look);
  return `<table style="width: ${sumOf(widths)}pt">
    ${(isFitted(look) ? [] : widths).map((width) => `<col style="width: ${width}pt">`).join("")}
    <thead>${rows.slice(0, head).join("")}</thead><tbody>${rows.slice(head).join("")}</tbody></table>`;
}

function toHtml({ blocks, look }: KnownDocument): string {
  const body = blocks.map((block) => {
    if (block.kind === "table") return toTable(block, look);
    return block.kind === "heading" ? `<h2>${block.text}</h2>` : `<p>${block.text}</p>`;
  });
  const footer = `font: ${look.size}pt ${look.font}; @bottom-left { content: "${FOOTER}" } @bottom-right { content: "Page " counter(page) }`;
  return `<!doctype html><style>
    @page { size: A4; margin: ${look.margin}pt; ${look.hasFooter ? footer : ""} }
    body { margin: 0; font: ${look.size}pt ${look.font} }
    p { text-align: ${look.isJustified ? "justify" : "left"} }
    table { border-collapse: collapse; table-layout: ${isFitted(look) ? "auto" : "fixed"}; margin: 1.5em 0 }
    [align=right] { white-space: nowrap }
    svg, img { width: 1.1em; vertical-align: -0.2em }
    tr { break-inside: avoid }
    td, th { padding: ${look.padding.down}pt ${look.padding.across}pt; font-weight: normal }
    .ruleAbove { border-top: 1px solid } .ruleBelow { border-bottom: 1px solid }
    .hasWalls { border-left: 1px solid; border-right: 1px solid }
    .isShaded { background: #e4e9f0 } .isDark { background: #234; color: white } .isBold { font-weight: bold }
    .isCutOff { white-space: nowrap; overflow: hidden }
  </style>${body.join("\n")}`;
}

/** Prints the document as a web page. */
export async function printWithChromium(page: Page, document: KnownDocument): Promise<Buffer> {
  await page.setContent(toHtml(document));
  return page.pdf({
    preferCSSPageSize: true,
    printBackground: true,
    tagged: document.look.isTagged,
  });
}
