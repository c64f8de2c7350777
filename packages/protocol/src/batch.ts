import { z } from "zod";
import { answerProgressSchema, estimateSchema } from "./answers.ts";
import { optionsSchema, targetSchema } from "./options.ts";
import {
  errorInfoSchema,
  type PreparedRequest,
  preparedRequestSchema,
  warningSchema,
} from "./prepared.ts";
import { countsSchema, questionFormSchema, questionSummarySchema } from "./question-batch.ts";

/** What a batch says besides its requests. A request's own `target` and `options` win. */
export const batchSettingsSchema = z.strictObject({
  name: questionFormSchema.shape.name,
  target: targetSchema.optional(),
  options: optionsSchema.optional(),
  webhook_url: z.string().max(8192).optional(),
  metadata: z
    .record(z.string(), z.unknown())
    .refine((value) => JSON.stringify(value).length <= 16_384, "must be at most 16 KB as JSON")
    .nullish(),
});
export type BatchSettings = z.infer<typeof batchSettingsSchema>;

/** Loose, because an OpenAI batch line also carries `method` and `url`. */
export const batchLineSchema = z.looseObject({
  custom_id: z.string().min(1).max(512),
  body: z.unknown().optional().describe("A request, as `/v1/prepare` takes it."),
});

export const batchSchema = z.object({
  id: z.string(),
  name: questionFormSchema.shape.name,
  first_files: z.array(z.string()).describe("The names of its first three files."),
  status: z.enum(["processing", "completed", "cancelled"]),
  created_at: z.int().describe("Unix seconds."),
  expires_at: z.int().describe("Unix seconds. A review puts it off."),
  retry_of: z.string().optional().describe("The batch whose failures it retries."),
  max_cost: z.number().optional().describe("The limit of its runs, in US dollars."),
  requests: countsSchema,
  attachments: countsSchema.describe("Distinct by URL or bytes, and parse options."),
  input_tokens: z.int().describe("The sum over the requests that have succeeded."),
  truncated_requests: z.int().describe("Succeeded requests in which a file was cut."),
  warnings: z.array(warningSchema).describe("Found when the batch was submitted."),
  metadata: z.record(z.string(), z.unknown()).nullable(),
  asked: questionSummarySchema.optional().describe("For a batch from the question form."),
  answers: answerProgressSchema.optional().describe("Once the batch has been run."),
  webhook_secret: z
    .string()
    .optional()
    .describe("Signs this batch's webhook. Only on submission, and only if the operator set none."),
});
export type Batch = z.infer<typeof batchSchema>;

export const batchListSchema = z.object({
  data: z.array(batchSchema).describe("Newest first."),
  has_more: z.boolean(),
  last_id: z.string().nullable().describe("Pass it as `after` for the next page."),
});
export type BatchList = z.infer<typeof batchListSchema>;

export const batchResultSchema = z.discriminatedUnion("status", [
  preparedRequestSchema.extend({ custom_id: z.string(), status: z.literal("succeeded") }),
  z.object({ custom_id: z.string(), status: z.literal("failed"), error: errorInfoSchema }),
]);
export type BatchResult =
  | (PreparedRequest & { custom_id: string; status: "succeeded" })
  | Extract<z.infer<typeof batchResultSchema>, { status: "failed" }>;

export const exportFileSchema = z.object({
  name: z.string(),
  url: z.string().describe("Where to download it, relative to the server."),
  requests: z.int(),
  bytes: z.int(),
  input_tokens: z.int(),
  target: targetSchema,
  model: z.string().nullable().describe("Null when the file mixes models, or names none."),
  notes: z.array(z.string()).optional().describe("What the provider needs besides the file."),
});
export type ExportFile = z.infer<typeof exportFileSchema>;

export const batchExportSchema = z.object({
  files: z.array(exportFileSchema),
  skipped: z
    .array(z.object({ custom_id: z.string(), reason: z.string() }))
    .describe("Succeeded requests that the provider's batch service would refuse."),
  collect: z
    .array(exportFileSchema.pick({ name: true, url: true }))
    .optional()
    .describe("Of a question batch: what `attache collect` needs beside the provider's results."),
  cost: estimateSchema.shape.cost.optional().describe("Of a question batch, at batch prices."),
});
export type BatchExport = z.infer<typeof batchExportSchema>;

export const listQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(20),
  after: z.string().optional().describe("The `last_id` of the page before."),
});

export const resultsQuerySchema = z.object({
  status: z.enum(["succeeded", "failed"]).optional().describe("Only results with this status."),
  omit: z.literal("request").optional().describe("Leave each `request` empty, for a quick review."),
  custom_id: z.string().optional().describe("Only the result of this request."),
  offset: z.coerce.number().int().min(0).optional().describe("How many results to pass over."),
  limit: z.coerce.number().int().min(1).optional().describe("The most results to give."),
});

export const exportQuerySchema = z.object({
  max_bytes: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe("Split below the provider's limit."),
  max_requests: z.coerce.number().int().min(1).optional().describe("The same, by count."),
});
