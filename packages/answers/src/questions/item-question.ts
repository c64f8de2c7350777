import type { Question } from "@attache/protocol";
import type { JsonSchema } from "./answer-schema.ts";

const items = new WeakMap<Question, Question>();

/** For a question whose answer has items: the question as it stands for each one. */
export function itemQuestionOf(question: Question): Question | undefined {
  const { type, schema } = question;
  if (type === "list" || type === "records") return question;
  if (schema?.type !== "array" || !Object(schema.items).type) return undefined;
  const { $defs, definitions } = schema;
  const item = items.get(question) ?? {
    ...question,
    schema: {
      ...(schema.items as JsonSchema),
      ...Object($defs && { $defs }),
      ...Object(definitions && { definitions }),
    },
  };
  items.set(question, item);
  return item;
}
