import type { Question, QuestionForm } from "@attache/protocol";
import { type Field, multipartBody, type Uploads } from "./multipart-body.ts";
import type { RequestBody } from "./request-body.ts";

/** A list, a text with one a line, or a file of questions: text, JSON, CSV or a workbook. */
export type QuestionsInput = string | readonly (string | Question)[] | Blob;

export interface Questions extends Omit<QuestionForm, "questions"> {
  questions?: QuestionsInput;
}

function fieldOf([name, value]: [string, unknown]): Field {
  return [name, typeof value === "string" || value instanceof Blob ? value : JSON.stringify(value)];
}

export function questionForm(form: Questions, files: Uploads): RequestBody {
  const given = Object.entries(form).filter(([, value]) => value !== undefined);
  return multipartBody(given.map(fieldOf), files);
}
