import type { IndexedBlock } from "@attache/protocol/core";
import {
  type Block,
  CELL_SEPARATOR,
  type Cell,
  type Placed,
  type Row,
  type Table,
} from "../blocks.ts";
import { comment } from "./blocks.ts";
import { singleLine } from "./escape.ts";
import type { Ledger } from "./ledger.ts";
import { packedTableRow, tableRow, tableRule } from "./table.ts";
import { writeInline } from "./write-inline.ts";
import { writePicture } from "./write-picture.ts";

const EMPTY_CELL = " |";

export interface WrittenTable extends Pick<IndexedBlock, "headerLength" | "cells" | "rowBoxes"> {
  markdown: string;
}

/** A pipe table with a line for each row that has text. No cell outlives its row. */
export function writeTable(table: Table & Placed, ledger: Ledger): WrittenTable {
  const { rows, bodyWidth, cells } = table;
  const rowBoxes: Placed["rowBoxes"] = table.rowBoxes && [];
  const lines: string[] = [];
  const widths: number[] = [];
  const rowRuns: [number, number][] = [];
  let width = 0;
  let characters = 0;
  let position = -1;
  for (const texts of textsOfRows(rows, ledger)) {
    position++;
    if (!texts) continue;
    const isPacked = typeof texts === "string";
    const line = isPacked ? packedTableRow(texts, CELL_SEPARATOR) : tableRow(texts);
    const count = isPacked ? countCells(texts) : texts.length;
    const number = cells?.rows[position] ?? 0;
    const run = rowRuns.at(-1);
    if (cells && (!run || number - run[1] !== lines.length - run[0])) {
      rowRuns.push([lines.length, number]);
    }
    lines.push(line);
    widths.push(count);
    rowBoxes?.push(table.rowBoxes?.[position] ?? null);
    width = Math.max(width, count);
    characters += line.length - EMPTY_CELL.length * count;
    ledger.check(characters + EMPTY_CELL.length * (bodyWidth ?? width) * lines.length);
  }
  if (width === 0) return { markdown: "" };
  widths.forEach((count, row) => {
    const wanted = row === 0 ? width : Math.min(bodyWidth ?? width, width);
    if (count < wanted) lines[row] += EMPTY_CELL.repeat(wanted - count);
  });
  const header = `${lines[0]}\n${tableRule(width)}`;
  lines[0] = header;
  const written = {
    markdown: lines.join("\n"),
    headerLength: header.length,
    ...(rowBoxes && { rowBoxes }),
  };
  if (!cells) return written;
  return { ...written, cells: { columns: [cells.firstColumn, cells.lastColumn], rowRuns } };
}

function countCells(packed: string): number {
  let count = 1;
  for (let at = 0; at < packed.length; at++) if (packed.charCodeAt(at) === 0) count++;
  return count;
}

/** Each row's texts, or nothing where it has none of its own. A merged value is in all its rows. */
function* textsOfRows(
  rows: Iterable<Row>,
  ledger: Ledger,
): Generator<string | string[] | undefined> {
  let above: string | string[] = [];
  for (const row of rows) {
    if (typeof row === "string") {
      above = row;
      yield row;
      continue;
    }
    const texts: string[] = [];
    let hasOwnText = false;
    for (let column = 0; column < row.length; column++) {
      const cell = row[column];
      if (typeof cell === "object" && "mergedFromAbove" in cell) {
        if (typeof above === "string") above = above.split(CELL_SEPARATOR);
        texts.push(above[column] ?? "");
      } else {
        const text = cellText(cell, ledger);
        hasOwnText ||= text !== "";
        texts.push(text);
      }
    }
    above = texts;
    yield hasOwnText ? texts : undefined;
  }
}

function cellText(cell: Exclude<Cell, { mergedFromAbove: true }>, ledger: Ledger): string {
  if (cell === undefined) return "";
  if (typeof cell === "string" || Array.isArray(cell)) return writeInline(cell, ledger).trim();
  return linesOf(cell.blocks, ledger);
}

/** Blocks as the lines of a cell, which can hold no structure of its own. */
function linesOf(blocks: Block[], ledger: Ledger): string {
  return blocks
    .map((block) => lineOf(block, ledger).trim())
    .filter(Boolean)
    .join("\n");
}

function lineOf(block: Block, ledger: Ledger): string {
  switch (block.kind) {
    case "heading":
    case "paragraph":
    case "code":
    case "verbatim":
      return writeInline(block.text, ledger);
    case "item":
      return `${block.marker ?? "-"} ${writeInline(block.text, ledger).trim()}`;
    case "comment":
      return comment({ ...block, text: writeInline(block.text, ledger) });
    case "note":
    case "aside": {
      const text = linesOf(block.blocks, ledger);
      return text && `${block.label}: ${text}`;
    }
    case "picture":
      return writePicture(block, ledger);
    case "table":
      return [...textsOfRows(block.rows, ledger)]
        .filter((texts) => texts !== undefined)
        .map((texts) => (typeof texts === "string" ? texts.split(CELL_SEPARATOR) : texts))
        .map((texts) => texts.map(singleLine).join(" | "))
        .join("\n");
  }
}
