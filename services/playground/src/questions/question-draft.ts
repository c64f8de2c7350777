import type { Field, Question } from "@attache/protocol";
import { linesOf } from "../format.ts";
import type { ColumnType } from "./question-types.ts";

/** A field of records as it is being typed. */
export interface FieldDraft {
  key: number;
  name: string;
  /** Absent until one is chosen, so that an untouched question goes back as it came. */
  type?: ColumnType;
  unit: string;
  /** One a line. */
  choices: string;
}

export interface QuestionDraft extends FieldDraft {
  question: string;
  fields: FieldDraft[];
  schema: string;
}

let lastKey = 0;

export function fieldDraftOf(field: Partial<Omit<Question, "question">> = {}): FieldDraft {
  const { name = "", type, unit = "", choices = [] } = field;
  return { key: ++lastKey, name, type, unit, choices: choices.join("\n") };
}

export function draftOf(given: Question = { question: "" }): QuestionDraft {
  const { question, fields = [{}], schema } = given;
  return {
    ...fieldDraftOf(given),
    ...(schema && { type: "schema" }),
    question,
    fields: fields.map(fieldDraftOf),
    schema: schema ? JSON.stringify(schema, null, 2) : "",
  };
}

/** What was typed for another type stays in the draft, and is left out here. */
function typingOf({
  type,
  unit,
  choices,
}: FieldDraft): Pick<Question, "type" | "unit" | "choices"> {
  return {
    ...(type && type !== "schema" && { type }),
    ...(type === "number" && unit.trim() && { unit: unit.trim() }),
    ...(type === "choice" && { choices: linesOf(choices) }),
  };
}

function schemaOf({ question, schema }: QuestionDraft): Question["schema"] {
  try {
    return JSON.parse(schema);
  } catch (error) {
    throw new Error(`The schema of “${question}” is not JSON. ${(error as Error).message}`);
  }
}

function questionOf(draft: QuestionDraft): Question {
  const { name, question, type, fields } = draft;
  const fieldOf = (field: FieldDraft) => ({ name: field.name.trim(), ...typingOf(field) }) as Field;
  return {
    ...(name.trim() && { name: name.trim() }),
    question: question.trim(),
    ...typingOf(draft),
    ...(type === "records" && { fields: fields.map(fieldOf) }),
    ...(type === "schema" && { schema: schemaOf(draft) }),
  };
}

/** Equal for two drafts that ask the same thing, whatever their columns are called. */
function meaningOf(draft: QuestionDraft): string {
  const { question, type, fields, schema } = draft;
  const typing = (each: FieldDraft) => typingOf({ ...each, type: each.type ?? "text" });
  return JSON.stringify([
    question.trim().replace(/\s+/g, " ").toLowerCase(),
    typing(draft),
    type === "records" && fields.map((field) => [field.name.trim(), typing(field)]),
    type === "schema" && schema,
  ]);
}

/** For each draft, the index of an earlier one that it repeats. */
export function repeatsIn(drafts: QuestionDraft[]): (number | undefined)[] {
  const meanings = drafts.map(meaningOf);
  return meanings.map((meaning, at) => {
    const first = meanings.indexOf(meaning);
    return first < at && drafts[at]?.question.trim() ? first : undefined;
  });
}

export const isBlank = ({ name, question }: QuestionDraft): boolean => !(name + question).trim();

/** The questions to ask, each once. */
export function questionsOf(drafts: QuestionDraft[]): Question[] {
  const repeats = repeatsIn(drafts);
  return drafts.filter((each, at) => !isBlank(each) && repeats[at] === undefined).map(questionOf);
}

/** Adds those that are not there yet, and keeps whatever was typed. */
export function withQuestions(drafts: QuestionDraft[], added: Question[]): QuestionDraft[] {
  const typed = drafts.filter((each) => !isBlank(each));
  const all = [...typed, ...added.map(draftOf)];
  const repeats = repeatsIn(all);
  return all.filter((_, at) => at < typed.length || repeats[at] === undefined);
}
