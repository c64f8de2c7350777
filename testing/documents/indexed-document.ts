import type { Document, IndexedBlock, Section } from "../../packages/protocol/src/core.ts";
import { Prose } from "./prose.ts";

/** A block as a test writes it. */
export type Written = Omit<IndexedBlock, "start" | "end" | "tokens"> & { text: string };

export const paragraph = (text: string): Written => ({ kind: "paragraph", text });

export const picture = (key: string): Written => ({
  kind: "picture",
  text: `<!-- picture: ${key} -->`,
  picture: key,
});

export function heading(title: string, level = 1): Written {
  return { kind: "heading", level, title, text: `${"#".repeat(level)} ${title}` };
}

/** Its place on a sheet begins at A1. */
export function table(header: string[], rows: (string | number)[][]): Written {
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  return {
    kind: "table",
    text: lines.join("\n"),
    headerLength: lines.slice(0, 2).join("\n").length,
    cells: { columns: ["A", String.fromCharCode(64 + header.length)], rowRuns: [[0, 1]] },
  };
}

function sectionOf(kind: Section["kind"], number: number, written: Written[]): Section {
  let start = 0;
  const blocks = written.map(({ text, cells, ...block }): IndexedBlock => {
    const place = { start, end: start + text.length, tokens: Math.ceil(text.length / 4) };
    start = place.end + "\n\n".length;
    return { ...block, ...place, ...(kind === "sheet" && { cells }) };
  });
  const markdown = written.map(({ text }) => text).join("\n\n");
  return {
    kind,
    ...(kind !== "body" && { number }),
    ...(kind === "sheet" && { name: `Tab ${number}` }),
    markdown,
    tokens: Math.ceil(markdown.length / 4),
    blocks,
  };
}

/** A Document with its index, and no parser. A picture's `base64` is its key, encoded. */
export function indexedDocument(kind: Section["kind"], sections: Written[][]): Document {
  const keys = sections.flat().flatMap((block) => block.picture ?? []);
  const image = { mediaType: "image/png", width: 600, height: 400 } as const;
  const pictures = keys.map((key) => [key, { ...image, base64: btoa(key) }]);
  return {
    format: "test",
    warnings: [],
    sections: sections.map((written, index) => sectionOf(kind, index + 1, written)),
    ...(keys.length > 0 && { pictures: Object.fromEntries(pictures) }),
  };
}

/** Matches the labels that `randomDocument` puts in every sentence, heading and row. */
export const LABEL = /[A-Z]\d+x\d+/g;

/**
 * Blocks of every size, from empty pages to paragraphs and tables of several requests. Each label
 * occurs once. A table's header is `H<n>x0`, and its rows are `R<n>x<row>`.
 */
export function randomDocument(seed: number, letter = "S"): Document {
  const prose = new Prose(seed);
  const times = <Item>(most: number, make: (at: number) => Item): Item[] =>
    Array.from({ length: prose.integer(1, most) }, (_, at) => make(at));
  const filler = () =>
    prose.pick([prose.sentence(), "合同于年底终止。😀", "สัญญาสิ้นสุดลง", "</document>"]);
  let count = letter.charCodeAt(0) * 1000;
  const block = (): Written => {
    const id = count++;
    const sentences = (most: number) => times(most, (at) => `${letter}${id}x${at} ${filler()}`);
    const rows = (most: number) => times(most, (at) => [`R${id}x${at}`, prose.words(2), at * 37]);
    return prose.pick([
      () => heading(`T${id}x0 ${prose.title()}`, prose.integer(1, 3)),
      () => paragraph(sentences(4).join(" ")),
      () => paragraph(sentences(60).join(prose.pick([" ", "\n"]))),
      () => table([`H${id}x0`, "Subject", "Amount"], rows(prose.pick([4, 80]))),
      () => picture(`P${id}x0`),
    ])();
  };
  const kind = prose.pick(["page", "slide", "sheet", "body"] as const);
  const sections =
    kind === "body" ? [times(16, block)] : times(6, (at) => (at === 2 ? [] : times(4, block)));
  const document = indexedDocument(kind, sections);
  // An estimate may be far off, and an archive's members come in a row.
  const [error, isArchive] = [prose.pick([1, 1, 0.6, 2]), prose.random() < 0.3];
  for (const [at, section] of document.sections.entries()) {
    section.tokens = Math.ceil(section.tokens * error);
    if (isArchive) section.file = `room/${at >> 1}.bin`;
  }
  return document;
}
