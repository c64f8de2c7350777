import { tooLarge } from "@attache/protocol/core";
import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { damagedPart } from "../../file-errors.ts";
import type { Block, Content, Part } from "../../model/blocks.ts";
import { linesOf } from "../../model/inlines.ts";
import { plainText } from "../../model/plain-text.ts";
import { arrangeShapes, type Slide, slidePart } from "../../model/slides/slide-part.ts";
import { Tally } from "../../model/tally.ts";
import { OfficePackage, partsOfType, type Relationships } from "../../ooxml/office-package.ts";
import type { ReaderInput } from "../../reading.ts";
import { type AuthorNames, readAuthors, readComments } from "./read-comments.ts";
import { type Deck, readPage } from "./read-page.ts";
import { placeOf } from "./shapes.ts";
import { slideTree } from "./slide-tree.ts";
import { NO_TEMPLATE, Templates } from "./templates.ts";

const MARGIN_LABELS: Record<string, string> = { hdr: "Header", ftr: "Footer" };

interface Presentation extends Deck {
  templates: Templates;
  authors: AuthorNames;
  /** The headers and footers of notes pages that have been given. */
  notesMargins: Set<string>;
}

/** Reads a PowerPoint package, a slide at a time. */
export async function readPptx(input: ReaderInput): Promise<Content> {
  const { bytes, format, limits, readMember } = input;
  const officePackage = await OfficePackage.open(bytes, limits);
  const tally = new Tally(limits);
  const main = await officePackage.mainPart("ppt/presentation.xml");
  const relationships = await officePackage.relationships(main);
  const root = await slideTree(officePackage, main);
  const names = slideParts(root, relationships);
  if (names.length > limits.pages) throw tooLarge("The presentation", "pages", limits);
  const deck: Presentation = {
    officePackage,
    tally,
    slideSize: placeOf(undefined, root.child("p:sldSz")),
    readMember,
    inserts: new Map(),
    templates: new Templates(officePackage, tally),
    authors: (await tally.tolerate(readAuthors(officePackage, relationships))) ?? new Map(),
    notesMargins: new Set(),
  };
  const parts: Part[] = [];
  for (const name of names) {
    tally.slide = parts.length + 1;
    const slide = await tally.tolerate(readSlide(name, deck));
    parts.push(slidePart(slide ?? { shapes: [] }, parts.length));
  }
  if (tally.has("content_not_read") && parts.every(({ blocks }) => blocks.length === 0))
    throw damagedPart("none of its slides can be read");
  return { format, parts, warnings: tally.warnings };
}

function slideParts(presentation: XmlElement, relationships: Relationships): string[] {
  const listed = presentation.child("p:sldIdLst")?.childrenNamed("p:sldId");
  const partOf = (slide: XmlElement): string =>
    relationships.get(slide.attribute("r:id") ?? "")?.target ?? "";
  return listed?.map(partOf) ?? partsOfType(relationships, "slide");
}

async function readSlide(part: string, deck: Presentation): Promise<Slide> {
  const { officePackage, tally, templates, authors } = deck;
  const root = await slideTree(officePackage, part);
  const relationships = await officePackage.relationships(part);
  const template = await templates.of(relationships);
  const [notesPart] = partsOfType(relationships, "notesSlide");
  return {
    shapes: await readPage(root, { ...deck, relationships, template }),
    hidden: /^(?:0|false)$/.test(root.attribute("show") ?? ""),
    notes: notesPart ? await tally.tolerate(readNotes(notesPart, deck)) : undefined,
    comments: await tally.tolerate(readComments(officePackage, relationships, authors)),
  };
}

async function readNotes(part: string, deck: Presentation): Promise<Block[]> {
  const root = await slideTree(deck.officePackage, part);
  const refers = root.find("a:hlinkClick") ?? root.find("a:blip") ?? root.find("p:graphicFrame");
  const relationships = refers ? await deck.officePackage.relationships(part) : new Map();
  const page = { ...deck, relationships, template: NO_TEMPLATE, slideSize: undefined };
  const shapes = await readPage(root, page);
  const notes = arrangeShapes(shapes.filter(({ role }) => role !== "margin"));
  for (const { type, blocks } of shapes) {
    const label = MARGIN_LABELS[type];
    const text = label && linesOf(blocks).map(plainText).join();
    if (!text || deck.notesMargins.has(text)) continue;
    deck.notesMargins.add(text);
    notes.push({ kind: "aside", label, blocks });
  }
  return notes;
}
