import type { Field, Question } from "@attache/protocol";
import { typedValue } from "../check/typed-value.ts";
import { invalid } from "../faults.ts";
import { validatorOf } from "./answer-schema.ts";

const refuse = (fault: string) => invalid(`answer: ${fault}`, "answer");

function typed(field: Omit<Field, "name">, given: unknown, place = "it"): unknown {
  const value = typedValue(field, given);
  if (value !== undefined) return value;
  const wanted = {
    text: "text",
    number: "a number",
    date: "a date, such as 2024-03-01",
    yes_no: "yes or no",
    choice: `one of ${field.choices?.join(", ")}`,
  };
  throw refuse(`${place} must be ${wanted[field.type ?? "text"]}.`);
}

function recordOf(fields: Field[], given: unknown): object {
  const names = fields.map(({ name }) => name);
  const values = new Map(given?.constructor === Object ? Object.entries(given) : [["", null]]);
  if ([...values.keys()].some((name) => !names.includes(name)))
    throw refuse(`each item must be an object with the fields ${names.join(", ")}.`);
  const entries = fields.map((field) => {
    const value = values.get(field.name) ?? "";
    return [field.name, value === "" ? null : typed(field, value, field.name)];
  });
  return Object.fromEntries(entries);
}

/** A person's answer, as a value of its question's type. Throws `invalid_request`. */
export function readCorrection(question: Question, given: unknown): unknown {
  const { type, schema, fields = [], unit, choices } = question;
  const mismatch = schema && validatorOf(schema)(given);
  if (mismatch) throw invalid(mismatch, "answer");
  if (schema) return given;
  if (type !== "list" && type !== "records") return typed({ type, unit, choices }, given);
  if (!Array.isArray(given)) throw refuse("it must be a list.");
  return given.map((item) =>
    type === "list" ? typed({}, item, "each item") : recordOf(fields, item),
  );
}
