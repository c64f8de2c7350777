import { writeStreams } from "../../../containers/compound-file.ts";
import { firstIndex } from "../../../sequences.ts";
import {
  type DocFile,
  entriesOf,
  FIELD,
  NOTE_TABLES,
  ONE_BYTE_TEXT,
  type Piece,
  piecesStart,
  STORY,
  storyStart,
  tableAt,
  tablesName,
} from "./doc-file.ts";

const ENGLISH = 0x0409;

/** Replaces a range of characters. Edits are in order, and do not overlap. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

/**
 * The file with its text edited as Word's fast save does it: by new text at its end, and new pieces.
 * It gets a new container too, since anydoc refuses small faults in one that Word passes over.
 */
export function withEdits(file: DocFile, edits: readonly Edit[]): Buffer {
  const added = Buffer.from(edits.map(({ text }) => text).join(""), "utf16le");
  const main = Buffer.concat([file.main, added]);
  const clx = pieceTable(file, editedPieces(file, edits));
  const tables = Buffer.concat([file.tables, clx]);
  main.writeUInt32LE(file.tables.length, FIELD.pieces);
  main.writeUInt32LE(clx.length, FIELD.pieces + 4);
  // Text of one byte a character is always windows-1252, yet anydoc goes by the language.
  for (const field of FIELD.languages) main.writeUInt16LE(ENGLISH, field);

  const moved = mover(edits);
  for (let story = 0; story <= STORY.marginTextBoxes; story++) {
    const length = moved(storyStart(file, story + 1)) - moved(storyStart(file, story));
    main.writeUInt32LE(length, FIELD.storyLengths + 4 * story);
  }
  for (const { marks, texts, story } of NOTE_TABLES) {
    const [markList, textList] = [tableAt(main, tables, marks), tableAt(main, tables, texts)];
    // What is put in before a mark comes before it, whereas a note starts with what is put in.
    for (const [index, { at }] of entriesOf(markList, 2).entries())
      markList.writeUInt32LE(moved(at + 1) - 1, 4 * index);
    const start = storyStart(file, story);
    for (const [index, { at }] of entriesOf(textList, 0).entries())
      textList.writeUInt32LE(moved(start + at) - moved(start), 4 * index);
  }
  return writeStreams({ WordDocument: main, [tablesName(main)]: tables, Data: file.data });
}

/** Gives a position's place once the edits that start before it are made. */
function mover(edits: readonly Edit[]): (position: number) => number {
  const shifts = [0];
  for (const { from, to, text } of edits)
    shifts.push((shifts.at(-1) ?? 0) + text.length - (to - from));
  return (position) => position + (shifts[firstIndex(edits, ({ from }) => from >= position)] ?? 0);
}

function editedPieces({ pieces, main, text }: DocFile, edits: readonly Edit[]): Piece[] {
  const edited: Piece[] = [];
  let [position, offset, index] = [0, main.length, 0];
  for (const edit of [...edits, { from: text.length, to: text.length, text: "" }]) {
    for (let piece = pieces[index]; piece && position < edit.from; piece = pieces[index]) {
      const length = Math.min(piece.first + piece.length, edit.from) - position;
      if (length <= 0) index++;
      else
        edited.push({
          ...piece,
          length,
          offset: piece.offset + (position - piece.first) * piece.characterBytes,
        });
      position += Math.max(length, 0);
    }
    if (edit.text)
      edited.push({ first: 0, length: edit.text.length, offset, characterBytes: 2, modifier: 0 });
    offset += 2 * edit.text.length;
    position = edit.to;
  }
  return edited;
}

function pieceTable(file: DocFile, pieces: Piece[]): Buffer {
  const list = Buffer.alloc(5 + 4 + 12 * pieces.length);
  list.writeUInt32LE(list.length - 5, list.writeUInt8(2));
  let end = 0;
  pieces.forEach(({ length, offset, characterBytes, modifier }, index) => {
    end += length;
    list.writeUInt32LE(end, 5 + 4 * (index + 1));
    const record = 5 + 4 * (pieces.length + 1) + 8 * index;
    list.writeUInt32LE(characterBytes === 1 ? (2 * offset) | ONE_BYTE_TEXT : offset, record + 2);
    list.writeUInt16LE(modifier, record + 6);
  });
  const clx = file.table(FIELD.pieces);
  return Buffer.concat([clx.subarray(0, piecesStart(clx)), list]);
}
