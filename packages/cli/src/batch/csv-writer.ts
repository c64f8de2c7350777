import { appendFileSync, writeFileSync } from "node:fs";
import { BYTE_ORDER_MARK, csvOf } from "@attache/answers";

const ROWS_AT_ONCE = 1000;

/** Writes a CSV file in which a spreadsheet takes no cell for a formula. */
export class CsvWriter {
  readonly #path: string;
  #rows: unknown[][];

  constructor(path: string, header: string[]) {
    this.#path = path;
    this.#rows = [header];
    writeFileSync(path, BYTE_ORDER_MARK);
  }

  add(rows: unknown[][]): void {
    if (this.#rows.length >= ROWS_AT_ONCE) this.flush();
    for (const row of rows) this.#rows.push(row);
  }

  flush(): void {
    appendFileSync(this.#path, csvOf(this.#rows.splice(0)));
  }
}
