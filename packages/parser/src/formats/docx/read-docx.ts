import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { damagedPart } from "../../file-errors.ts";
import type { Block, Content } from "../../model/blocks.ts";
import { Tally } from "../../model/tally.ts";
import { OfficePackage, partsOfType, type Relationships } from "../../ooxml/office-package.ts";
import type { ReaderInput } from "../../reading.ts";
import type { DocumentContext, PartContext } from "./context.ts";
import { CommentRanges } from "./notes/comment-ranges.ts";
import { NoteLabels } from "./notes/note-labels.ts";
import { readMargins } from "./notes/read-margins.ts";
import { readNotes } from "./notes/read-notes.ts";
import { Numbering } from "./styles/numbering.ts";
import { Styles } from "./styles/styles.ts";
import { PageBreaks } from "./text/page-breaks.ts";
import { Story } from "./text/story.ts";
import { WhiteText } from "./text/white-text.ts";
import { PrunedTree } from "./xml/pruned-tree.ts";
import { openPart, walkPart } from "./xml/walk-part.ts";

/** Reads a Word package as its headers, body, footers, footnotes, endnotes and comments. */
export async function readDocx(input: ReaderInput): Promise<Content> {
  const officePackage = await OfficePackage.open(input.bytes, input.limits);
  const main = await officePackage.mainPart("word/document.xml");
  const relationships = await officePackage.relationships(main);
  const document = await openDocument(officePackage, relationships, input);
  const { tally } = document;
  const context = await openPart(main, document, relationships);
  const body = await readBody(main, context);
  const margins = new Map([...relationships].filter(([id]) => context.marginIds.has(id)));
  const flows = [
    await readMargins("Header", partsOfType(margins, "header"), document),
    body,
    await readMargins("Footer", partsOfType(margins, "footer"), document),
  ];
  for (const kind of ["footnote", "endnote", "comment"] as const) {
    const [part] = partsOfType(relationships, `${kind}s`);
    if (part) flows.push((await tally.tolerate(readNotes(kind, part, document))) ?? []);
    else if (document.notes[kind].labels.size > 0) tally.warn("content_not_read");
  }
  document.whiteText.hide(tally);
  const parts = [{ kind: "body" as const, blocks: flows.flat() }];
  return { format: input.format, parts, warnings: tally.warnings };
}

async function openDocument(
  officePackage: OfficePackage,
  relationships: Relationships,
  { limits, readMember }: ReaderInput,
): Promise<DocumentContext> {
  const tally = new Tally(limits);
  const definitions = async (type: string): Promise<XmlElement | undefined> => {
    const [part = `word/${type}.xml`] = partsOfType(relationships, type);
    const tree = new PrunedTree();
    if (officePackage.archive.has(part)) await tally.tolerate(officePackage.walk(part, tree));
    return tree.root;
  };
  const styles = new Styles(await definitions("styles"));
  return {
    officePackage,
    readMember,
    styles,
    numbering: new Numbering(await definitions("numbering"), styles),
    notes: {
      footnote: new NoteLabels("footnote"),
      endnote: new NoteLabels("endnote"),
      comment: new NoteLabels("comment"),
    },
    commentRanges: new CommentRanges(),
    whiteText: new WhiteText(),
    tally,
    inserts: new Map(),
  };
}

async function readBody(part: string, context: PartContext): Promise<Block[]> {
  const pageBreaks = new PageBreaks();
  const story = new Story({ ...context, pageBreaks });
  const root = await walkPart(part, context, (element) => story.add(element));
  if (root !== "w:document") throw damagedPart("its main part is not a Word document");
  const blocks = story.finish();
  await pageBreaks.number(blocks, context.officePackage);
  return blocks;
}
