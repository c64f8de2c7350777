import type { ParsedFile } from "@attache/protocol";

// A file's own text can forge none of these, because the converter escapes look-alikes.
const MARKER = /^(?=<!-- (?:(?:page|slide|sheet) \d+|file .*) -->$)/m;
const OPENING = /^<!-- (?:(page|slide|sheet) (\d+)|file (.*)) -->\n?/;
const CUT_NOTES = /\n*^<!-- truncated: .* -->$/gm;
const LAST_CUT_NOTE = /<!-- truncated: .* -->$/;

type Place = Pick<ParsedFile["sections"][number], "kind" | "number" | "name" | "file">;

export interface ShownSection {
  /** Such as `Page 3` or `Sheet 1: Revenue`. */
  title: string;
  /** The comment that opens it, if any. */
  marker: string;
  /** Before any cut. */
  tokens?: number;
  /** The text that the model gets. */
  sent: string;
  /** The text that a budget left out. */
  omitted: string;
  /** What the model is told about what is left out after it. */
  cutNote?: string;
}

export function titleOf({ kind, number, name, file }: Place): string {
  const place = number ? `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${number}` : undefined;
  return [file, place && name ? `${place}: ${name}` : place].filter(Boolean).join(" · ") || "Text";
}

const keyOf = ({ file, kind, number }: Place) => JSON.stringify([file, kind, number]);

function readSections(body: string): Map<string, Place & { marker: string; text: string }> {
  const sections = new Map<string, Place & { marker: string; text: string }>();
  const blocks = body.split(MARKER).filter((block) => block !== "");
  let file: string | undefined;
  for (const [at, block] of blocks.entries()) {
    const [opening = "", kind = "body", number, path] = OPENING.exec(block) ?? [];
    const text = block.slice(opening.length).trim();
    file = path ?? file;
    if (path && !text && OPENING.exec(blocks[at + 1] ?? "")?.[1]) continue;
    const place = {
      file,
      kind: kind as Place["kind"],
      number: number ? Number(number) : undefined,
    };
    const earlier = sections.get(keyOf(place))?.text;
    const joined = earlier ? `${earlier}\n\n${text}` : text;
    sections.set(keyOf(place), { ...place, marker: opening.trimEnd(), text: joined });
  }
  return sections;
}

/** What `all` has beyond `sent`: its end, or else its other lines, each table's under its header. */
function restOf(all: string, sent: string): string {
  if (all.startsWith(sent)) return all.slice(sent.length).trim();
  const seen = new Set(sent.split("\n"));
  const blocks = all.split("\n\n").map((block) => {
    const lines = block.split("\n");
    const header = lines[1]?.startsWith("| ---") ? lines.splice(0, 2) : [];
    const rest = lines.filter((line) => !seen.has(line));
    return rest.length > 0 ? [...header, ...rest].join("\n") : "";
  });
  return blocks.filter(Boolean).join("\n\n");
}

/** Divides the text that was sent by its markers, and lays it over the whole file's, if known. */
export function splitSections(
  sentBody: string,
  whole?: Pick<ParsedFile, "text" | "sections">,
): ShownSection[] {
  const sentSections = readSections(sentBody);
  const wholeSections = readSections(whole?.text ?? "");
  const described = new Map<string, ParsedFile["sections"][number]>();
  for (const each of whole?.sections ?? []) {
    const tokens = each.tokens + (described.get(keyOf(each))?.tokens ?? 0);
    described.set(keyOf(each), { ...each, tokens });
  }
  // A note may stand before the first marker, where the file itself has no text.
  const openingKey = keyOf({ kind: "body" });
  const opensWithNote = sentSections.has(openingKey) && !wholeSections.has(openingKey);
  const places = new Map([
    ...(opensWithNote ? [...sentSections].slice(0, 1) : []),
    ...wholeSections,
  ]);
  for (const [key, place] of sentSections) if (!places.has(key)) places.set(key, place);
  return [...places].map(([key, place]) => {
    const text = sentSections.get(key)?.text ?? "";
    const own = described.get(key);
    return {
      title: titleOf(own ?? place),
      marker: place.marker,
      tokens: own?.tokens,
      sent: text.replace(LAST_CUT_NOTE, "").trimEnd(),
      omitted: restOf(wholeSections.get(key)?.text ?? "", text.replace(CUT_NOTES, "").trim()),
      cutNote: LAST_CUT_NOTE.exec(text)?.[0],
    };
  });
}
