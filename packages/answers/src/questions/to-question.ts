import {
  type Field,
  QUESTION_TYPES,
  type Question,
  type QuestionType,
  questionSchema,
  validate,
} from "@attache/protocol";
import { invalid } from "../faults.ts";
import { type JsonSchema, validatorOf } from "./answer-schema.ts";

const TYPE_SYNONYMS = new Map([
  ["string", "text"],
  ["integer", "number"],
  ["numeric", "number"],
  ["amount", "number"],
  ["boolean", "yes_no"],
  ["bool", "yes_no"],
  ["yesno", "yes_no"],
  ["y_n", "yes_no"],
  ["choices", "choice"],
  ["table", "records"],
]);
/** What each of these says of the type. */
const TYPE_BY_SETTING = { unit: "number", choices: "choice", fields: "records" } as const;
/** `amount: number`, or `amount (number)`. Other words in brackets belong to the name. */
const TYPED_FIELD = /^(.+?)\s*(?::\s*(.+)|\((text|number|date|yes.no)\))$/i;

function typeOf(given: unknown): string {
  const name = String(given)
    .trim()
    .toLowerCase()
    .replace(/\W+(?:or\W+)?/g, "_");
  const type = TYPE_SYNONYMS.get(name) ?? name;
  if (QUESTION_TYPES.includes(type as QuestionType)) return type;
  throw invalid(`"${given}" is no type. The types are ${QUESTION_TYPES.join(", ")}.`);
}

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalid(`Its ${what} is not valid JSON.`);
  }
}

/** A list as one cell holds it: JSON, or items parted by lines, semicolons, bars or commas. */
function listOf(given: unknown, what: string): unknown {
  if (typeof given !== "string") return given;
  if (given.startsWith("[")) return parseJson(given, `list of ${what}`);
  const separator = ["\n", ";", "|"].find((each) => given.includes(each)) ?? ",";
  return given.split(separator).flatMap((item) => item.trim() || []);
}

function fieldOf(given: unknown): unknown {
  if (typeof given !== "string") return tidy(given);
  const [, name = given, afterColon, inBrackets] = TYPED_FIELD.exec(given) ?? [];
  return tidy({ name, type: afterColon ?? inBrackets });
}

/** Reads the spellings that people use. What is still wrong is left for the schema to name. */
function tidy(given: unknown): unknown {
  if (typeof given !== "object" || !given || Array.isArray(given)) return given;
  const own = Object.fromEntries(Object.entries(given).filter(([, value]) => (value ?? "") !== ""));
  if (own.type !== undefined) own.type = typeOf(own.type);
  if (own.choices) own.choices = listOf(own.choices, "choices");
  if (own.fields) own.fields = listOf(own.fields, "fields");
  if (Array.isArray(own.fields)) own.fields = own.fields.map(fieldOf);
  if (typeof own.schema === "string") own.schema = parseJson(own.schema, "schema");
  return own;
}

/** Fills in the type that a unit, choices or fields imply, and refuses what does not go together. */
function settleType(owner: Field | Question, what: string): void {
  for (const [setting, type] of Object.entries(TYPE_BY_SETTING)) {
    if (setting in owner) {
      owner.type ??= type;
      if (owner.type !== type)
        throw invalid(`${what} has ${setting}, which needs the type ${type}.`);
    } else if (owner.type === type && setting !== "unit") {
      throw invalid(`${what} has the type ${type}, but no ${setting}.`);
    }
  }
}

/** Throws `invalid_request` with the fault. `schema` goes to a question that has no type. */
export function toQuestion(given: unknown, schema: JsonSchema | undefined): Question {
  const written = tidy(typeof given === "string" ? { question: given.trim() } : given);
  if (Object(written).question === undefined) throw invalid("It has no question.");
  const question = validate(questionSchema, written);
  const { fields = [] } = question;
  settleType(question, "It");
  for (const field of fields) settleType(field, `The field "${field.name}"`);
  if (new Set(fields.map(({ name }) => name)).size < fields.length)
    throw invalid("Two of its fields have the same name.");
  if (!question.schema) return question.type || !schema ? question : { ...question, schema };
  if (question.type) throw invalid("Give it a type or a schema, not both.");
  validatorOf(question.schema);
  return question;
}
