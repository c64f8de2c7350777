import { chunkView, type Ranker, type Span, termsOf } from "@attache/excerpt";
import { type Document, describeLocation } from "@attache/protocol";
import { type Limit, warningLine, withWarnings } from "./paging.ts";

export interface Searched {
  name: string;
  document: Document;
}

const MOST_PASSAGES = 10;
/** However small the limit, a result has room for this many. */
const LEAST_PASSAGES = 3;
const MOST_PASSAGE_TOKENS = 1200;

/** The best passages of some files, each under its file's name and its location. */
export async function searchFiles(
  files: Searched[],
  query: string,
  /** Lines about the files that could not be searched. */
  unread: string[],
  { rank, ...limit }: Limit & { rank: Ranker },
): Promise<string> {
  const size = Math.min(MOST_PASSAGE_TOKENS, Math.floor(limit.tokens / LEAST_PASSAGES));
  const sources = files.map(({ document }) => ({ source: document, tokens: size * MOST_PASSAGES }));
  const { isMatched, candidates } = await rank(sources, query);
  const wanted = new Set(termsOf(query));
  const matchesIn = (text: string) =>
    new Set(termsOf(text).filter((term) => wanted.has(term))).size;
  const found: { file: Searched; text: string }[] = [];
  for (const [at, candidate] of candidates.slice(0, MOST_PASSAGES * 2).entries()) {
    const { section, start, end } = candidate;
    const file = files[candidate.file] as Searched;
    const view = { passages: [[section, start, end] satisfies Span] };
    const { chunks } = await chunkView(file.document, view, size, limit.count);
    const scored = chunks.map((chunk) => ({ ...chunk, matches: matchesIn(chunk.text) }));
    // The best passage may match by its page's number alone.
    const best = scored.filter(({ matches }) => matches > 0 || (isMatched && at === 0));
    for (const { text, location } of best.sort((a, b) => b.matches - a.matches).slice(0, 2)) {
      const place = [JSON.stringify(file.name), describeLocation(location)]
        .filter(Boolean)
        .join(", ");
      found.push({
        file,
        text: `<!-- file ${place.replace(/\s+/g, " ").replaceAll("-->", "--&gt;")} -->\n${text}`,
      });
    }
  }
  const passages = found.slice(0, MOST_PASSAGES);
  const told = files.length === 1 ? files : [...new Set(passages.map(({ file }) => file))];
  const warnings = told.flatMap(({ name, document }) =>
    document.warnings.map((each) => warningLine(each, name)),
  );
  // What such a file's text lacks may be what was looked for.
  const others = files.filter((file) => file.document.warnings[0] && !told.includes(file));
  if (others[0]) {
    const names = others.map(({ name }) => JSON.stringify(name)).join(", ");
    warnings.unshift(
      `Other files (${others.length}) have warnings, and may hold text that was not searched. outline tells of each: ${names}`,
    );
  }
  return withWarnings([...unread, ...warnings], limit, async ({ tokens, count }) => {
    const texts = passages.map(({ text }) => text);
    const sizes = await count(texts);
    let left = tokens;
    const shown = texts.filter((_text, at) => {
      left -= (sizes[at] ?? 0) + 2;
      return left >= 0;
    });
    if (shown[0]) return shown.join("\n\n");
    return texts[0]
      ? "max_tokens is too small for the best passage. Raise it."
      : "No passage has these words. The search matches words, not meaning: try those that the file would use.";
  });
}
