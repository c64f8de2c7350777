import { z } from "zod";
import { errorInfoSchema, locationSchema, warningSchema } from "./prepared.ts";
import { QUESTION_TYPES } from "./question.ts";

export const ANSWER_STATUSES = [
  "verified",
  "unverified",
  "conflict",
  "not_found",
  "not_found_in_excerpt",
  "failed",
] as const;
export type AnswerStatus = (typeof ANSWER_STATUSES)[number];

export const usageSchema = z
  .object({
    calls: z.int(),
    input_tokens: z.int().describe("With those read from and written to a prompt cache."),
    cached_tokens: z.int().describe("Input that was read from a prompt cache."),
    cache_write_tokens: z.int(),
    output_tokens: z.int().describe("With the model's reasoning."),
    cost: z.number().optional().describe("In US dollars, where the price is known."),
  })
  .describe("As the provider counted it.");
export type Usage = z.infer<typeof usageSchema>;

const spansSchema = z
  .array(
    z.object({
      file: z.int().optional().describe("The file's index in the batch, where a row has several."),
      section: z.int(),
      start: z.int(),
      end: z.int(),
    }),
  )
  .describe("The quote's place in the Markdown of the file's sections, in UTF-16 units from 0.");

export const evidenceSchema = z.object({
  quote: z.string().describe("As the model gave it."),
  text: z.string().nullable().describe("The whole sentence or row, as the file has it."),
  location: locationSchema.nullable().describe("Null, like `text`, if the quote was not found."),
  spans: spansSchema.optional(),
  item: z.int().optional().describe("The index, from 0, of its item in a list or records."),
  column: z.string().optional().describe("The heading above a figure in a table."),
  scale: z
    .number()
    .optional()
    .describe(
      "Where an answer is a figure as its table prints it: what the table counts in, such as 1000.",
    ),
  ocr: z.literal(true).optional().describe("OCR read this text."),
});
export type Evidence = z.infer<typeof evidenceSchema>;

const DOUBT_CODES = [
  "no_quote",
  "quote_not_found",
  "quote_struck",
  "quote_too_short",
  "value_not_in_quote",
  "operand_not_in_quote",
  "ambiguous_value",
  "other_column",
  "other_row",
  "in_picture",
  "incomplete",
] as const;

const doubtSchema = z.object({
  code: z.enum(DOUBT_CODES),
  message: z.string(),
  item: evidenceSchema.shape.item,
});
export type Doubt = z.infer<typeof doubtSchema>;

const unreadSchema = z.object({ location: locationSchema, reason: z.string() });
export type Unread = z.infer<typeof unreadSchema>;

const reviewSchema = z.object({
  answer: z.unknown().optional().describe("In place of the model's answer."),
  note: z.string().optional(),
  confirmed: z.boolean(),
});
export type Review = z.infer<typeof reviewSchema>;

export const reviewChangeSchema = z
  .strictObject({
    answer: z.unknown().optional().describe("A value of the question's type, or null for none."),
    note: z.string().max(10_000).optional(),
    confirmed: z.boolean().optional(),
  })
  .describe("A field that is left out stays as it is.");
export type ReviewChange = z.infer<typeof reviewChangeSchema>;

const findingSchema = z.object({
  answer: z.unknown().describe("A value of the question's type. Null when there is none."),
  quote: z.string().nullable().describe("That of the first evidence."),
  location: locationSchema.nullable().describe("That of the first evidence."),
  spans: spansSchema.optional(),
  evidence: z.array(evidenceSchema).optional().describe("One for each quote."),
  formula: z.string().optional().describe("Attache evaluated it, and the result is the answer."),
  doubts: z.array(doubtSchema).optional().describe("What could not be confirmed."),
});
export type Finding = z.infer<typeof findingSchema>;

export const answerSchema = findingSchema.extend({
  custom_id: z.string().describe("`f00012q0003` is question 3 about row 12."),
  file: z.string().describe("The row: a file's path, or a folder's name."),
  question: z.string(),
  name: z.string().optional().describe("The question's name, if it has one."),
  type: z.enum(QUESTION_TYPES).optional().describe("The question's type, if it has one."),
  model: z.string().optional().describe("The model that was asked."),
  status: z
    .enum(ANSWER_STATUSES)
    .describe("`verified`: each quote is in the file, and bears out the answer's values."),
  suggested: evidenceSchema
    .optional()
    .describe("Where the quotes fail: a passage that holds the answer. It changes no status."),
  unread: z.array(unreadSchema).optional().describe("What the model did not see."),
  candidates: z
    .array(findingSchema)
    .optional()
    .describe("The answers that were set aside, or those of a `conflict`."),
  review: reviewSchema.optional().describe("A person's word."),
  usage: usageSchema.describe("Its share of the calls that asked it."),
  warnings: z.array(warningSchema).optional(),
  error: errorInfoSchema.optional(),
});
export type Answer = z.infer<typeof answerSchema>;

export const plainAnswerSchema = z
  .object({
    custom_id: z.string(),
    status: z.enum(["answered", "failed"]),
    answer: z.string().nullable().describe("The text of the model's reply."),
    response: z.unknown().describe("The provider's body, or a list of them for a split request."),
    usage: usageSchema,
    error: errorInfoSchema.optional(),
  })
  .describe("The reply to a request that is no question about a file.");
export type PlainAnswer = z.infer<typeof plainAnswerSchema>;

export type AnswerLine = Answer | PlainAnswer;

export const answerProgressSchema = z.object({
  status: z
    .enum(["running", "completed", "stopped", "cancelled"])
    .describe("A run that is `stopped` or `cancelled` goes on when it is run again."),
  total: z.int(),
  pending: z.int().describe("0 unless it is running. What was never asked then counts as failed."),
  succeeded: z.int(),
  failed: z.int(),
  not_asked: z.int().describe("Those of `failed` that the run ended without asking."),
  usage: usageSchema,
  cost: z.number().nullable().describe("In US dollars. Null when the price is unknown."),
  error: errorInfoSchema.optional().describe("Why it is `stopped`."),
});
export type AnswerProgress = z.infer<typeof answerProgressSchema>;

export const answerFeedSchema = z.object({
  data: z.array(z.union([answerSchema, plainAnswerSchema])).describe("In the order they came."),
  cursor: z.int().describe("Pass it as `after` for those that come next."),
  has_more: z.boolean().describe("Whether more are there already."),
  answers: answerProgressSchema.nullable().describe("Null before the batch is run."),
});
export type AnswerFeed = z.infer<typeof answerFeedSchema>;

export const answerFeedQuerySchema = z.object({
  after: z.coerce.number().int().min(0).default(0).describe("The `cursor` of the page before."),
});

export const answersQuerySchema = z.object({
  format: z.enum(["jsonl", "xlsx", "csv"]).default("jsonl"),
});
export type AnswersFormat = z.infer<typeof answersQuerySchema>["format"];

export const runSettingsSchema = z.strictObject({
  max_cost: z.coerce
    .number()
    .positive()
    .nullish()
    .describe("Stops before the batch has cost more US dollars. It stays until null lifts it."),
});
export type RunSettings = z.infer<typeof runSettingsSchema>;

export const sentCallsSchema = z.object({
  data: z.array(
    z.object({
      request: z
        .unknown()
        .describe("The body that was sent. Null if it asked a question that was since removed."),
      reply: z.string().nullable().describe("The text of the model's reply."),
      usage: usageSchema,
    }),
  ),
});
export type SentCalls = z.infer<typeof sentCallsSchema>;

const callsEstimateSchema = z.object({
  requests: z.int().describe("Calls to the model, if every long file is read to its end."),
  input_tokens: z.int().describe("By the o200k tokenizer."),
  cost: z
    .object({
      expected: z.number().describe("With short answers, and no gain from a prompt cache."),
      most: z.number().describe("If every answer runs to its limit."),
    })
    .nullable()
    .describe("In US dollars. Null when the model's price is unknown."),
});

export const estimateSchema = callsEstimateSchema.extend({
  cells: z.int().optional().describe("Of a question batch: the cells that a run would ask."),
  deciding: callsEstimateSchema
    .optional()
    .describe("What is added if the parts of every long row disagree on every question."),
  repair: callsEstimateSchema
    .optional()
    .describe("What is added if every reply is unusable, and is asked for once more."),
});
export type Estimate = z.infer<typeof estimateSchema>;

export const upstreamInfoSchema = z.object({
  configured: z.boolean().describe("Whether the operator has set ATTACHE_UPSTREAM_URL."),
  models: z.array(z.string()),
  error: errorInfoSchema.optional().describe("Why its models could not be listed."),
});
export type UpstreamInfo = z.infer<typeof upstreamInfoSchema>;
