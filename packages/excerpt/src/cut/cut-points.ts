import type { Section } from "@attache/protocol/core";
import type { Cut } from "../view.ts";

/** What a marker adds to a section's length, so that empty pages take up room too. */
const MARKER_LENGTH = 18;
const LONGEST_WORD = 256;
const TABLE_RULE = /^\| ?:?-+:? ?\|[ :|-]*$/;

// Made on first use: loading the segmentation rules is slow, and most requests cut nothing.
let graphemes: Intl.Segmenter | undefined;

/** The sections' length on the scale that `cutAt` takes. */
export function lengthOf(sections: Section[]): number {
  return sections.reduce((sum, { markdown }) => sum + MARKER_LENGTH + markdown.length, 0);
}

function characterStart(text: string, offset: number): number {
  graphemes ??= new Intl.Segmenter("en");
  const from = Math.max(0, offset - LONGEST_WORD);
  const index = graphemes.segment(text.slice(from, offset + 2)).containing(offset - from)?.index;
  if (index || from === 0) return from + (index ?? 0);
  // An endless pile of combining marks: settle for a whole code point.
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

/** The last cut between characters at or before `position`, which is under `lengthOf(sections)`. */
export function cutAt(sections: Section[], position: number): Cut {
  let offset = position;
  for (const [index, { markdown }] of sections.entries()) {
    offset -= MARKER_LENGTH;
    if (offset < markdown.length) {
      return { sections: index, characters: offset > 0 ? characterStart(markdown, offset) : 0 };
    }
    offset -= markdown.length;
  }
  throw new RangeError("The position lies past the end of the text.");
}

function lineAround(text: string, offset: number): string {
  const end = text.indexOf("\n", offset);
  return text.slice(text.lastIndexOf("\n", offset - 1) + 1, end < 0 ? undefined : end);
}

/** The last `separator` up to `offset` that parts no heading or table header from what follows. */
function lastBreak(text: string, separator: string, offset: number): number {
  let end = text.lastIndexOf(separator, offset);
  // A heading, a blank line, a header and its rule are the most that belong together.
  for (let steps = 0; end > 0 && steps < 4; steps++) {
    const line = lineAround(text, end);
    const leadsOn = line === "" || /^#{1,6} /.test(line) || TABLE_RULE.test(line);
    if (!leadsOn && !TABLE_RULE.test(lineAround(text, end + 1))) break;
    end = text.lastIndexOf(separator, end - 1);
  }
  return Math.max(0, end);
}

function lastWordEnd(text: string, offset: number): number {
  const from = Math.max(0, offset - LONGEST_WORD);
  const index = text.slice(from, offset + 1).search(/(?<=\S)\s+\S*$/);
  return index < 0 ? offset : from + index;
}

/** The nearest ends of each kind at or before `cut`. */
export function endsBefore(
  sections: Section[],
  cut: Cut,
): Record<"section" | "paragraph" | "line" | "word", Cut> {
  const text = sections[cut.sections]?.markdown.slice(0, cut.characters + LONGEST_WORD) ?? "";
  const at = (characters: number): Cut => ({ ...cut, characters });
  return {
    section: at(0),
    paragraph: at(lastBreak(text, "\n\n", cut.characters)),
    line: at(lastBreak(text, "\n", cut.characters)),
    word: at(lastWordEnd(text, cut.characters)),
  };
}
