import iconv from "iconv-lite";
import type { DocFile } from "./doc-file.ts";

/** The texts of a DOC file that anydoc leaves out. */
export interface DocStories {
  margins: string;
  textBoxes: string;
  comments: { text: string; author: string | undefined }[];
}

/** Offsets in the file information block of Word 97 and later ([MS-DOC] 2.5). */
const FIB = { storyLengths: 0x4c, commentMarks: 0xba, authors: 0x1ba };
/** Stories follow each other in this order, the body and the footnotes being the first two. */
const STORY = { margins: 2, comments: 4, textBoxes: 6, marginTextBoxes: 7 };
const COMMENT_START = "\x05";
const COMMENT_MARK_BYTES = 30;

/** Throws a RangeError where the file's tables are broken. */
export function readDocStories(file: DocFile): DocStories {
  const { main, table } = file;
  const lengthOf = (index: number): number => main.readUInt32LE(FIB.storyLengths + 4 * index);
  const story = (index: number): string => {
    let start = 0;
    for (let earlier = 0; earlier < index; earlier++) start += lengthOf(earlier);
    return textBetween(file, start, start + lengthOf(index));
  };
  const authors = commentAuthors(table(FIB.commentMarks), table(FIB.authors));
  const marginLines = shownText(story(STORY.margins) + story(STORY.marginTextBoxes)).split("\n");
  return {
    margins: [...new Set(marginLines)].join("\n"),
    textBoxes: shownText(story(STORY.textBoxes)),
    comments: story(STORY.comments)
      .split(COMMENT_START)
      .slice(1)
      .map((text, index) => ({ text: shownText(text), author: authors[index] })),
  };
}

function textBetween({ main, pieces }: DocFile, from: number, to: number): string {
  const texts = pieces.map(({ first, length, offset, characterBytes }) => {
    const start = Math.max(from - first, 0) * characterBytes;
    const end = Math.max(Math.min(to - first, length), 0) * characterBytes;
    const bytes = main.subarray(offset + start, offset + end);
    return characterBytes === 1 ? iconv.decode(bytes, "cp1252") : bytes.toString("utf16le");
  });
  return texts.join("");
}

function commentAuthors(marks: Buffer, owners: Buffer): (string | undefined)[] {
  const names: string[] = [];
  for (let offset = 0; offset < owners.length; ) {
    const end = offset + 2 + 2 * owners.readUInt16LE(offset);
    names.push(owners.toString("utf16le", offset + 2, end));
    offset = end;
  }
  const count = Math.max(Math.floor((marks.length - 4) / (4 + COMMENT_MARK_BYTES)), 0);
  const records = marks.subarray(4 * (count + 1));
  return Array.from(
    { length: count },
    (_, index) => names[records.readUInt16LE(index * COMMENT_MARK_BYTES + 20)],
  );
}

/** Drops the codes of fields, which run from U+0013 to U+0014 or U+0015, and other marks. */
function shownText(story: string): string {
  let text = "";
  /** For each open field, whether it is still in its code. */
  const fields: boolean[] = [];
  let codes = 0;
  for (const character of story) {
    if (character === "\x13") {
      fields.push(true);
      codes++;
    } else if (character === "\x14" || character === "\x15") {
      if (fields.pop()) codes--;
      if (character === "\x14") fields.push(false);
    } else if (codes === 0) text += character;
  }
  return text
    .replaceAll("\x07", "\t")
    .replaceAll("\x1e", "-")
    .split(/[\r\v\f]/)
    .map((line) => line.replace(/[^\P{Cc}\t]/gu, "").trim())
    .filter(Boolean)
    .join("\n");
}
