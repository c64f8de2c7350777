import type { Doubt, Field, Question } from "@attache/protocol";
import type { Claim } from "../check/claim.ts";
import { typedValue } from "../check/typed-value.ts";
import { validatorOf } from "../questions/answer-schema.ts";
import { itemQuestionOf } from "../questions/item-question.ts";
import { openingOf } from "./ending-fault.ts";

/** A claim, with what was already wrong in the way it was written. */
export type ReadClaim = Claim & { doubts?: Doubt[] };

/** An answer that does not have its question's form. */
export class Misfit extends Error {}

const TYPE_WORDS = {
  text: "text",
  number: "number",
  date: "date",
  yes_no: "yes or no",
  choice: "one of the choices",
};

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function orNull(value: unknown): unknown {
  if (typeof value !== "string") return value ?? null;
  const text = value.trim().toWellFormed();
  return /^(?:null)?$/i.test(text) ? null : text;
}

function textsOf(given: unknown): string[] {
  return [given].flat().flatMap((each) => {
    const text = typeof each === "object" ? null : orNull(each);
    return text === null ? [] : String(text);
  });
}

function misfitOf({ type = "text" }: Pick<Field, "type">, given: unknown): string {
  const shown = openingOf(typeof given === "string" ? given : JSON.stringify(given));
  return `${shown} is ${type === "choice" ? "not" : "no"} ${TYPE_WORDS[type]}`;
}

const spellingOf = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/** One bad field leaves a gap and a doubt, and does not lose the other records. */
function recordOf(fields: Field[], given: unknown): Pick<ReadClaim, "answer" | "doubts"> {
  const record = isObject(given) ? given : {};
  const names = Object.keys(record);
  const keys = fields.map(({ name }) =>
    names.includes(name) ? name : names.find((key) => spellingOf(key) === spellingOf(name)),
  );
  if (!keys.some(Boolean))
    throw new Misfit("an item is not an object with the fields that were asked for");
  const doubts: Doubt[] = [];
  const absent = fields[keys.indexOf(undefined)];
  const stray = names.find((key) => !keys.includes(key));
  if (absent && stray) {
    const message = `${absent.name} is left empty: the model gave ${openingOf(stray)} instead.`;
    doubts.push({ code: "value_not_in_quote", message });
  }
  const entries = fields.map((field, at) => {
    const written = orNull(keys[at] && record[keys[at]]);
    const value = written === null ? null : typedValue(field, written);
    if (value === undefined) {
      const message = `${field.name} is left empty: ${misfitOf(field, written)}.`;
      doubts.push({ code: "value_not_in_quote", message });
    }
    return [field.name, value ?? null];
  });
  const isEmpty = doubts.length === 0 && entries.every(([, value]) => value === null);
  return { answer: isEmpty ? null : Object.fromEntries(entries), doubts };
}

function typedAnswer(question: Question, given: unknown): Pick<ReadClaim, "answer" | "doubts"> {
  const { schema, fields, type } = question;
  if (given === null) return { answer: null };
  if (fields) return recordOf(fields, given);
  const mismatch = schema && validatorOf(schema)(given);
  if (mismatch) throw new Misfit(mismatch);
  if (schema) return { answer: given };
  const field = { ...question, type: type === "list" || type === "records" ? undefined : type };
  const isTexts =
    (field.type ?? "text") === "text" && Array.isArray(given) && !given.some(isObject);
  const answer = isTexts ? orNull(textsOf(given).join("; ")) : typedValue(field, given);
  if (answer === undefined) throw new Misfit(misfitOf(field, given));
  return { answer };
}

/** A field of the reply, or a bare value in its place. */
function partsOf(given: unknown): { quotes: string[]; formula?: string; answer: unknown } {
  const isClaim = isObject(given) && ["answer", "quotes", "items"].some((key) => key in given);
  if (!isClaim) return { quotes: [], answer: orNull(given) };
  const { quotes, quote, formula: written, ...rest } = given;
  const [formula] = textsOf(written);
  // What stands under other keys is no silence. It may be a record's fields, beside their quotes.
  const isAstray =
    !("answer" in rest || "items" in rest || formula) && Object.keys(rest).length > 0;
  const answer = isAstray ? rest : orNull(rest.items ?? rest.answer);
  return { quotes: textsOf(quotes ?? quote), answer, ...(formula && { formula }) };
}

/** One claim, or one for each item or change to the items, or none for silence. Throws a Misfit. */
export function toClaims(question: Question, given: unknown): ReadClaim[] {
  const { answer, ...grounds } = partsOf(given);
  const item = itemQuestionOf(question);
  if (!item) {
    const claim = { ...grounds, ...typedAnswer(question, answer) };
    return claim.answer === null && claim.quotes.length === 0 ? [] : [claim];
  }
  const items = Array.isArray(answer) && answer.length === 0 ? [null] : [answer].flat();
  return items.flatMap((each, at) => {
    const own = partsOf(each);
    // A plain list has its quotes beside it.
    const beside = items.length === grounds.quotes.length ? [grounds.quotes[at]] : grounds.quotes;
    const quotes = own.quotes.length > 0 ? own.quotes : (beside as string[]);
    const claim = { ...own, quotes, ...typedAnswer(item, own.answer) };
    return claim.answer === null && quotes.length === 0 ? [] : claim;
  });
}
