import { once, RowText } from "@attache/answers";
import type { Span, View } from "@attache/excerpt";
import type { Document, Section } from "@attache/protocol";
import type { Sent } from "./sent-texts.ts";

const OMISSION = /^<!-- truncated: .* -->$/m;

/** The runs of a sent section that stand together in the file. */
const passagesOf = ({ markdown }: Section): string[] =>
  markdown.split(OMISSION).flatMap((text) => text.split("\n").filter((line) => line.trim()));

const placeOf = ({ file, kind, number }: Section) => JSON.stringify([file, kind, number]);

/** Made once for a file, and not for each of its parts. */
const indexesOf = once(
  ({ sections }: Document) => new Map(sections.map((section, at) => [placeOf(section), at])),
);

/** The spans of a Document that hold what was sent. Nothing if any of that is not in it. */
function findSent(document: Document, sections: Section[]): Span[] | undefined {
  const spans: Span[] = [];
  for (const section of sections) {
    const index = indexesOf(document).get(placeOf(section)) ?? -1;
    const { markdown = "" } = document.sections[index] ?? {};
    let end = 0;
    for (const line of passagesOf(section)) {
      const start = markdown.indexOf(line, end);
      if (start < 0) return undefined;
      const last = spans.at(-1);
      const isJoined = last?.[0] === index && !markdown.slice(end, start).trim();
      end = start + line.length;
      if (last && isJoined) last[2] = end;
      else spans.push([index, start, end]);
    }
  }
  return spans;
}

/** The sections that a request showed. Where it has several files, each says whose it is. */
function sectionsOf({ files }: Sent): Section[] {
  if (files.length < 2) return files[0]?.sections ?? [];
  return files.flatMap(({ name, sections }) =>
    sections.map((section) => ({
      ...section,
      file: section.file ? `${name}/${section.file}` : name,
    })),
  );
}

/** What one request showed of its row. */
export function shownIn(document: Document, sent: Sent | undefined): View {
  const passages = sent && findSent(document, sectionsOf(sent));
  return passages ? { passages } : {};
}

/** The sections of several parts as those of one text. */
function joinParts(parts: Sent[]): Document {
  const sections = new Map<string, Section>();
  for (const section of parts.flatMap(sectionsOf)) {
    const markdown = section.markdown.split(OMISSION).join("").trim();
    const earlier = sections.get(placeOf(section));
    if (earlier) earlier.markdown += `\n\n${markdown}`;
    else if (markdown) sections.set(placeOf(section), { ...section, markdown });
  }
  return { format: "text", sections: [...sections.values()], warnings: [] };
}

/**
 * The text that a row's quotes are looked up in. The file itself knows cells, boxes and what went
 * unread, so it is used for as long as it holds what was sent. Otherwise the batch files' text is.
 */
export function textToCheck(name: string, original: RowText, sent: (Sent | undefined)[]): RowText {
  const parts = sent.filter((part) => part !== undefined);
  if (parts.every((part) => findSent(original.document, sectionsOf(part)))) return original;
  return new RowText(name, [{ index: 0, document: joinParts(parts) }]);
}
