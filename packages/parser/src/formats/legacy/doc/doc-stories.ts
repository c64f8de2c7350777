import type { Block } from "../../../model/blocks.ts";
import { labelledText } from "../../../model/inlines.ts";
import { plainText } from "../../../model/plain-text.ts";
import type { StandIns } from "../stand-ins.ts";
import { type DocFile, entriesOf, STORY, storyStart } from "./doc-file.ts";
import type { Edit } from "./with-edits.ts";

const FIELD = { commentMarks: 0xba, authors: 0x1ba };
const COMMENT_START = "\x05";
const COMMENT_MARK = { bytes: 30, author: 20 };

/** The texts that anydoc leaves out. Throws a RangeError where the file's tables are broken. */
export function readDocStories(file: DocFile, edits: readonly Edit[], standIns: StandIns): Block[] {
  const story = (index: number): string => {
    const end = storyStart(file, index + 1);
    let position = storyStart(file, index);
    let edited = "";
    for (const { from, to, text } of edits) {
      if (from < position || to > end) continue;
      edited += file.text.slice(position, from) + text;
      position = to;
    }
    return edited + file.text.slice(position, end);
  };
  const authors = commentAuthors(file);
  const marginLines = shownText(story(STORY.margins) + story(STORY.marginTextBoxes)).split("\n");
  const margins = new Map(marginLines.map((line) => [plainText(standIns.resolve(line)), line]));
  const comments = story(STORY.comments).split(COMMENT_START).slice(1);
  return [
    ...labelledText("Text boxes", standIns.resolve(shownText(story(STORY.textBoxes)))),
    ...labelledText("Headers and footers", standIns.resolve([...margins.values()].join("\n"))),
    ...comments.map(
      (text, index): Block => ({
        kind: "comment",
        text: standIns.resolve(shownText(text)),
        author: authors[index],
      }),
    ),
  ];
}

function commentAuthors({ table }: DocFile): (string | undefined)[] {
  const owners = table(FIELD.authors);
  const names: string[] = [];
  for (let offset = 0; offset < owners.length; ) {
    const end = offset + 2 + 2 * owners.readUInt16LE(offset);
    names.push(owners.toString("utf16le", offset + 2, end));
    offset = end;
  }
  return entriesOf(table(FIELD.commentMarks), COMMENT_MARK.bytes).map(
    ({ record }) => names[record.readUInt16LE(COMMENT_MARK.author)],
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
