import { labelled, paragraph, singleLine } from "../../../model/markdown/index.ts";
import type { Sheet } from "../sheet.ts";
import { type BiffSheet, fieldAt, RECORD, shortText, unicodeAt } from "./biff-records.ts";

const OBJECT = { text: 6, picture: 8, note: 0x19 } as const;
const ATTACHED_TO = { title: 1, point: 4 } as const;

/** Finds the text boxes and chart titles among an XLS sheet's records. */
export class BiffDrawings {
  readonly #sheet: Sheet;
  readonly #source: BiffSheet;
  #objectType = 0;
  #chartText = "";
  #chart = emptyChart();

  constructor(sheet: Sheet, source: BiffSheet) {
    this.#sheet = sheet;
    this.#source = source;
  }

  read(index: number): void {
    const record = this.#source.records[index];
    if (!record) return;
    const { type, data } = record;
    if (type === RECORD.object) this.#startObject(fieldAt(data, 4));
    else if (type === RECORD.textObject && this.#objectType !== OBJECT.note) {
      const text = this.#textAfter(index, fieldAt(data, 10));
      this.#sheet.drawings.push(labelled("Text box", paragraph(text)));
    } else if (type === RECORD.chartText) this.#chartText = "";
    else if (type === RECORD.seriesText) {
      this.#chartText = singleLine(shortText(data.subarray(2), this.#source));
    } else if (type === RECORD.objectLink && this.#chartText) this.#attachText(fieldAt(data, 0));
    else if (type === RECORD.endOfFile) this.#endChart();
  }

  #startObject(type: number): void {
    this.#objectType = type;
    if (type === OBJECT.picture) this.#sheet.notices.add("images_not_read");
    if (type === OBJECT.text && !this.#source.isUnicode)
      this.#sheet.notices.add("content_not_read");
  }

  /** A text object's characters follow it, in as many records as they need. */
  #textAfter(index: number, length: number): string {
    let text = "";
    for (let next = index + 1; text.length < length; next++) {
      const record = this.#source.records[next];
      if (record?.type !== RECORD.continued) break;
      text += unicodeAt(record.data, 0, length - text.length);
    }
    return text.replace(/\r\n?/g, "\n");
  }

  #attachText(target: number): void {
    const { Chart, Axes, Labels } = this.#chart;
    if (target === ATTACHED_TO.title) Chart.push(this.#chartText);
    else (target === ATTACHED_TO.point ? Labels : Axes).push(this.#chartText);
  }

  #endChart(): void {
    for (const [label, texts] of Object.entries(this.#chart)) {
      this.#sheet.drawings.push(labelled(label, texts.join("; ")));
    }
    this.#chart = emptyChart();
  }
}

function emptyChart(): Record<"Chart" | "Axes" | "Labels", string[]> {
  return { Chart: [], Axes: [], Labels: [] };
}
