import { AttacheError } from "@attache/protocol/core";
import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { joinBlocks, labelled } from "../../model/markdown/index.ts";
import { damaged } from "../../ooxml/damaged.ts";
import { OfficePackage, partsOfType, type Relationships } from "../../ooxml/office-package.ts";
import type { Reader, ReaderInput } from "../../reading.ts";
import { type Block, toMarkdown } from "./blocks.ts";
import { CommentRanges } from "./comment-ranges.ts";
import type { DocumentContext, PartContext } from "./context.ts";
import { NoteLabels } from "./note-labels.ts";
import { Numbering } from "./numbering.ts";
import { PrunedTree } from "./pruned-tree.ts";
import { readMargin } from "./read-margin.ts";
import { readNotes } from "./read-notes.ts";
import { Story } from "./story.ts";
import { Styles } from "./styles.ts";
import { Tally } from "./tally.ts";
import { openPart, walkPart } from "./walk-part.ts";

/** Reads a Word package as its headers, body, footers, footnotes, endnotes and comments. */
export const readWordPackage: Reader = async (input) => {
  const officePackage = await OfficePackage.open(input.bytes, input.limits);
  const main = await officePackage.mainPart("word/document.xml");
  const relationships = await officePackage.relationships(main);
  const document = await openDocument(officePackage, relationships, input);
  const context = await openPart(main, document, relationships);
  const body = await readBody(main, context);
  const margins = new Map([...relationships].filter(([id]) => context.marginIds.has(id)));
  const pieces = [
    labelled("Header", await readMargins(partsOfType(margins, "header"), document)),
    body,
    labelled("Footer", await readMargins(partsOfType(margins, "footer"), document)),
  ];
  for (const kind of ["footnote", "endnote", "comment"] as const) {
    const [part] = partsOfType(relationships, `${kind}s`);
    if (part) pieces.push((await optional(readNotes(kind, part, document), document.tally)) ?? "");
    else if (document.notes[kind].labels.size > 0) document.tally.warn("content_not_read");
  }
  const sections = [{ kind: "body" as const, markdown: joinBlocks(pieces) }];
  return { format: input.format, sections, warnings: document.tally.warnings };
};

async function openDocument(
  officePackage: OfficePackage,
  relationships: Relationships,
  { limits, readNested }: ReaderInput,
): Promise<DocumentContext> {
  const tally = new Tally(limits);
  const definitions = async (type: string): Promise<XmlElement | undefined> => {
    const [part = `word/${type}.xml`] = partsOfType(relationships, type);
    const tree = new PrunedTree();
    if (officePackage.archive.has(part)) await optional(officePackage.walk(part, tree), tally);
    return tree.root;
  };
  const styles = new Styles(await definitions("styles"));
  return {
    officePackage,
    readNested,
    styles,
    numbering: new Numbering(await definitions("numbering"), styles),
    notes: {
      footnote: new NoteLabels("footnote"),
      endnote: new NoteLabels("endnote"),
      comment: new NoteLabels("comment"),
    },
    commentRanges: new CommentRanges(),
    tally,
    inserts: new Map(),
  };
}

async function readBody(part: string, context: PartContext): Promise<string> {
  const story = new Story(context);
  const root = await walkPart(part, context, (element) => story.add(element));
  if (root !== "w:document") throw damaged("its main part is not a Word document");
  return toMarkdown(story.finish(), context.tally);
}

async function readMargins(parts: string[], document: DocumentContext): Promise<string> {
  const seen = new Set<string>();
  const blocks: Block[][] = [];
  for (const part of new Set(parts))
    blocks.push((await optional(readMargin(part, document, seen), document.tally)) ?? []);
  return toMarkdown(blocks.flat(), document.tally);
}

/** Damage to a part other than the body costs that part alone. */
async function optional<Result>(
  reading: Promise<Result>,
  tally: Tally,
): Promise<Result | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (!(error instanceof AttacheError) || error.code !== "corrupt_file") throw error;
    tally.warn("content_not_read");
    return undefined;
  }
}
