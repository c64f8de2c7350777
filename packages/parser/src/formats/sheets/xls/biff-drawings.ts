import { labelledText } from "../../../model/inlines.ts";
import { ART, ImageStore } from "../../../ooxml/binary/office-art.ts";
import {
  childOf,
  childrenOf,
  findRecords,
  type OfficeRecord,
} from "../../../ooxml/binary/records.ts";
import { type Anchor, cellUnder, sizeOf } from "../anchor.ts";
import { authorOf, type Control, type Sheet } from "../sheet.ts";

import {
  type BiffRecord,
  type BiffSheet,
  fieldAt,
  RECORD,
  shortText,
  unicodeAt,
} from "./biff-records.ts";
import { readBiffControl } from "./read-biff-control.ts";

const OBJECT = { text: 6, picture: 8, note: 0x19 } as const;
const ATTACHED_TO = { title: 1, point: 4 } as const;

/** The workbook's images. They lie in one record and those that continue it. */
export function biffImages(records: readonly BiffRecord[]): ImageStore {
  const start = records.findIndex(({ type }) => type === RECORD.drawingGroup);
  const rest = start < 0 ? [] : records.slice(start);
  const end = rest.findIndex(
    ({ type }) => type !== RECORD.drawingGroup && type !== RECORD.continued,
  );
  const body = Buffer.concat(rest.slice(0, end).map(({ data }) => data));
  return new ImageStore(childrenOf({ body }), Buffer.alloc(0));
}

/** Finds the text boxes, comments, controls, pictures and chart titles among an XLS sheet's records. */
export class BiffDrawings {
  readonly #sheet: Sheet;
  readonly #source: BiffSheet;
  readonly #images: ImageStore;
  /** The drawing record of the object that comes next. */
  #drawing: Buffer = Buffer.alloc(0);
  #object = { type: 0, id: 0 };
  readonly #noteTexts = new Map<number, string>();
  #control: Control | undefined;
  #chartText = "";
  #chart = emptyChart();

  constructor(sheet: Sheet, source: BiffSheet, images: ImageStore) {
    this.#images = images;
    this.#sheet = sheet;
    this.#source = source;
  }

  read(index: number): void {
    const record = this.#source.records[index];
    if (!record) return;
    const { type, data } = record;
    if (type === RECORD.drawing) this.#drawing = data;
    else if (type === RECORD.object) this.#startObject(data);
    else if (type === RECORD.note && this.#source.isUnicode) this.#addComment(data);
    else if (type === RECORD.textObject) {
      const text = this.#textAfter(index, fieldAt(data, 10));
      if (this.#object.type === OBJECT.note) this.#noteTexts.set(this.#object.id, text);
      else if (this.#control?.kind === "box") this.#control.label = text;
      else this.#sheet.drawings.push(...labelledText("Text box", text.trim()));
    } else if (type === RECORD.chartText) this.#chartText = "";
    else if (type === RECORD.seriesText) {
      this.#chartText = shortText(data.subarray(2), this.#source).replace(/\s+/g, " ").trim();
    } else if (type === RECORD.objectLink && this.#chartText) this.#attachText(fieldAt(data, 0));
    else if (type === RECORD.endOfFile) this.#endChart();
  }

  #startObject(data: Buffer): void {
    const type = fieldAt(data, 4);
    const shape = findRecords(childrenOf({ body: this.#drawing }), ART.shape).at(-1);
    const anchor = anchorOf(shape);
    this.#drawing = Buffer.alloc(0);
    this.#object = { type, id: fieldAt(data, 6) };
    this.#control = this.#source.isUnicode ? readBiffControl(data, this.#sheet) : undefined;
    if (this.#control) {
      this.#control.at = anchor && cellUnder(anchor);
      this.#sheet.controls.push(this.#control);
    }
    if (type === OBJECT.picture) {
      const { id, load } = this.#images.pictureOf(shape) ?? {};
      this.#sheet.drawings.push({ kind: "picture", id, load, ...(anchor && sizeOf(anchor)) });
    }
    if (type === OBJECT.text && !this.#source.isUnicode)
      this.#sheet.notices.add("content_not_read");
  }

  /** A note names its cell, the object that holds its text, and its author. */
  #addComment(data: Buffer): void {
    this.#sheet.comments.push({
      row: fieldAt(data, 0),
      column: fieldAt(data, 2),
      text: this.#noteTexts.get(fieldAt(data, 6)) ?? "",
      author: authorOf(unicodeAt(data, 10, fieldAt(data, 8))),
    });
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
      this.#sheet.drawings.push(...labelledText(label, texts.join("; ")));
    }
    this.#chart = emptyChart();
  }
}

/** Offsets count in 1,024ths of a column and 256ths of a row. */
function anchorOf(shape: OfficeRecord | undefined): Anchor | undefined {
  const place = childOf(shape, ART.place)?.body;
  if (!place) return undefined;
  const edge = (offset: number, steps: number): number =>
    fieldAt(place, 2 + offset) + fieldAt(place, 4 + offset) / steps;
  return { left: edge(0, 1024), top: edge(4, 256), right: edge(8, 1024), bottom: edge(12, 256) };
}

function emptyChart(): Record<"Chart" | "Axes" | "Labels", string[]> {
  return { Chart: [], Axes: [], Labels: [] };
}
