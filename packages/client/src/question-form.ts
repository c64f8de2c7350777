import type { QuestionForm } from "@attache/protocol";
import { type Field, multipartBody, type Uploads } from "./multipart-body.ts";
import type { RequestBody } from "./request-body.ts";

export interface Questions extends Omit<QuestionForm, "questions"> {
  /** A list, or a text with one a line. */
  questions: string | readonly string[];
}

export function questionForm({ questions, ...rest }: Questions, files: Uploads): RequestBody {
  const lines =
    typeof questions === "string"
      ? [questions]
      : questions.map((each) => each.replace(/[\r\n]+/g, " "));
  const fields = Object.entries({ ...rest, questions: lines.join("\n") })
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]): Field => [name, typeof value === "string" ? value : JSON.stringify(value)],
    );
  return multipartBody(fields, files);
}
