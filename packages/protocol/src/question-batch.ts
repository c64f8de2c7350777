import { z } from "zod";
import { optionsSchema, targetSchema } from "./options.ts";
import { errorInfoSchema, locationSchema, warningSchema } from "./prepared.ts";
import { questionSchema, rowsSchema } from "./question.ts";

export const countsSchema = z.object({
  total: z.int(),
  pending: z.int(),
  succeeded: z.int(),
  failed: z.int(),
});
export type Counts = z.infer<typeof countsSchema>;

const count = z.coerce.number().int().positive();
const openingSchema = z.strictObject({
  password: z.string().optional().describe("Opens the encrypted files."),
  encoding: z.string().optional().describe("Of the text files, such as `windows-1251`."),
});
export type Opening = z.infer<typeof openingSchema>;

/** The fields of the question form, beside its files. */
export const questionFormSchema = z.strictObject({
  questions: z
    .string()
    .optional()
    .describe("One a line, a JSON list, or a CSV file or workbook. Needed without `from`."),
  model: z.string().trim().min(1).optional().describe("Needed without `from`."),
  from: z
    .string()
    .optional()
    .describe("A batch whose files, settings, answers and reviews this one starts with."),
  rows: rowsSchema.optional(),
  questions_per_call: count.optional().describe("The most questions in one call."),
  keep_files: z
    .union([z.boolean(), z.stringbool()])
    .optional()
    .describe("Keeps the originals until the batch is erased."),
  system: z.string().optional().describe("Goes before Attache's own instructions."),
  schema: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("The JSON Schema of the answers whose questions have no type or schema."),
  name: z.string().max(200).optional().describe("Tells the batch apart in a list."),
  target: targetSchema.optional(),
  options: optionsSchema.optional(),
  max_tokens: count.optional().describe("Most tokens in a reply."),
  export: z
    .strictObject({
      quotes: z.boolean().optional().describe("False asks for free text. Default true."),
      cache_marks: z.enum(["auto", "off", "5m", "30m", "1h", "12h"]).optional(),
    })
    .optional()
    .describe("For a batch that is only exported: it gets no default window or reply limit."),
  ...openingSchema.shape,
  file_settings: z
    .record(z.string(), openingSchema)
    .optional()
    .describe("A `password` or `encoding` for single files, by their paths."),
});
export type QuestionForm = z.infer<typeof questionFormSchema>;

export const questionListSchema = z.object({ questions: z.array(questionSchema) });
export type QuestionList = z.infer<typeof questionListSchema>;

export const questionSummarySchema = z.object({
  model: z.string(),
  files: z.int(),
  rows: z.int(),
  questions: z.int(),
  first_files: z.array(z.string()).describe("Up to three names."),
  reading: countsSchema.describe("How many of its files have been read."),
  from_batch: z.string().optional().describe("The batch that it started from."),
});

const fileStateSchema = z.object({
  status: z.enum(["pending", "read", "failed"]),
  error: errorInfoSchema.optional(),
});
export type FileState = z.infer<typeof fileStateSchema>;

export const batchQuestionsSchema = z.object({
  model: z.string(),
  files: z.array(z.string()).describe("In order. A ZIP's member is `ARCHIVE.zip/PATH`."),
  questions: z.array(z.string()),
  columns: z.array(questionSchema).describe("The questions, with their names and types."),
  rows: z.array(
    z.object({ name: z.string(), files: z.array(z.int()).describe("Indexes into `files`.") }),
  ),
  file_states: z.array(fileStateSchema).describe("One for each of `files`."),
  settings: z
    .object({
      rows: rowsSchema,
      keep_files: z.boolean(),
      questions_per_call: z.int().optional(),
      system: z.string().optional(),
      max_tokens: z.int().optional(),
      target: targetSchema,
      options: optionsSchema,
    })
    .describe("What the form said, or its defaults."),
});
export type BatchQuestions = z.infer<typeof batchQuestionsSchema>;

const tableSchema = z.object({
  start: z.int(),
  end: z.int(),
  header_length: z.int().describe("Of its header and rule. Each further line is one row."),
  cells: z
    .object({
      columns: z.array(z.string()).describe("The first and the last, such as `A` and `F`."),
      row_runs: z
        .array(z.array(z.int()))
        .describe(
          "Pairs: from this row of the table (the header is 0), the sheet's count up from this.",
        ),
    })
    .optional()
    .describe("Its place on its sheet."),
});

export const batchFileSchema = z.object({
  file: z.string(),
  format: z.string(),
  has_original: z.boolean().describe("Whether `/original` gives the file."),
  has_pages: z.boolean().describe("Whether `/pages/{number}` draws its pages."),
  sections: z.array(
    z.object({
      kind: z.enum(["page", "slide", "sheet", "body"]),
      number: z.int().optional(),
      name: z.string().optional(),
      file: locationSchema.shape.file,
      markdown: z.string(),
      tables: z.array(tableSchema),
    }),
  ),
  warnings: z.array(warningSchema),
});
export type BatchFile = z.infer<typeof batchFileSchema>;
