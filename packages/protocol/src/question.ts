import { z } from "zod";

const VALUE_TYPES = ["text", "number", "date", "yes_no", "choice"] as const;
export const QUESTION_TYPES = [...VALUE_TYPES, "list", "records"] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

const words = z.string().trim().min(1);
const unit = words.optional().describe("Of a `number`, such as `USD millions`.");
const choices = z.array(words).min(2).optional().describe("What a `choice` may be.");

const fieldSchema = z.strictObject({
  name: words,
  type: z.enum(VALUE_TYPES).optional().describe("Default `text`."),
  unit,
  choices,
});
export type Field = z.infer<typeof fieldSchema>;

export const questionSchema = z.strictObject({
  name: words.optional().describe("Heads its column. Default: the question."),
  question: words,
  type: z.enum(QUESTION_TYPES).optional().describe("Default `text`."),
  unit,
  choices,
  fields: z.array(fieldSchema).min(1).optional().describe("Of each item of `records`."),
  schema: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("The JSON Schema of the answer, in place of a type."),
});
export type Question = z.infer<typeof questionSchema>;

export const rowsSchema = z
  .enum(["files", "folders", "all"])
  .describe("What one row of the table is: a file, a folder or ZIP, or everything.");
export type Rows = z.infer<typeof rowsSchema>;
