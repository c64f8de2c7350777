import { type Area, linesOf } from "../areas.ts";
import { gather } from "../sequences.ts";

/** The text, ended so that the next line can follow it. */
export type JoinWrapped = (text: string, nextLine: string) => string;

const UNSPACED_SCRIPT = /[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;
const BROKEN_WORD = /([\p{L}-]+)[-\u00ad\u2010]$/u;

function textOf(areas: Area[]): string {
  const lines = gather(areas, linesOf);
  return ` ${lines.map((line) => line.text).join(" ")} `.toLowerCase();
}

/**
 * Joins a line to the one it continues. A hyphen between them goes, unless the page's own words
 * show that it belongs to a compound.
 */
export function wrappedLineJoiner(areas: Area[]): JoinWrapped {
  let pageText: string | undefined;
  const isCompound = (start: string, end: string): boolean => {
    pageText ??= textOf(areas);
    if (pageText.includes(start + end)) return false;
    const isWord = start.length > 3 && pageText.includes(` ${start} `);
    return isWord || start.includes("-") || pageText.includes(`${start}-${end}`);
  };
  return (text, next) => {
    const last = text.slice(-1);
    if (UNSPACED_SCRIPT.test(last) && UNSPACED_SCRIPT.test(next.slice(0, 1))) return text;
    if (!"-\u00ad\u2010".includes(last) || text.endsWith(" -")) return `${text} `;
    const start = BROKEN_WORD.exec(text.slice(-40))?.[1];
    const end = /^\p{Ll}+/u.exec(next)?.[0];
    const drops = last === "\u00ad" || (start && end && !isCompound(start.toLowerCase(), end));
    return drops ? text.slice(0, -1) : text;
  };
}
