import type { Field, Question, Target } from "@attache/protocol";
import type { JsonSchema } from "../questions/answer-schema.ts";
import { itemQuestionOf } from "../questions/item-question.ts";
import { keyOf } from "./instructions.ts";

const TEXT = { type: "string" };
/** A small model can repeat one quote until its reply is cut off. */
const MOST_QUOTES = 12;

const orNull = (schema: unknown) => ({ anyOf: [schema, { type: "null" }] });

function objectOf(properties: Record<string, unknown>): JsonSchema {
  return { type: "object", properties, required: Object.keys(properties) };
}

function valueSchema({ type, choices }: Question | Field): JsonSchema {
  if (type === "number") return { type: "number" };
  if (type === "yes_no") return { type: "boolean" };
  return choices ? { ...TEXT, enum: choices } : TEXT;
}

function answerSchema(question: Question): JsonSchema {
  const { schema, fields } = question;
  if (fields)
    return objectOf(
      Object.fromEntries(fields.map((field) => [field.name, orNull(valueSchema(field))])),
    );
  if (!schema) return valueSchema(question);
  const { $schema: _dialect, $id: _id, $defs: _defs, definitions: _old, ...own } = schema;
  return own;
}

/** The quotes are first, so that the answer rests on them. */
function claimSchema(question: Question, target: Target): JsonSchema {
  const isLocal = target === "openai-compatible" || target === "ollama";
  const quotes = { type: "array", items: TEXT, ...(isLocal && { maxItems: MOST_QUOTES }) };
  const item = itemQuestionOf(question);
  if (item) {
    const items = objectOf({ quotes, answer: orNull(answerSchema(item)) });
    return objectOf({ items: { type: "array", items } });
  }
  const { type = "text" } = question;
  // Claude takes only a few unions in a schema, so there an empty formula stands for null.
  const formula = target === "anthropic" || target === "bedrock" ? TEXT : orNull(TEXT);
  return objectOf({
    quotes,
    ...((type === "text" || type === "number") && { formula }),
    answer: orNull(answerSchema(question)),
  });
}

/** References start from the root, so the questions of one call must share their definitions. */
export function definitionsOf({ schema }: Question): JsonSchema {
  return { $defs: schema?.$defs, definitions: schema?.definitions };
}

/** A `response_format` with a field for each question. */
export function replyFormat(questions: Question[], target: Target): object {
  const fields = questions.map((question, at) => [keyOf(at), claimSchema(question, target)]);
  const reply = {
    ...objectOf(Object.fromEntries(fields)),
    ...(questions[0] && definitionsOf(questions[0])),
  };
  let strict = true;
  // Providers enforce only closed objects, and OpenAI only those whose fields are all required.
  const schema = JSON.parse(JSON.stringify(reply), (_key, value) => {
    if (![value?.type].flat().includes("object")) return value;
    const names = Object.keys(value.properties ?? {});
    const isOpen = names.length === 0 || Boolean(value.additionalProperties);
    if (isOpen || !names.every((name) => value.required?.includes?.(name))) strict = false;
    return isOpen ? value : { ...value, additionalProperties: false };
  });
  return { type: "json_schema", json_schema: { name: "reply", schema, strict } };
}
