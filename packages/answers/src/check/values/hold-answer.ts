import { termsOf } from "@attache/excerpt";
import type { Question } from "@attache/protocol";
import { fold } from "../text/fold-text.ts";
import { yearsIn } from "../text/headings.ts";
import { holdText } from "./hold-text.ts";
import { normalize } from "./normalize.ts";
import { passageWords } from "./quoted-values.ts";
import type { Support } from "./support.ts";
import { scaleIn, unitOf } from "./units.ts";
import { type Figure, tidy } from "./value.ts";

/** One value of an answer, and what is known of it. */
interface Slot extends Pick<Question, "unit" | "choices" | "fields"> {
  question: string;
  /** The words that may name its column. */
  asked: string;
  /** An item is taken from the file, so a quote must share a word with it. A summary need not. */
  isExtract: boolean;
}

const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
/** A few letters of a script that has no capitals to tell a name by. */
const CASELESS_NAME = /^[\p{Lo}\p{M}\p{Lm} ・]{2,12}$/u;
const ABOUT_A_CLAUSE =
  /(?:which|what|number of the) (?:\w+ )?(?:section|clause|article|paragraph|page|note|item)\b|\b(?:section|clause|article|item|line|no|pos)\b\W*(?:number|no)?\W*$|welche\w* (?:ziffer|paragra|artikel|abschnitt)|quel article/;
const ABOUT_A_YEAR = /(?:which|what) (?:fiscal )?year|^year$|\bwhen\b|welche\w* jahr|quelle annee/;
const GAIN =
  /income|profit|earnings|\bresult|\bebit|margin|balance|cash flow|gewinn|ergebnis|saldo|benefic|solde|\butile|winst|lucro/;
const COST =
  /loss|expense|cost|\btax(?:es)?\b(?<!before \w+|pre-?tax|after \w+)|paid|payment|used|deficit|verlust|\bpert[ei]|perdida|verlies/;

function holdNumber(support: Support, number: number, { question, asked, unit }: Slot): void {
  const { result = Number.NaN } = support;
  if (Math.abs(number - result) <= Math.abs(result) * 0.005) return;
  const words = normalize(asked);
  const size = tidy(Math.abs(number));
  const given = unitOf(question, unit);
  // A field may name its own scale, as `sales_millions` does.
  const scale = given.scale ?? (asked === question ? undefined : scaleIn(asked));
  const places = support.figuresFor({
    measure: given.measure,
    scale,
    size,
    isNegative: number < 0,
    mayBeLabel: ABOUT_A_CLAUSE.test(words),
    needsSign: GAIN.test(words) && !COST.test(words),
  });
  if (places.length === 0 && ABOUT_A_YEAR.test(words) && support.isHeadingYear(number)) return;
  const spelling = unit ? `${number} ${unit}` : String(number);
  const isPrinted = ({ sizes }: Figure) => sizes.includes(size);
  const isScaled = (figure: Figure) => isPrinted(figure) && (figure.scale ?? 1) !== (scale ?? 1);
  const isMisscaled = places.length === 0 && support.figures.some(isScaled);
  const place = support.take(isMisscaled ? `${spelling} in that scale` : spelling, places, {
    asked,
  });
  if (place && !scale && isPrinted(place)) support.noteScale(place);
}

/** A choice is mostly a judgement. It is held against the quotes if it is a value, or they name another. */
function holdChoice(support: Support, choice: string, slot: Slot): void {
  const { text } = support;
  const isNamed = (other: string) =>
    other !== choice &&
    /^\p{Lu}\p{L}{2}/u.test(other) &&
    text.includes(` ${other}`) &&
    !/^(?:Other|None|Both|Yes)$/.test(other);
  const isValue = /^\p{Sc}?\d[\d.,]* ?(?:%|\p{L}+)?$/u.test(choice);
  if (isValue || slot.choices?.some(isNamed)) holdText(support, choice, "", slot.asked);
}

function sharesAWord(one: string, other: string): boolean {
  const [terms, others] = [termsOf(one), termsOf(other)];
  if (terms.length === 0 || terms.some((term) => others.includes(term))) return true;
  return fold(other).includes(fold(one));
}

function holdString(support: Support, text: string, slot: Slot): void {
  const [, year, month, day] = ISO_DATE.exec(text)?.map(Number) ?? [];
  const before = support.checked;
  // "EUR" may be given by its sign.
  const sign = /^[A-Z]{3}$/.test(text)
    ? unitOf("", text).measure?.match(/\p{Sc}/u)?.[0]
    : undefined;
  if (slot.choices) holdChoice(support, text, slot);
  else if (month) support.take(text, support.datesFor({ year, month, day }), slot);
  else if (sign && support.sources.some((source) => passageWords(source).includes(sign)))
    support.expect(text, true);
  else {
    holdText(support, text, slot.isExtract ? "" : slot.question, slot.asked);
    if ((slot.isExtract || CASELESS_NAME.test(text)) && support.checked === before)
      support.expect(`"${text}"`, sharesAWord(text, support.text));
  }
}

type Schema = { properties?: Record<string, Schema>; items?: Schema; enum?: unknown[] } | undefined;

function holdValue(support: Support, value: unknown, slot: Slot, schema: Schema): void {
  if (typeof value === "number") {
    if (!schema?.enum) holdNumber(support, value, slot);
  } else if (typeof value === "string") {
    holdString(support, value, { ...slot, choices: slot.choices ?? schema?.enum?.map(String) });
  } else if (Array.isArray(value)) {
    for (const item of value) holdValue(support, item, slot, schema?.items);
  } else if (typeof value === "object" && value) {
    for (const [name, own] of Object.entries(value)) {
      const { unit, choices } = slot.fields?.find((field) => field.name === name) ?? {};
      const words = name.replace(/_|(?<=\p{Ll})(?=[\p{Lu}\d])/gu, " ");
      // The question is about all the fields, so it tells only a year that they share.
      const years = yearsIn(slot.asked);
      const isOfYear = years.length === 1 && !/\d|prior|previous|last/i.test(words);
      const asked = isOfYear ? `${words} ${years[0]}` : words;
      holdValue(
        support,
        own,
        { ...slot, asked, unit, choices, fields: [] },
        schema?.properties?.[name],
      );
    }
  }
}

/** Holds every value of an answer, or of one of its items, against the quotes. */
export function holdAnswer(support: Support, question: Question, answer: unknown): void {
  const { type, unit, choices, schema, fields } = question;
  const isExtract = type === "list" || type === "records";
  const slot = {
    question: question.question,
    asked: question.question,
    unit,
    choices,
    fields,
    isExtract,
  };
  support.isOneValue = !isExtract && typeof answer !== "object";
  holdValue(support, answer, slot, schema as Schema);
}
