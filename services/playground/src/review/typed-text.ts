import type { Question } from "@attache/client";
import { linesOf } from "../format.ts";
import { typeOf } from "../questions/question-types.ts";

export type Typing = Pick<Question, "type" | "schema" | "unit" | "choices">;

/** A value as a form's field holds it. */
export function toText(value: unknown, typing: Typing): string {
  if (value === null || value === undefined) return "";
  if (typeOf(typing) === "list" && Array.isArray(value)) return value.join("\n");
  const isJson = typeOf(typing) === "schema" || typeof value === "object";
  return isJson ? JSON.stringify(value, null, 2) : String(value);
}

/** The value in a form's field. An empty one says that there is no answer. */
export function fromText(text: string, typing: Typing): unknown {
  if (!text.trim()) return null;
  switch (typeOf(typing)) {
    case "number":
      return Number(text);
    case "yes_no":
      return text === "true";
    case "list":
      return linesOf(text);
    case "schema":
      return JSON.parse(text);
    default:
      return text.trim();
  }
}
