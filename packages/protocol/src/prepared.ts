import { z } from "zod";
import { type ErrorCode, STATUS_BY_CODE } from "./errors.ts";
import { targetSchema } from "./options.ts";

export const warningSchema = z.object({
  code: z.string(),
  message: z.string(),
  param: z.string().optional(),
});

export const errorInfoSchema = z.object({
  type: z.string(),
  code: z.enum(Object.keys(STATUS_BY_CODE) as ErrorCode[]),
  message: z.string().describe("The cause and the remedy."),
  param: z.string().nullable().describe("The path of the input at fault."),
});

export const errorBodySchema = z.object({
  error: errorInfoSchema.extend({ request_id: z.string() }),
});

export const locationSchema = z
  .object({
    file: z.string().describe("The path inside an archive or email."),
    page: z.int(),
    end_page: z.int().describe("Where the text runs over several pages."),
    slide: z.int(),
    sheet: z.string(),
    cells: z.string().describe("Such as `A2:F40`."),
    headings: z.array(z.string()).describe("The headings above it, outermost first."),
    boxes: z
      .array(
        z.object({
          page: z.int(),
          x: z.number(),
          y: z.number(),
          width: z.number(),
          height: z.number(),
        }),
      )
      .describe(
        "In a PDF or a scan: around the paragraphs or table rows concerned, in shares of the page from its top left.",
      ),
  })
  .partial()
  .describe("Where text stands in a file, with whichever fields apply.");

export const attachmentReportSchema = z.object({
  param: z.string().describe("Where the file stands in the request."),
  filename: z.string(),
  format: z.string().nullable().describe("Null when the file could not be read."),
  bytes: z.int().nullable().describe("Null when the file could not be downloaded."),
  sha256: z.string().nullable(),
  status: z.enum(["ok", "truncated", "failed"]),
  cached: z.boolean(),
  tokens: z.int(),
  warnings: z.array(warningSchema),
  encoding: z.string().optional().describe("The character encoding used for a text format."),
  ocr: z
    .array(
      z.object({
        file: locationSchema.shape.file,
        page: z.int(),
        confidence: z.number(),
        languages: z.array(z.string()).optional(),
        picture: z.boolean().optional(),
      }),
    )
    .optional()
    .describe("The pages read by OCR, and the pictures on pages, with a confidence from 0 to 1."),
  kept: z
    .array(locationSchema)
    .optional()
    .describe("What `relevant` kept of the file, or what one part of a `split` holds."),
  error: errorInfoSchema.optional(),
});
export type AttachmentReport = z.infer<typeof attachmentReportSchema>;

const chunkSchema = z.object({
  text: z.string().describe("Markdown, without markers."),
  tokens: z.int().describe("The exact o200k count of `text`."),
  location: locationSchema,
});
export type Chunk = z.infer<typeof chunkSchema>;

export const parsedFileSchema = attachmentReportSchema.extend({
  sections: z
    .array(
      z.object({
        kind: z.enum(["page", "slide", "sheet", "body"]),
        number: z.int().optional(),
        name: z.string().optional(),
        file: locationSchema.shape.file,
        tokens: z.int(),
      }),
    )
    .describe("The file's sections, with the tokens of each before any cut."),
  text: z.string().describe("Markdown, with section markers and no wrapper."),
  chunks: z.array(chunkSchema).optional().describe("With `chunk_tokens`: the text in pieces."),
  document: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("With `document`: every section's Markdown and the index of its blocks."),
});
export type ParsedFile = z.infer<typeof parsedFileSchema>;

const requestSchema = z.record(z.string(), z.unknown());

const preparedPartSchema = z.object({
  request: requestSchema.describe("The body to POST to the provider."),
  attachments: z.array(attachmentReportSchema),
  input_tokens: z.int(),
});
export type PreparedPart = z.infer<typeof preparedPartSchema>;

export const preparedRequestSchema = z.object({
  target: targetSchema,
  model: z.string().nullable(),
  request: requestSchema
    .optional()
    .describe("The body to POST to the provider. Absent only where there are `parts`."),
  parts: z
    .array(preparedPartSchema)
    .optional()
    .describe('With `overflow: "split"`, in place of a `request` that would not fit.'),
  attachments: z.array(attachmentReportSchema),
  warnings: z.array(warningSchema),
  input_tokens: z.int(),
});
export type PreparedRequest = z.infer<typeof preparedRequestSchema> & {
  /** Always there, unless you ask for `overflow: "split"`: then look for `parts` first. */
  request: PreparedPart["request"];
};
