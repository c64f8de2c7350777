import { placesNamed } from "./places.ts";
import { isPlain, keyOf, type Word } from "./words.ts";

const INFLECTION = /^(?:s|es|n|en|er|e|an|ian|al|ed|ing|ly)$/;
const NAME_OPENERS = new Set(["new", "north", "south", "east", "west", "northern"]);
const LONGEST_PLACE = 3;

function isSameWord(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  return (
    one === other ||
    (short.length >= 4 && long.startsWith(short) && INFLECTION.test(long.slice(short.length)))
  );
}

/** "Virginia" is not in "West Virginia". */
function endsLongerName(text: Word[], at: number): boolean {
  const before = text[at - 1];
  return !!before?.hasCapital && NAME_OPENERS.has(before.key) && text[at]?.gap === " ";
}

/** The words stand in their order with at most one more among them, or as in "Smith, John". */
function standsAt(name: Word[], text: Word[], at: number): boolean {
  const near = text
    .slice(at, at + name.length + 3)
    .filter((word, step) => step === 0 || !isPlain(word));
  if (near.some((_word, step) => keyOf(near.slice(0, step + 1)) === keyOf(name))) return true;
  const places = name.map(({ key }) => near.findIndex((word) => isSameWord(word.key, key)));
  if (!places.includes(0) || places.includes(-1)) return false;
  const isInOrder = places.every((place, step) => place > (places[step - 1] ?? -1));
  const last = Math.max(...places);
  return isInOrder ? last <= name.length : last < name.length && !!near[1]?.gap.includes(",");
}

function namesPlaceAt(places: string[], text: Word[], at: number): boolean {
  const { key, hasCapital } = text[at] as Word;
  // "us" is no country, and "Indiana" no adjective.
  if (hasCapital ? key.endsWith("iana") : key.length < 4) return false;
  const names = Array.from({ length: LONGEST_PLACE }, (_name, more) =>
    keyOf(text.slice(at, at + more + 1)),
  );
  return names.flatMap(placesNamed).some((place) => places.includes(place));
}

/** Whether a text has a name in one of its forms. A country may be in another language, or an adjective. */
export function givesName(text: Word[], forms: Word[][]): boolean {
  const starts = [...text.keys()].filter((at) => !endsLongerName(text, at));
  if (forms.some((name) => starts.some((at) => standsAt(name, text, at)))) return true;
  const places = forms.map(keyOf).flatMap(placesNamed);
  return places.length > 0 && starts.some((at) => namesPlaceAt(places, text, at));
}
