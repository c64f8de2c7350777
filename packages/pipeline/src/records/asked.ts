import type { Inquiry, Row } from "@attache/answers";
import type { ErrorInfo, QuestionForm } from "@attache/protocol";

/** Where a file's attachment lies. In format 2, a file whose request was invalid had none. */
export type FilePlace = { group: number; attachment: string } | { error: ErrorInfo };
export type AskedFile = { path: string } & FilePlace;

/** The fields of the question form that a later batch inherits. None is secret. */
export type FormSettings = Omit<
  QuestionForm,
  "questions" | "from" | "name" | "password" | "encoding" | "file_settings"
> & { model: string };

/** What a batch from the question form asks, and of which files. It never changes. */
export interface Asked {
  form: FormSettings;
  /** The form, with what the upstream said of its model. */
  inquiry: Inquiry;
  files: AskedFile[];
  rows: Row[];
}
