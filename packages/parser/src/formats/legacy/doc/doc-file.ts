import iconv from "iconv-lite";
import type { Streams } from "../../../containers/compound-file.ts";

/** A range of the document's characters, and where its bytes lie in the main stream. */
export interface Piece {
  first: number;
  length: number;
  offset: number;
  /** Windows-1252 or UTF-16. */
  characterBytes: 1 | 2;
  /** Names the formatting that a fast save added. */
  modifier: number;
}

/** The streams of a file of Word 97 or later ([MS-DOC]). */
export interface DocFile {
  main: Buffer;
  tables: Buffer;
  /** Pictures and form fields. */
  data: Buffer;
  pieces: Piece[];
  /** The characters of all its stories. */
  text: string;
  /** The table whose place and size the file's header gives at this offset. */
  table(field: number): Buffer;
}

/** Offsets in the file's header. */
export const FIELD = { flags: 0x0a, languages: [0x06, 0x3c], storyLengths: 0x4c, pieces: 0x1a2 };
/** Stories follow each other in this order. */
export const STORY = {
  body: 0,
  footnotes: 1,
  margins: 2,
  comments: 4,
  endnotes: 5,
  textBoxes: 6,
  marginTextBoxes: 7,
};
export const NOTE_TABLES = [
  { marks: 0xaa, texts: 0xb2, story: STORY.footnotes },
  { marks: 0x20a, texts: 0x212, story: STORY.endnotes },
];
const ENCRYPTED = 0x0100;
const SECOND_TABLE = 0x0200;
export const ONE_BYTE_TEXT = 0x40000000;

/** Throws a RangeError where the tables are broken or encrypted. */
export function openDocFile(streams: Streams): DocFile {
  const main = streams("WordDocument");
  if (main.readUInt16LE(FIELD.flags) & ENCRYPTED) throw new RangeError("It is encrypted.");
  const tables = streams(tablesName(main));
  const table = (field: number): Buffer => tableAt(main, tables, field);
  const pieces = readPieces(table(FIELD.pieces));
  const characters = pieces.reduce((sum, { length }) => sum + Math.abs(length), 0);
  if (characters > main.length) throw new RangeError("The pieces overlap.");
  const texts = pieces.map(({ offset, length, characterBytes }) => {
    const bytes = main.subarray(offset, offset + length * characterBytes);
    return characterBytes === 1 ? iconv.decode(bytes, "cp1252") : bytes.toString("utf16le");
  });
  const text = texts.join("");
  if (text.length !== characters) throw new RangeError("Some text is missing.");
  return { main, tables, data: streams("Data"), table, pieces, text };
}

export function tablesName(main: Buffer): string {
  return main.readUInt16LE(FIELD.flags) & SECOND_TABLE ? "1Table" : "0Table";
}

export function tableAt(main: Buffer, tables: Buffer, field: number): Buffer {
  return tables.subarray(main.readUInt32LE(field)).subarray(0, main.readUInt32LE(field + 4));
}

/** A list of positions, each with a record of some bytes. */
export function entriesOf(
  list: Buffer,
  bytes: number,
): { at: number; end: number; record: Buffer }[] {
  const length = Math.max(Math.floor((list.length - 4) / (4 + bytes)), 0);
  return Array.from({ length }, (_, index) => ({
    at: list.readUInt32LE(4 * index),
    end: list.readUInt32LE(4 * index + 4),
    record: list.subarray(4 * (length + 1) + bytes * index).subarray(0, bytes),
  }));
}

export function piecesStart(clx: Buffer): number {
  let start = 0;
  while (clx[start] === 1) start += 3 + clx.readUInt16LE(start + 1);
  return start;
}

function readPieces(clx: Buffer): Piece[] {
  const start = piecesStart(clx);
  const list = clx.subarray(start + 5).subarray(0, clx.readUInt32LE(start + 1));
  return entriesOf(list, 8).map(({ at, end, record }) => {
    const place = record.readUInt32LE(2);
    const piece = { first: at, length: end - at, modifier: record.readUInt16LE(6) };
    return place & ONE_BYTE_TEXT
      ? { ...piece, offset: (place ^ ONE_BYTE_TEXT) >>> 1, characterBytes: 1 }
      : { ...piece, offset: place, characterBytes: 2 };
  });
}

export function storyStart({ main }: DocFile, story: number): number {
  let start = 0;
  for (let earlier = 0; earlier < story; earlier++)
    start += main.readUInt32LE(FIELD.storyLengths + 4 * earlier);
  return start;
}

/** Where the marks of footnotes and endnotes stand. */
export function noteMarks(file: DocFile): Set<number> {
  return new Set(
    NOTE_TABLES.flatMap(({ marks }) => entriesOf(file.table(marks), 2).map(({ at }) => at)),
  );
}
