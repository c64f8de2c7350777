import type { Streams } from "../../containers/compound-file.ts";

/** A range of the document's characters, and where its bytes lie in the main stream. */
export interface Piece {
  first: number;
  length: number;
  offset: number;
  /** Windows-1252 or UTF-16. */
  characterBytes: 1 | 2;
}

/** The streams of a file of Word 97 or later ([MS-DOC]). */
export interface DocFile {
  main: Buffer;
  pieces: Piece[];
  /** The table whose place and size the file's header gives at this offset. */
  table(field: number): Buffer;
}

const FLAGS_FIELD = 0x0a;
const PIECES_FIELD = 0x1a2;
const SECOND_TABLE = 0x0200;
const ONE_BYTE_TEXT = 0x40000000;

/** Throws a RangeError where the tables are broken. */
export function openDocFile(streams: Streams): DocFile {
  const main = streams("WordDocument");
  const tables = streams(main.readUInt16LE(FLAGS_FIELD) & SECOND_TABLE ? "1Table" : "0Table");
  const table = (field: number): Buffer =>
    tables.subarray(main.readUInt32LE(field)).subarray(0, main.readUInt32LE(field + 4));
  const pieces = readPieces(table(PIECES_FIELD));
  const characters = pieces.reduce((sum, { length }) => sum + Math.abs(length), 0);
  if (characters > main.length) throw new RangeError("The pieces overlap.");
  return { main, table, pieces };
}

function readPieces(clx: Buffer): Piece[] {
  let start = 0;
  while (clx[start] === 1) start += 3 + clx.readUInt16LE(start + 1);
  const list = clx.subarray(start + 5).subarray(0, clx.readUInt32LE(start + 1));
  const count = Math.floor((list.length - 4) / 12);
  return Array.from({ length: count }, (_, index) => {
    const first = list.readUInt32LE(4 * index);
    const length = list.readUInt32LE(4 * index + 4) - first;
    const place = list.readUInt32LE(4 * (count + 1) + 8 * index + 2);
    return place & ONE_BYTE_TEXT
      ? { first, length, offset: (place ^ ONE_BYTE_TEXT) / 2, characterBytes: 1 }
      : { first, length, offset: place, characterBytes: 2 };
  });
}
