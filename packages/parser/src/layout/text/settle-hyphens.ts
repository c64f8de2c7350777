import type { Block } from "../../model/blocks.ts";
import { count, gather } from "../../sequences.ts";
import { LINE_END_HYPHEN } from "./join-wrapped.ts";
import { mapInlines, type Spelling, textsOf } from "./spelling.ts";

const BREAK = new RegExp(
  `${LINE_END_HYPHEN}(?<=([\\p{L}-]{0,40}).)(?=([\\p{L}-]{0,40})( \\p{L}+-)?)`,
  "gu",
);
/** Endings that are no words, so that nobody types a hyphen before them. */
const SUFFIX =
  /^(?:\p{L}?(?:ions?|ional|ings?|ments?|ity|ities|ives?|ously|ous|ances?|ences?|ung|ungen)|ly|ty|ties|ness|ble|tures?|ted|cal|keit|lich)$/u;
/** Words that the pattern above would take for endings. */
const NO_SUFFIX = /^(?:[klrswz]ings?|lions?|[dfghlw]ives?|[cp]ity|cities|[dl]ances?|[fhp]ences?)$/;
const PREFIX = /^(?:re|co|de|un|ex|pre|non|anti|semi|multi|self|post|sub)$/;
/** With `re-` these mean another thing than with `re`. */
const CHANGED_BY_RE =
  /^(?:sign|cover|creat|form|sent|serv|leas|count|treat|press|sort|solv|mark|collect|pair|prov|fund)/;
/** As in `pre- and post-war`. */
const CONJUNCTION = /^(?:and|or|und|oder|bis|ou)$/;
const WEAK_CONJUNCTION = /^(?:to|nor|et|en|y)$/;
/** A file with a smaller share of provably hyphenated words breaks lines at typed hyphens only. */
const FEWEST_HYPHENATED = 0.25;
const FEWEST_BREAKS = 4;
/** In letters: as much of a word's end may be inflection. */
const LONGEST_INFLECTION = 3;

/**
 * Decides, in place, which hyphens at the ends of lines belong to their words. One is dropped only
 * on evidence, since `re-sign` is not `resign`: the file's own spelling, or its habit of hyphenating.
 */
export function settleHyphens(blocks: Block[], { texts, from, has: isWord }: Spelling): void {
  const headings = textsOf(blocks.filter(({ kind }) => kind === "heading"));
  const broken = [...texts, ...headings].filter((text) => text.includes(LINE_END_HYPHEN));
  if (broken.length === 0) return;
  const isSpelled = (start: string, end: string): boolean => {
    const stem =
      start + end.slice(0, Math.max(LONGEST_INFLECTION, end.length - LONGEST_INFLECTION));
    return from(stem).startsWith(stem);
  };
  const isHyphenated = (start: string, end: string): boolean =>
    !isSpelled(`${start}-`, end) &&
    (isSpelled(start, end) || (SUFFIX.test(end) && !NO_SUFFIX.test(end)));
  const breaks = gather(broken, (text) => [...text.toLowerCase().matchAll(BREAK)]);
  const proven = count(
    breaks,
    ([, start = "", end = ""]) => !PREFIX.test(start) && isHyphenated(start, end),
  );
  // A page or two prove little by their spelling, but a typed hyphen seldom falls at a line's end.
  const outnumberTyped = (): boolean => {
    let typed = 0;
    return texts.every((text) => {
      typed += text.match(/\p{L}-\p{Ll}/gu)?.length ?? 0;
      return typed < breaks.length;
    });
  };
  const hyphenates =
    proven >= FEWEST_HYPHENATED * breaks.length ||
    (breaks.length >= FEWEST_BREAKS && outnumberTyped());

  function settle(_: string, opening: string, end: string, compound: string | undefined): string {
    const start = opening.toLowerCase();
    if (start === "re" && CHANGED_BY_RE.test(end) && !(hyphenates && isSpelled(start, end)))
      return "-";
    if (CONJUNCTION.test(end) && !isWord(start + end)) return "- ";
    if (isHyphenated(start, end)) return "";
    if (compound && WEAK_CONJUNCTION.test(end)) return "- ";
    const isCompound =
      (start + end).includes("-") ||
      isSpelled(`${start}-`, end) ||
      (PREFIX.test(start) ? isWord(end) : start.length > LONGEST_INFLECTION && isWord(start));
    return hyphenates && !isCompound ? "" : "-";
  }
  for (const block of blocks) {
    mapInlines(block, (text) =>
      text.includes(LINE_END_HYPHEN) ? text.replace(BREAK, settle) : text,
    );
  }
}
