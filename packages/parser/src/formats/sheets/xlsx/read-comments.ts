import {
  type OfficePackage,
  partsOfType,
  type Relationships,
} from "../../../ooxml/office-package.ts";
import { addressName, parseRange } from "../cell-reference.ts";
import type { CellComment } from "../sheet.ts";
import { decodeEscapes } from "./rich-text.ts";

/** The names of the people who wrote threaded comments, by id. */
export async function readPeople(
  workbook: OfficePackage,
  relationships: Relationships,
): Promise<Map<string | undefined, string | undefined>> {
  const list = await workbook.tree(partsOfType(relationships, "person")[0]);
  const people = list?.findAll("xtc:person") ?? [];
  return new Map(people.map((person) => [person.attribute("id"), person.attribute("displayName")]));
}

/** A sheet's notes and threads. Excel copies each thread into a note for older versions. */
export async function readComments(
  workbook: OfficePackage,
  relationships: Relationships,
  people: ReadonlyMap<string | undefined, string | undefined>,
): Promise<CellComment[]> {
  const threads = await workbook.tree(partsOfType(relationships, "threadedComment")[0]);
  const threaded = (threads?.findAll("xtc:threadedComment") ?? []).map((entry) => ({
    ...parseRange(entry.attribute("ref") ?? "").first,
    author: people.get(entry.attribute("personId")),
    text: decodeEscapes(entry.child("xtc:text")?.text ?? ""),
  }));
  const taken = new Set(threaded.map(addressName));
  const notes = await readNotes(workbook, partsOfType(relationships, "comments")[0]);
  return [...threaded, ...notes.filter((note) => !taken.has(addressName(note)))];
}

async function readNotes(
  workbook: OfficePackage,
  part: string | undefined,
): Promise<CellComment[]> {
  const root = await workbook.tree(part);
  const authors = root?.findAll("x:author") ?? [];
  return (root?.findAll("x:comment") ?? []).map((note) => {
    const runs = (note.child("x:text")?.children ?? []).filter((run) => run.name !== "x:rPh");
    return {
      ...parseRange(note.attribute("ref") ?? "").first,
      author: authors[Number(note.attribute("authorId"))]?.text,
      text: decodeEscapes(
        runs.map((run) => (run.name === "x:t" ? run : run.child("x:t"))?.text ?? "").join(""),
      ),
    };
  });
}
