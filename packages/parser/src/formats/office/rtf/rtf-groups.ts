import { createHash } from "node:crypto";
import type { Picture } from "../../../model/blocks.ts";

const TWIPS_PER_POINT = 20;

/** Where the group that opens at `start` ends, or the file does. */
export function groupEnd(rtf: string, start: number): number {
  const token = /\\bin(\d+) ?|\\[\\{}]|[{}]/g;
  token.lastIndex = start;
  let depth = 0;
  for (let found = token.exec(rtf); found; found = token.exec(rtf)) {
    if (found[1]) token.lastIndex += Number(found[1]);
    else if (found[0] === "{") depth++;
    else if (found[0] === "}" && --depth === 0) return token.lastIndex;
  }
  return rtf.length;
}

/** The content of each group that opens with a control word. */
export function groupsOf(rtf: string, word: string): string[] {
  const opening = new RegExp(`\\{\\s*(?:\\\\\\*\\s*)?\\\\${word}(?![a-z]) ?`, "g");
  const contents: string[] = [];
  for (let found = opening.exec(rtf); found; found = opening.exec(rtf)) {
    const end = groupEnd(rtf, found.index);
    contents.push(rtf.slice(opening.lastIndex, end - 1));
    opening.lastIndex = end;
  }
  return contents;
}

/** The number after a control word. */
export function numberOf(rtf: string, word: string): number | undefined {
  const digits = new RegExp(`\\\\${word}(-?\\d+)`).exec(rtf)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Text in ASCII, such as a font's or a field's name, without control words and optional groups. */
export function wordsOf(rtf: string): string {
  return rtf.replace(/\{\\\*[^{}]*\}|\\[a-z]+-?\d* ?|[{}\r\n]/g, "").trim();
}

/** RTF that stands for a text, whatever the code page. */
export function toRtf(text: string): string {
  return `{\\uc0 ${text.replace(/[^\d ]/g, (character) => `\\u${character.charCodeAt(0)} `)}}`;
}

/** The picture in a group that is or holds a `\pict`. A shape states a size of its own. */
export function pictureIn(group: string): Picture | undefined {
  const [content] = groupsOf(group, "pict");
  if (content === undefined) return undefined;
  const side = (goal: string, scale: string, from: string, to: string): number | undefined => {
    const shown = (numberOf(group, to) ?? Number.NaN) - (numberOf(group, from) ?? 0);
    const own = ((numberOf(content, goal) ?? 0) * (numberOf(content, scale) ?? 100)) / 100;
    return (shown || own) / TWIPS_PER_POINT || undefined;
  };
  const description = /\\sn wzDescription\}\s*\{\\sv ([^{}]*)/.exec(group)?.[1] ?? "";
  return {
    kind: "picture",
    id: createHash("sha1")
      .update(content.slice(content.lastIndexOf("\\")))
      .digest("hex"),
    alternativeText: description.replace(/\\u(-?\d+) ?(?:\\'..|\?)?|\\'(..)/g, (_, code, byte) =>
      String.fromCharCode(Number(code ?? `0x${byte}`)),
    ),
    width: side("picwgoal", "picscalex", "shpleft", "shpright"),
    height: side("pichgoal", "picscaley", "shptop", "shpbottom"),
    load: () => bytesOf(content),
  };
}

function bytesOf(content: string): Buffer {
  const binary = /\\bin\d+ ?/.exec(content);
  if (binary) return Buffer.from(content.slice(binary.index + binary[0].length), "latin1");
  return Buffer.from(
    wordsOf(content.slice(content.lastIndexOf("}") + 1)).replace(/\s/g, ""),
    "hex",
  );
}
