import type { Question } from "@attache/protocol";
import { once } from "../maps.ts";
import type { JsonSchema } from "./answer-schema.ts";

/** For a question whose answer has items: the question as it stands for each one. */
export const itemQuestionOf = once((question: Question): Question | undefined => {
  const { type, schema } = question;
  if (type === "list" || type === "records") return question;
  if (schema?.type !== "array" || !Object(schema.items).type) return undefined;
  const { $defs, definitions } = schema;
  const shared = { ...Object($defs && { $defs }), ...Object(definitions && { definitions }) };
  return { ...question, schema: { ...(schema.items as JsonSchema), ...shared } };
});
