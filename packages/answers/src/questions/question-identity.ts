import type { Question } from "@attache/protocol";
import { digestOf } from "../digest-of.ts";

/** Equal for questions that ask the same, whatever their names. */
export function questionIdentity(given: Question): string {
  const { question, type = "text", unit, choices, fields, schema } = given;
  const ofFields = fields?.map((each) => [each.name, each.type ?? "text", each.unit, each.choices]);
  return digestOf([question.replace(/\s+/g, " "), type, unit, choices, ofFields, schema]);
}
