/** How far back the start of a character or a word is looked for. */
export const LONGEST_WORD = 256;

const SEPARATORS = [
  /\r?\n(?:[ \t\r]*\n)*/g,
  /(?<=[.!?…]["'”’)\]]?)\s+|(?<=[。！？])(?![」』）])/g,
  /\s+/g,
];

// Made on first use: loading the segmentation rules is slow, and most requests cut nothing.
let graphemes: Intl.Segmenter | undefined;

/** The start of the character that a reader sees at `offset`. */
export function characterStart(text: string, offset: number): number {
  graphemes ??= new Intl.Segmenter("en");
  const from = Math.max(0, offset - LONGEST_WORD);
  const index = graphemes.segment(text.slice(from, offset + 2)).containing(offset - from)?.index;
  if (index || from === 0) return from + (index ?? 0);
  // An endless pile of combining marks: settle for a whole code point.
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

type Range = [start: number, end: number];

function breakAt(text: string, separator: RegExp, length: number): Range[] {
  const ranges: Range[] = [];
  let start = 0;
  const close = (end: number) => {
    const open = ranges.at(-1);
    if (open && end - open[0] <= length) open[1] = end;
    else if (end > start) ranges.push([start, end]);
  };
  for (const { index, 0: gap } of text.matchAll(separator)) {
    close(index);
    start = index + gap.length;
  }
  close(text.length);
  return ranges;
}

function breakCharacters(text: string, length: number): Range[] {
  const ranges: Range[] = [];
  for (let start = 0; start < text.length; ) {
    let end = start + length;
    if (end < text.length) end = characterStart(text, end);
    if (end <= start) end = start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
    ranges.push([start, Math.min(end, text.length)]);
    start = end;
  }
  return ranges;
}

/**
 * Breaks a text at the coarsest of lines, sentences, words and characters that it has, into
 * ranges of about `length`. A single line, sentence or word that is longer stays whole.
 */
export function breakText(text: string, length: number): Range[] {
  const most = Math.max(1, Math.floor(Math.min(length, text.length / 2)));
  for (const separator of SEPARATORS) {
    const ranges = breakAt(text, separator, most);
    const [first] = ranges;
    if (first && first[1] - first[0] < text.length) return ranges;
  }
  return breakCharacters(text, most);
}
