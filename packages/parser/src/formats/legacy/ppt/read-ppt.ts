import { AttacheError } from "@attache/protocol/core";
import { readStreams, type Streams } from "../../../containers/compound-file.ts";
import type { Block, Content, Part } from "../../../model/blocks.ts";
import { arrangeShapes, slidePart } from "../../../model/slides/slide-part.ts";
import { Tally } from "../../../model/tally.ts";
import { ImageStore } from "../../../ooxml/binary/office-art.ts";
import {
  childOf,
  childrenOf,
  findRecords,
  type OfficeRecord,
} from "../../../ooxml/binary/records.ts";
import type { ReaderInput } from "../../../reading.ts";
import { openDocument } from "../open-document.ts";
import { toBlocks } from "../to-blocks.ts";
import { openRecords } from "./ppt-records.ts";
import { UNITS_PER_POINT } from "./ppt-shapes.ts";
import { stringOf, TEXT_START } from "./ppt-text.ts";
import { readObjects } from "./read-objects.ts";
import { type Deck, TYPE as PAGE_TYPE, type Page, readPage } from "./read-page.ts";

const TYPE = {
  ...PAGE_TYPE,
  documentInfo: 0x03e9,
  notesInfo: 0x03f1,
  pageStart: 0x03f3,
  slideShow: 0x03f9,
  font: 0x0fb7,
  linkId: 0x0fd3,
  link: 0x0fd7,
  pageList: 0x0ff0,
  comment: 0x2ee0,
};
const LIST = { slides: 0, masters: 1, notes: 2 };
const HIDDEN_FLAG = 0x0004;
/** A link to a slide gives its id, number and title. */
const SLIDE_ADDRESS = /^(?:$|#|-?\d+,)/;
const FLAT = {
  code: "slide_boundaries_unknown",
  message:
    "Where each slide begins could not be found, so the text is one section, without tables, comments or its formatting. Save the file as PPTX to keep them.",
};

/** A PPT file slide by slide, or as anydoc reads it if its records are broken; undefined if it is encrypted. */
export async function readPpt(bytes: Buffer, input: ReaderInput): Promise<Content | undefined> {
  try {
    const tally = new Tally(input.limits);
    const parts = await readSlides(readStreams(bytes), input, tally);
    return { format: "ppt", parts, warnings: tally.warnings };
  } catch (error) {
    if (error instanceof AttacheError) throw error;
    const document = await openDocument(bytes, "ppt");
    if (!document) return undefined;
    return {
      format: "ppt",
      parts: [{ kind: "body", blocks: toBlocks(document) }],
      warnings: [FLAT],
    };
  }
}

async function readSlides(streams: Streams, input: ReaderInput, tally: Tally): Promise<Part[]> {
  const { document, byId } = openRecords(streams);
  const deck = {
    ...openDeck(document, streams, tally),
    objects: await readObjects({ document, byId }, input, tally),
  };
  const pages = (list: number): Page[] => pagesOf(childOf(document, TYPE.pageList, list), byId);
  const masters = new Map(pages(LIST.masters).map(({ id, record }) => [id, record]));
  const notes = pages(LIST.notes);
  const notesById = new Map(notes.map((page) => [page.id, page]));
  const notesBySlide = new Map(
    notes.map((page) => [childOf(page.record, TYPE.notesInfo)?.body.readUInt32LE(0), page]),
  );
  return pages(LIST.slides).map((page, index) => {
    tally.slide = index + 1;
    const info = childOf(page.record, TYPE.slideInfo)?.body;
    if (!info) throw new RangeError("A slide is missing.");
    const notesPage = notesBySlide.get(page.id) ?? notesById.get(info.readUInt32LE(16));
    const notesShapes = notesPage ? readPage(notesPage, undefined, deck) : [];
    const slide = {
      shapes: readPage(page, masters.get(info.readUInt32LE(12)), deck),
      notes: arrangeShapes(notesShapes.filter(({ role }) => role !== "margin")),
      comments: commentsOf(page.record),
      hidden: Boolean(
        (childOf(page.record, TYPE.slideShow)?.body.readUInt16LE(10) ?? 0) & HIDDEN_FLAG,
      ),
    };
    return slidePart(slide, index);
  });
}

function openDeck(document: OfficeRecord, streams: Streams, tally: Tally): Omit<Deck, "objects"> {
  const size = childOf(document, TYPE.documentInfo)?.body;
  if (!size) throw new RangeError("The document is missing or encrypted.");
  const [width = 0, height = 0] = [0, 4].map((at) => size.readInt32LE(at) / UNITS_PER_POINT);
  const fonts: string[] = [];
  for (const { instance, body } of findRecords([document], TYPE.font))
    fonts[instance] = body.toString("utf16le", 0, 64).split("\0")[0] ?? "";
  const links = findRecords([document], TYPE.link).filter(
    (link) => !SLIDE_ADDRESS.test(stringOf(link, 1)),
  );
  return {
    fonts,
    addresses: new Map(
      links.map((link) => [childOf(link, TYPE.linkId)?.body.readUInt32LE(0), stringOf(link, 1)]),
    ),
    images: new ImageStore([document], streams("Pictures")),
    slideSize: { x: 0, y: 0, width, height },
    tally,
  };
}

function pagesOf(list: OfficeRecord | undefined, byId: (id: number) => OfficeRecord): Page[] {
  const pages: Page[] = [];
  for (const record of childrenOf(list)) {
    const { type, body } = record;
    const texts = pages.at(-1)?.texts;
    if (type === TYPE.pageStart)
      pages.push({ id: body.readUInt32LE(12), record: byId(body.readUInt32LE(0)), texts: [] });
    else if (type === TEXT_START) texts?.push([record]);
    else texts?.at(-1)?.push(record);
  }
  return pages;
}

function commentsOf(slide: OfficeRecord): Block[] {
  return findRecords([slide], TYPE.tagData)
    .flatMap(childrenOf)
    .filter(({ type }) => type === TYPE.comment)
    .map((record) => ({ kind: "comment", author: stringOf(record, 0), text: stringOf(record, 1) }));
}
