import type { Document, Question } from "@attache/protocol";
import { checkItems } from "../check/check-items.ts";
import type { Checked } from "../check/claim.ts";
import { essenceOf } from "./essence-of.ts";
import type { Reading } from "./reading.ts";

interface Item extends Checked {
  part: number;
  /** The section and offset of its first quote, or else those of the item before it. */
  place: [number, number];
}

/** How far back among the items in order a repeat from the part before can stand. */
const NEIGHBOURS = 32;

const spansOf = ({ evidence }: Checked) => evidence.flatMap(({ spans = [] }) => spans);
const fieldsOf = ({ answer }: Checked): Record<string, unknown> =>
  typeof answer === "object" ? Object(answer) : { answer };
const filled = (item: Checked) => Object.values(fieldsOf(item)).filter((value) => value !== null);

function shareText(left: Checked, right: Checked): boolean {
  return spansOf(left).some((one) =>
    spansOf(right).some(
      (other) => one.section === other.section && one.start < other.end && other.start < one.end,
    ),
  );
}

/** Parts overlap, so an item at an edge is seen twice, and once perhaps only in part. */
function isRepeat(earlier: Item, item: Item): boolean {
  if (earlier.part === item.part) return false;
  const isPlaced = spansOf(earlier).length > 0 && spansOf(item).length > 0;
  if (!isPlaced) return essenceOf(earlier.answer) === essenceOf(item.answer);
  const others = fieldsOf(item);
  const agrees = ([name, value]: [string, unknown]) =>
    value === null ||
    (others[name] ?? null) === null ||
    essenceOf(value) === essenceOf(others[name]);
  return shareText(earlier, item) && Object.entries(fieldsOf(earlier)).every(agrees);
}

function isBetter(item: Item, other: Item): boolean {
  return (
    (filled(item).length - filled(other).length || other.doubts.length - item.doubts.length) > 0
  );
}

function itemsOf(document: Document, question: Question, readings: Reading[]): Item[] {
  const items = readings.flatMap(({ claims, shown }, part) => {
    const [section = 0, start = 0] = shown.passages?.[0] ?? [];
    let place: Item["place"] = [section, start];
    return checkItems(document, question, claims, shown).map((checked, at) => {
      const [span] = spansOf(checked);
      if (span) place = [span.section, span.start];
      return {
        ...checked,
        doubts: [...checked.doubts, ...(claims[at]?.doubts ?? [])],
        part,
        place,
      };
    });
  });
  return items.sort(({ place: a }, { place: b }) => a[0] - b[0] || a[1] - b[1]);
}

/** The items of all parts, in document order. A list names a thing once; equal records may recur. */
export function joinItems(document: Document, question: Question, readings: Reading[]): Checked {
  const joined: Item[] = [];
  const listed = new Map<string, number>();
  /** An item is the repeat of at most one in each other part. */
  const matched = new Set<string>();
  for (const item of itemsOf(document, question, readings)) {
    const name = typeof item.answer === "string" ? essenceOf(item.answer) : undefined;
    let at = name ? listed.get(name) : undefined;
    if (at !== undefined && joined[at]?.part === item.part) at = undefined;
    for (let back = joined.length - 1; back >= Math.max(0, joined.length - NEIGHBOURS); back--) {
      if (at !== undefined || matched.has(`${back} ${item.part}`)) continue;
      if (isRepeat(joined[back] as Item, item)) at = back;
    }
    if (at === undefined) {
      if (name && !listed.has(name)) listed.set(name, joined.length);
      joined.push(item);
      continue;
    }
    const earlier = joined[at] as Item;
    matched.add(`${at} ${item.part}`);
    if (isBetter(item, earlier)) joined[at] = { ...item, part: earlier.part };
  }
  return {
    answer: joined.length > 0 ? joined.map(({ answer }) => answer) : null,
    evidence: joined.flatMap(({ evidence }, item) => evidence.map((each) => ({ ...each, item }))),
    doubts: joined.flatMap(({ doubts }, item) => doubts.map((each) => ({ ...each, item }))),
  };
}
