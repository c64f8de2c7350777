import type { Streams } from "../../containers/compound-file.ts";
import { childOf, childrenOf, findRecords, openRecords, type PptRecord } from "./ppt-records.ts";

/** A table is a group of boxes, and only their places tell its rows and columns. */
export interface OutlineCell {
  text: string;
  top: number;
  left: number;
}

/** What anydoc does not tell of a slide, and its raw texts in the order anydoc gives them. */
export interface SlideOutline {
  items: (string | OutlineCell[])[];
  hidden: boolean;
  notes: string;
  links: string[];
  comments: { text: string; author: string }[];
  hasEmbeddedObject: boolean;
}

interface Page {
  id: number;
  own: PptRecord;
  /** Those in the list of pages, and then its own. */
  records: PptRecord[];
}

const TYPE = {
  slideInfo: 0x03ef,
  notesInfo: 0x03f1,
  slideStart: 0x03f3,
  slideShow: 0x03f9,
  objectReference: 0x0bc1,
  wideText: 0x0fa0,
  narrowText: 0x0fa8,
  string: 0x0fba,
  linkId: 0x0fd3,
  link: 0x0fd7,
  slideList: 0x0ff0,
  click: 0x0ff3,
  tagData: 0x138b,
  comment: 0x2ee0,
  group: 0xf003,
  shape: 0xf004,
  place: 0xf00f,
  moreProperties: 0xf122,
};
const TABLE_PROPERTY = 0x039f;
const HIDDEN_FLAG = 0x0004;

/** Throws a RangeError where the records are broken. */
export function readPptOutline(streams: Streams): SlideOutline[] {
  const { document, byId } = openRecords(streams);
  const addressById = new Map(
    findRecords([document], TYPE.link).map((link) => [
      childOf(link, TYPE.linkId)?.body.readUInt32LE(0),
      stringOf(link, 1),
    ]),
  );
  const notes = pagesOf(childOf(document, TYPE.slideList, 2), byId);
  const notesById = new Map(notes.map((page) => [page.id, page]));
  const notesBySlide = new Map(
    notes.map((page) => [childOf(page.own, TYPE.notesInfo)?.body.readUInt32LE(0), page]),
  );
  return pagesOf(childOf(document, TYPE.slideList, 0), byId).map(({ id, own, records }) => {
    const notesId = childOf(own, TYPE.slideInfo)?.body.readUInt32LE(16) ?? 0;
    const links = findRecords(records, TYPE.click).map(({ body }) => body.readUInt32LE(4));
    return {
      items: records.flatMap(itemsOf),
      hidden: Boolean((childOf(own, TYPE.slideShow)?.body.readUInt16LE(10) ?? 0) & HIDDEN_FLAG),
      notes: notesText(notesBySlide.get(id) ?? notesById.get(notesId)),
      links: [...new Set(links.map((link) => addressById.get(link) ?? ""))].filter(Boolean),
      comments: commentsOf(own),
      hasEmbeddedObject: findRecords([own], TYPE.objectReference).length > 0,
    };
  });
}

/** A list holds each page's start, and after it, in older files, the text of its placeholders. */
function pagesOf(list: PptRecord | undefined, byId: (id: number) => PptRecord): Page[] {
  const pages: Page[] = [];
  for (const record of childrenOf(list)) {
    if (record.type === TYPE.slideStart) {
      const own = byId(record.body.readUInt32LE(0));
      pages.push({ id: record.body.readUInt32LE(12), own, records: [own] });
    } else pages.at(-1)?.records.splice(-1, 0, record);
  }
  return pages;
}

function itemsOf(record: PptRecord): SlideOutline["items"] {
  if (record.type === TYPE.wideText) return [record.body.toString("utf16le")];
  if (record.type === TYPE.narrowText) return [record.body.toString("latin1")];
  if (isTable(record)) return [childrenOf(record).flatMap(cellsOf)];
  return record.isContainer ? childrenOf(record).flatMap(itemsOf) : [];
}

/** An asterisk stands for a field, such as the page's number. */
function notesText(page: Page | undefined): string {
  return (page?.records ?? [])
    .flatMap(itemsOf)
    .flatMap((item) => (typeof item === "string" ? [item] : item.map(({ text }) => text)))
    .filter((text) => !/^[\s*]*$/.test(text))
    .join("\n")
    .replace(/[\r\v]/g, "\n");
}

function isTable(record: PptRecord): boolean {
  if (record.type !== TYPE.group) return false;
  const properties = childOf(childOf(record, TYPE.shape), TYPE.moreProperties);
  for (let index = 0; properties && index < properties.instance; index++) {
    if ((properties.body.readUInt16LE(6 * index) & 0x3fff) === TABLE_PROPERTY) return true;
  }
  return false;
}

/** The group's other members are its borders, which hold no text. */
function cellsOf(shape: PptRecord): OutlineCell[] {
  const place = childOf(shape, TYPE.place)?.body;
  const text = itemsOf(shape).join("");
  if (!place) return [];
  const [left, top] = [place.readInt32LE(0), place.readInt32LE(4)];
  const isLine = left === place.readInt32LE(8) || top === place.readInt32LE(12);
  return isLine && !text ? [] : [{ text, top, left }];
}

function commentsOf(slide: PptRecord): SlideOutline["comments"] {
  return findRecords([slide], TYPE.tagData)
    .flatMap(childrenOf)
    .filter(({ type }) => type === TYPE.comment)
    .map((record) => ({ author: stringOf(record, 0), text: stringOf(record, 1) }));
}

function stringOf(parent: PptRecord, instance: number): string {
  return childOf(parent, TYPE.string, instance)?.body.toString("utf16le") ?? "";
}
