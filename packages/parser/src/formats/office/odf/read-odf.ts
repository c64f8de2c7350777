import { posix } from "node:path";
import { type Limits, tooLarge } from "@attache/protocol/core";
import { flatXml } from "../../../containers/xml/walk-xml.ts";
import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import { isEncryptedOdf } from "../../../encryption/is-encrypted-odf.ts";
import { damagedPart } from "../../../file-errors.ts";
import type { Block, Part } from "../../../model/blocks.ts";
import { joinInlines, linesOf } from "../../../model/inlines.ts";
import { arrangeShapes, type Shape, slidePart } from "../../../model/slides/slide-part.ts";
import { Tally } from "../../../model/tally.ts";
import type { Reader } from "../../../reading.ts";
import { type Looks, OdfLooks } from "./odf-looks.ts";
import { OdfText } from "./odf-text.ts";
import { odfTree } from "./odf-tree.ts";

const MARGIN = /^(?:style|loext):(header|footer)(?:-left|-first)?$/;

/** An OpenDocument text or presentation, zipped or flat. */
export const readOdf: Reader = async (input) => {
  const { bytes, format, limits } = input;
  const archive =
    bytes.toString("latin1", 0, 2) === "PK" ? await ZipArchive.open(bytes, limits) : undefined;
  // officeparser decrypts a file only to read it itself.
  if (archive && (await isEncryptedOdf(archive)))
    return (await import("../read-office.ts")).readOffice(input);
  const tally = new Tally(limits);
  const content = await odfTree(archive?.stream("content.xml") ?? flatXml(bytes), limits);
  const body = content.child("office:body");
  if (!body) throw damagedPart("it has no body");
  const styles = archive?.has("styles.xml")
    ? await odfTree(archive.stream("styles.xml"), limits)
    : content;
  const looks = new OdfLooks(format === "odp", tally);
  const objects = archive ? await readObjects(archive, tally, limits) : new Map();
  // The two parts may give one name to different styles, so the masters are read before the second.
  looks.define(styles);
  const text = new OdfText({ archive, objects, looks, tally, limits });
  for (const master of styles.findAll("style:master-page")) readMaster(master, text, looks);
  if (styles !== content) looks.define(content);
  const pages = body.findAll("draw:page");
  if (pages.length > limits.pages) throw tooLarge("The presentation", "pages", limits);
  const parts: Part[] =
    format === "odp"
      ? pages.map((page, index) => readSlide(page, index, text, looks))
      : [{ kind: "body", blocks: text.asides.around(text.blocks(body, { text: {} })) }];
  looks.hideUnseen();
  return { format, parts, warnings: tally.warnings };
};

async function readObjects(
  archive: ZipArchive,
  tally: Tally,
  limits: Limits,
): Promise<Map<string, XmlElement>> {
  const objects = new Map<string, XmlElement>();
  for (const name of archive.names.filter((each) => each.endsWith("/content.xml"))) {
    const root = await tally.tolerate(odfTree(archive.stream(name), limits));
    if (root) objects.set(posix.dirname(name), root);
  }
  return objects;
}

/** A document's headers and footers. Of a slide's master, only what it paints matters. */
function readMaster(master: XmlElement, text: OdfText, looks: OdfLooks): void {
  const art = { ...looks.startPage(master), isArt: true };
  for (const child of master.children) {
    const kind = MARGIN.exec(child.name)?.[1];
    if (child.name.startsWith("draw:")) shapesOf([child], art, text, looks);
    if (kind && child.attribute("style:display") !== "false")
      text.asides.addMargin(kind === "header" ? "Header" : "Footer", text.blocks(child, art));
  }
}

function readSlide(page: XmlElement, index: number, text: OdfText, looks: OdfLooks): Part {
  const { isHidden: hidden, ...own } = looks.startPage(page);
  const shapes = shapesOf(page.children, own, text, looks);
  const notesPage = page.child("presentation:notes");
  const notes = notesPage
    ? shapesOf(notesPage.children, looks.startPage(notesPage), text, looks)
    : [];
  for (const child of page.children) if (child.name.endsWith(":annotation")) text.block(child, own);
  return slidePart(
    { shapes, notes: arrangeShapes(notes), comments: text.asides.take(), hidden },
    index,
  );
}

function shapesOf(elements: XmlElement[], outer: Looks, text: OdfText, looks: OdfLooks): Shape[] {
  return elements.flatMap((element): Shape[] => {
    if (element.name === "draw:g" || element.name === "draw:a")
      return shapesOf(element.children, outer, text, looks);
    const kind = element.attribute("presentation:class") ?? "";
    const isPrompt = element.attribute("presentation:placeholder") === "true";
    if (!element.name.startsWith("draw:") || kind === "page-number" || isPrompt) return [];
    const own = looks.enter(element, outer);
    const blocks = text.shape(element, own);
    const title: Block[] = [
      { kind: "heading", level: 1, text: joinInlines(linesOf(blocks), "\n") },
    ];
    if (kind === "title")
      return [{ blocks: blocks.length > 0 ? title : [], place: own.place, role: "title" }];
    const role = /^(?:header|footer|date-time)$/.test(kind) ? "margin" : undefined;
    const id = element.attribute("draw:id") ?? element.attribute("xml:id");
    return [
      {
        blocks,
        place: own.place,
        role,
        id,
        isFilled: !!own.paint,
        connector: looks.connectorOf(element),
      },
    ];
  });
}
