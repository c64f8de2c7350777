import { z } from "zod";
import { invalid } from "../faults.ts";
import { once } from "../maps.ts";

export type JsonSchema = Record<string, unknown>;

/** What is wrong with an answer, if anything. */
export type Validator = (answer: unknown) => string | undefined;

const KEYWORDS = ["type", "enum", "const", "anyOf", "oneOf", "allOf", "$ref"];

const refuse = (fault: string) => invalid(`The schema cannot be used. ${fault}`, "schema");

/** Throws `invalid_request` for what is no usable JSON Schema. */
export const validatorOf = once((schema: JsonSchema): Validator => {
  if (!KEYWORDS.some((keyword) => Object.hasOwn(Object(schema), keyword)))
    throw refuse('It must be a JSON Schema with a type, such as {"type": "number"}.');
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
});
