import type { Warning } from "@attache/protocol/core";
import Papa from "papaparse";
import { decodeText } from "../../containers/decode-text.ts";
import { Tally } from "../../model/tally.ts";
import type { Reader } from "../../reading.ts";
import { Grid, type Row } from "./layout/grid.ts";
import { rowBlocks } from "./layout/row-blocks.ts";
import { prepareDelimited } from "./prepare-delimited.ts";

/** Delimited text as a table, laid out as a sheet is. Values stay as they were typed. */
export const readCsv: Reader = async (input) => {
  const { text, encoding, warnings } = decodeText(input.bytes, input.encoding);
  const { lines, delimiter } = prepareDelimited(text);
  const blocks = rowBlocks(readRows(lines, delimiter, new Tally(input.limits), warnings));
  return { format: input.format, parts: [{ kind: "body", blocks }], warnings, encoding };
};

function readRows(text: string, delimiter: string, tally: Tally, warnings: Warning[]): Row[] {
  const grid = new Grid(tally);
  let row = 0;
  let start = 0;
  let firstStray: number | undefined;
  const add = (values: string[]): void => {
    for (const [column, value] of values.entries()) grid.set(row, column, value);
    row++;
  };
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors, meta }) => {
      if (errors.length === 0) add(data);
      else {
        // A stray quotation mark would swallow the rows after it.
        firstStray ??= row + 1;
        for (const line of text.slice(start, meta.cursor).trimEnd().split("\n"))
          add(splitLine(line, delimiter));
      }
      start = meta.cursor;
    },
  });
  if (firstStray !== undefined) warnings.push(strayQuote(firstStray));
  return grid.rows();
}

function splitLine(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: "\n" });
  return errors.length === 0 ? (data[0] ?? []) : line.split(delimiter);
}

function strayQuote(row: number): Warning {
  return {
    code: "csv_stray_quote",
    message: `A quotation mark in row ${row} does not enclose a value. That row, and any other like it, was split at every separator.`,
  };
}
