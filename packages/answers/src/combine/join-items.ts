import type { View } from "@attache/excerpt";
import type { Document, Evidence, Question } from "@attache/protocol";
import { checkItems } from "../check/check-items.ts";
import type { Checked } from "../check/claim.ts";
import type { ReadClaim } from "../reply/to-claims.ts";
import { essenceOf } from "./essence-of.ts";

/** What a model said to one question about one part of a row, or about all of it. */
export interface Reading {
  /** One, or one for each item, or none for silence. */
  claims: ReadClaim[];
  shown: View;
}

type Spans = NonNullable<Evidence["spans"]>;

interface Item extends Checked {
  part: number;
  /** The text that it quotes, less what other items quote too. */
  own: Spans;
  /** The section and offset of its first quote, or else those of the item before it. */
  place: [number, number];
}

/** How far back among the items in order a repeat from the part before can stand. */
const NEIGHBOURS = 32;
const WORD = /[\p{L}\p{N}]+/gu;
/** A model may give what an amendment names as one more item, though it is taken away. */
const AMENDING =
  /\b(?:is|are|been|hereby) (?:amended|deleted|removed|replaced|superseded|withdrawn)\b|\b(?:no longer|in place of|replaces|ceases? to be)\b|\b(?:gestrichen|ersetzt|entfällt)\b|\b(?:est|sont) (?:supprimé|remplacé)|\b(?:se suprime|se sustituye|sostituit[oa]|vervangen)\b/i;

const spansOf = ({ evidence }: Pick<Checked, "evidence">) =>
  evidence.flatMap(({ spans = [] }) => spans);
const fieldsOf = ({ answer }: Checked): Record<string, unknown> =>
  typeof answer === "object" ? Object(answer) : { answer };
const filled = (item: Checked) => Object.values(fieldsOf(item)).filter((value) => value !== null);

function overlap(left: Spans, right: Spans): boolean {
  return left.some((one) =>
    right.some(
      (other) => one.section === other.section && one.start < other.end && other.start < one.end,
    ),
  );
}

/** A header that every item quotes does not make two rows one. */
function shareText(left: Item, right: Item): boolean {
  return left.own[0] && right.own[0]
    ? overlap(left.own, right.own)
    : overlap(spansOf(left), spansOf(right));
}

type Likeness = (one: unknown, other: unknown) => boolean;

const isEqual: Likeness = (one, other) => essenceOf(one) === essenceOf(other);

/** Two calls may name one thing at more or less length: "Acme" and "Acme Ltd". */
const isEqualOrLonger: Likeness = (one, other) => {
  if (typeof one !== "string" || typeof other !== "string") return isEqual(one, other);
  const wordsOf = (text: string) => ` ${text.toLowerCase().match(WORD)?.join(" ") ?? text} `;
  return wordsOf(one).includes(wordsOf(other)) || wordsOf(other).includes(wordsOf(one));
};

/** Parts overlap, so an item at an edge is seen twice, and once perhaps only in part. */
function isRepeat(earlier: Item, item: Item, isAlike: Likeness): boolean {
  if (earlier.part === item.part) return false;
  const isPlaced = spansOf(earlier).length > 0 && spansOf(item).length > 0;
  if (!isPlaced) return isEqual(earlier.answer, item.answer);
  const others = fieldsOf(item);
  const agrees = ([name, value]: [string, unknown]) =>
    value === null || (others[name] ?? null) === null || isAlike(value, others[name]);
  return shareText(earlier, item) && Object.entries(fieldsOf(earlier)).every(agrees);
}

function isBetter(item: Item, other: Item): boolean {
  const fuller = filled(item).length - filled(other).length;
  return (fuller || other.doubts.length - item.doubts.length) > 0;
}

/** The quotes that one part gives for different items, such as a table's header. */
function commonQuotes(readings: Reading[]): Set<string> {
  const common = new Set<string>();
  for (const { claims } of readings) {
    const answers = new Map<string, string>();
    for (const { quotes, answer } of claims) {
      const essence = essenceOf(answer);
      for (const quote of quotes) {
        if ((answers.get(quote) ?? essence) !== essence) common.add(quote);
        answers.set(quote, essence);
      }
    }
  }
  return common;
}

function itemsOf(document: Document, question: Question, readings: Reading[]): Item[] {
  const common = commonQuotes(readings);
  // An item's first quote places it, and the search for the next goes on from there.
  const ownFirst = (quotes: string[]) => quotes.toSorted((a, b) => +common.has(a) - +common.has(b));
  const items = readings.flatMap(({ claims, shown }, part) => {
    const [section = 0, start = 0] = shown.passages?.[0] ?? [];
    let place: Item["place"] = [section, start];
    const ordered = claims.map((claim) => ({ ...claim, quotes: ownFirst(claim.quotes) }));
    return checkItems(document, question, ordered, shown).map((checked, at) => {
      const [span] = spansOf(checked);
      if (span) place = [span.section, span.start];
      const evidence = checked.evidence.filter(({ quote }) => !common.has(quote));
      const doubts = [...checked.doubts, ...(claims[at]?.doubts ?? [])];
      return { ...checked, doubts, part, own: spansOf({ evidence }), place };
    });
  });
  return items.sort(({ place: a }, { place: b }) => a[0] - b[0] || a[1] - b[1]);
}

/**
 * The items of all parts, in document order. A list names a thing once; equal records may recur.
 * `changes` are the passages that may remove or replace the items of another part.
 */
export function joinItems(document: Document, question: Question, readings: Reading[]) {
  const all = itemsOf(document, question, readings);
  const mayChange = ({ answer, evidence, part }: Item) =>
    evidence.some(({ text }) => text !== null && (answer === null || AMENDING.test(text))) &&
    all.some((other) => other.part !== part && other.answer !== null);
  const joined: Item[] = [];
  const listed = new Map<string, number>();
  /** An item is the repeat of at most one in each other part. */
  const matched = new Set<string>();
  function repeated(item: Item, isAlike: Likeness): number | undefined {
    for (let at = joined.length - 1; at >= Math.max(0, joined.length - NEIGHBOURS); at--)
      if (isRepeat(joined[at] as Item, item, isAlike) && !matched.has(`${at} ${item.part}`))
        return at;
    return undefined;
  }
  for (const item of all.filter(({ answer }) => answer !== null)) {
    const name = typeof item.answer === "string" ? essenceOf(item.answer) : undefined;
    let at = name ? listed.get(name) : undefined;
    if (at !== undefined && joined[at]?.part === item.part) at = undefined;
    at ??= repeated(item, isEqual);
    // Text that gives several items may give both "Acme" and "Acme Holdings".
    if (item.own[0]) at ??= repeated(item, isEqualOrLonger);
    if (at === undefined) {
      if (name && !listed.has(name)) listed.set(name, joined.length);
      joined.push(item);
      continue;
    }
    const earlier = joined[at] as Item;
    matched.add(`${at} ${item.part}`);
    if (isBetter(item, earlier)) joined[at] = { ...item, part: earlier.part };
  }
  return { items: joined as Checked[], changes: all.filter(mayChange) as Checked[] };
}

export function listOf(items: Checked[]): Checked {
  return {
    answer: items.length > 0 ? items.map(({ answer }) => answer) : null,
    evidence: items.flatMap(({ evidence }, item) => evidence.map((each) => ({ ...each, item }))),
    doubts: items.flatMap(({ doubts }, item) => doubts.map((each) => ({ ...each, item }))),
  };
}
