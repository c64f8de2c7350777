import { AttacheError } from "@attache/protocol/core";
import { z } from "zod";

export type JsonSchema = Record<string, unknown>;

/** What is wrong with an answer, if anything. */
export type AnswerCheck = (answer: unknown) => string | undefined;

const orNull = (schema: unknown) => ({ anyOf: [schema, { type: "null" }] });

/** A `response_format` for `{quote, answer}`. The quote is first, so that the answer rests on it. */
export function replyFormat(schema: JsonSchema = { type: "string" }): object {
  let strict = true;
  // Providers enforce only closed objects, and OpenAI only those whose fields are all required.
  const closed = JSON.parse(JSON.stringify(schema), (_key, value) => {
    if (![value?.type].flat().includes("object")) return value;
    const fields = Object.keys(value.properties ?? {});
    const isOpen = fields.length === 0 || Boolean(value.additionalProperties);
    if (isOpen || !fields.every((field) => value.required?.includes?.(field))) strict = false;
    return isOpen ? value : { ...value, additionalProperties: false };
  });
  // References start from the root, which the answer's schema no longer is.
  const { $schema: _dialect, $id: _id, $defs, definitions, ...answer } = closed;
  const reply = {
    type: "object",
    properties: { quote: orNull({ type: "string" }), answer: orNull(answer) },
    required: ["quote", "answer"],
    additionalProperties: false,
    ...($defs && { $defs }),
    ...(definitions && { definitions }),
  };
  return { type: "json_schema", json_schema: { name: "reply", schema: reply, strict } };
}

/** Throws `invalid_request` for what is no usable JSON Schema. */
export function createAnswerCheck(schema: JsonSchema | undefined): AnswerCheck {
  if (!schema) return () => undefined;
  const refuse = (fault: string) =>
    new AttacheError("invalid_request", `The schema cannot be used. ${fault}`, { param: "schema" });
  const keywords = ["type", "enum", "const", "anyOf", "oneOf", "allOf", "$ref"];
  if (!keywords.some((keyword) => Object.hasOwn(Object(schema), keyword))) {
    throw refuse('It must be a JSON Schema with a type, such as {"type": "number"}.');
  }
  try {
    const defaultTarget = schema.definitions ? "draft-7" : "draft-2020-12";
    const validator = z.fromJSONSchema(schema, { defaultTarget });
    return (answer) => {
      const issue = validator.safeParse(answer).error?.issues[0];
      return issue && `${["answer", ...issue.path].join(".")}: ${issue.message}`;
    };
  } catch (cause) {
    throw refuse((cause as Error).message);
  }
}
