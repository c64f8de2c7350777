import type { XmlElement } from "../../containers/xml/xml-element.ts";
import type { Block } from "../../model/blocks.ts";
import { drawingRuns } from "../../ooxml/drawing/drawing-blocks.ts";
import { type OfficePackage, partsOfType, type Relationships } from "../../ooxml/office-package.ts";

export type AuthorNames = ReadonlyMap<string | undefined, string | undefined>;

/** The authors of classic and of threaded comments, by id. */
export async function readAuthors(
  officePackage: OfficePackage,
  presentation: Relationships,
): Promise<AuthorNames> {
  const parts = ["commentAuthors", "authors"].flatMap((type) => partsOfType(presentation, type));
  const authors = await childrenOfParts(officePackage, parts);
  return new Map(authors.map((author) => [author.attribute("id"), author.attribute("name")]));
}

/** A slide's comments, each followed by its replies. */
export async function readComments(
  officePackage: OfficePackage,
  slide: Relationships,
  authors: AuthorNames,
): Promise<Block[]> {
  const threads = await childrenOfParts(officePackage, partsOfType(slide, "comments"));
  return threads
    .flatMap((thread) => [thread, ...thread.findAll("p188:reply")])
    .map((element) => ({
      kind: "comment",
      text: element.child("p:text")?.text ?? drawingRuns(element.child("p188:txBody")),
      author: authors.get(element.attribute("authorId")),
    }));
}

async function childrenOfParts(
  officePackage: OfficePackage,
  parts: string[],
): Promise<XmlElement[]> {
  const roots: (XmlElement | undefined)[] = [];
  for (const part of new Set(parts)) roots.push(await officePackage.tree(part));
  return roots.flatMap((root) => root?.children ?? []);
}
