import { termsOf } from "@attache/excerpt";
import type { Checked } from "../check/claim.ts";
import { essenceOf } from "./essence-of.ts";
import { listOf } from "./join-items.ts";

/** What a deciding call made of some findings. Of a list, it may have set items aside. */
export type Decision = Checked & { removed?: Checked[] };

const termsIn = ({ evidence }: Checked) =>
  new Set(termsOf(evidence.map(({ text }) => text).join(" ")));

/** Those that share the most words with the changes come first, since not all may find room. */
export function likeliestChanged(items: Checked[], changes: Checked[]): Checked[] {
  const changed = new Set(changes.flatMap((change) => [...termsIn(change)]));
  return items
    .map((item) => ({
      item,
      shared: [...termsIn(item)].filter((term) => changed.has(term)).length,
    }))
    .sort((one, other) => other.shared - one.shared)
    .map(({ item }) => item);
}

/** A list less the items that a deciding call was shown and left out, and with those that it added. */
export function reviseList(items: Checked[], shown: Set<Checked>, given: Checked[]): Decision {
  const essencesOf = (some: Checked[]) => new Set(some.map(({ answer }) => essenceOf(answer)));
  const [had, kept] = [essencesOf(items), essencesOf(given)];
  const isRemoved = (item: Checked) => shown.has(item) && !kept.has(essenceOf(item.answer));
  const added = given.filter(({ answer }) => !had.has(essenceOf(answer)));
  const list = listOf([...items.filter((item) => !isRemoved(item)), ...added]);
  return { ...list, removed: items.filter(isRemoved) };
}
