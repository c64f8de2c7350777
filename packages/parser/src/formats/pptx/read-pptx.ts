import { tooLarge } from "@attache/protocol/core";
import type { OfficeContentNode } from "officeparser";
import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { damaged } from "../../ooxml/damaged.ts";
import { OfficePackage, partsOfType, type Relationships } from "../../ooxml/office-package.ts";
import type { Reader, ReadSection } from "../../reading.ts";
import { parseTree } from "../office/parse-tree.ts";
import { slideOfNode } from "../office/slide-of-node.ts";
import { TreeWriter } from "../office/tree-writer.ts";
import { Losses } from "./losses.ts";
import { PageReader } from "./page-reader.ts";
import { type PlainSlide, zipPlainDeck } from "./plain-deck.ts";
import { PlainPage } from "./plain-page.ts";
import { type AuthorNames, readAuthors, readComments } from "./read-comments.ts";
import { writeSlide } from "./write-slide.ts";

interface Deck {
  officePackage: OfficePackage;
  pages: PageReader;
  losses: Losses;
  authors: AuthorNames;
}

/** Reads a PowerPoint package from officeparser's tree, supplemented with what that lacks. */
export const readPptx: Reader = async ({ bytes, format, limits }) => {
  const officePackage = await OfficePackage.open(bytes, limits);
  const losses = new Losses();
  const main = await officePackage.mainPart("ppt/presentation.xml");
  const relationships = await officePackage.relationships(main);
  const parts = slideParts(await requiredTree(officePackage, main), relationships);
  if (parts.length > limits.pages) throw tooLarge("The presentation", "pages", limits);

  const authors =
    (await losses.tolerate(() => readAuthors(officePackage, relationships))) ?? new Map();
  const pages = new PageReader(officePackage, losses);
  const slides = await readSlides({ officePackage, pages, losses, authors }, parts);
  const { content } = await parseTree(zipPlainDeck(slides), { fileType: "pptx" }, limits);
  const sections = writeSlides(slides, content, new TreeWriter(limits));
  if (losses.has("content_not_read") && sections.every(({ markdown }) => markdown === "")) {
    throw damaged("none of its slides can be read");
  }
  return { format, sections, warnings: losses.warnings() };
};

function writeSlides(
  slides: readonly PlainSlide[],
  content: readonly OfficeContentNode[],
  writer: TreeWriter,
): ReadSection[] {
  // The tree has no node for an empty slide.
  const nodeByNumber = new Map(
    content
      .filter((node) => node.type === "slide")
      .map((node) => [node.metadata?.slideNumber, node]),
  );
  return slides.map(({ page, notes, hidden, comments }, index) => {
    const node = nodeByNumber.get(index + 1) ?? { type: "slide" };
    page.supplement(node.children);
    notes?.supplement(node.notes?.[0]?.children);
    return writeSlide({ ...slideOfNode(node, writer), hidden, comments }, index);
  });
}

async function requiredTree(officePackage: OfficePackage, part: string): Promise<XmlElement> {
  const root = await officePackage.tree(part);
  if (!root) throw damaged("one of its parts is missing");
  return root;
}

function slideParts(presentation: XmlElement, relationships: Relationships): string[] {
  const listed = presentation.child("p:sldIdLst")?.childrenNamed("p:sldId");
  const partOf = (slide: XmlElement): string =>
    relationships.get(slide.attribute("r:id") ?? "")?.target ?? "";
  return listed?.map(partOf) ?? partsOfType(relationships, "slide");
}

async function readSlides(deck: Deck, parts: readonly string[]): Promise<PlainSlide[]> {
  const slides: PlainSlide[] = [];
  for (const part of parts) {
    deck.losses.slideNumber = slides.length + 1;
    const slide = await deck.losses.tolerate(() => readSlide(deck, part));
    slides.push(slide ?? { page: new PlainPage() });
  }
  return slides;
}

async function readSlide(deck: Deck, part: string): Promise<PlainSlide> {
  const { officePackage, pages, losses, authors } = deck;
  const root = await requiredTree(officePackage, part);
  const relationships = await officePackage.relationships(part);
  const [notesPart] = partsOfType(relationships, "notesSlide");
  const readNotes = async (name: string): Promise<PlainPage> =>
    pages.read(await requiredTree(officePackage, name), await officePackage.relationships(name));
  return {
    page: await pages.read(root, relationships),
    hidden: /^(?:0|false)$/.test(root.attribute("show") ?? ""),
    notes: notesPart ? await losses.tolerate(() => readNotes(notesPart)) : undefined,
    comments: await losses.tolerate(() => readComments(officePackage, relationships, authors)),
  };
}
