import {
  answerFeedSchema,
  answerProgressSchema,
  answerSchema,
  attachmentReportSchema,
  batchExportSchema,
  batchFileSchema,
  batchLineSchema,
  batchListSchema,
  batchQuestionsSchema,
  batchResultSchema,
  batchSchema,
  batchSettingsSchema,
  cacheControlSchema,
  chatRequestSchema,
  contentPartSchema,
  errorBodySchema,
  errorInfoSchema,
  estimateSchema,
  evidenceSchema,
  exportFileSchema,
  fileObjectSchema,
  filePartSchema,
  functionToolSchema,
  imagePartSchema,
  inputFilePartSchema,
  messageSchema,
  optionsSchema,
  parsedFileSchema,
  plainAnswerSchema,
  preparedRequestSchema,
  questionListSchema,
  questionSchema,
  refusalPartSchema,
  reviewChangeSchema,
  runSettingsSchema,
  sentCallsSchema,
  targetSchema,
  textPartSchema,
  toolCallSchema,
  upstreamInfoSchema,
  usageSchema,
  warningSchema,
} from "@attache/protocol";
import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

// The server reads `body` later, so that an invalid one fails alone.
const batchLine = batchLineSchema.extend({ body: chatRequestSchema });

const SCHEMAS = {
  ChatRequest: chatRequestSchema,
  Message: messageSchema,
  ContentPart: contentPartSchema,
  TextPart: textPartSchema,
  ImagePart: imagePartSchema,
  FilePart: filePartSchema,
  InputFilePart: inputFilePartSchema,
  RefusalPart: refusalPartSchema,
  FileObject: fileObjectSchema,
  CacheControl: cacheControlSchema,
  FunctionTool: functionToolSchema,
  ToolCall: toolCallSchema,
  Target: targetSchema,
  Options: optionsSchema,
  PreparedRequest: preparedRequestSchema,
  AttachmentReport: attachmentReportSchema,
  Warning: warningSchema,
  ParseRequest: fileObjectSchema.safeExtend({ options: optionsSchema.optional() }),
  ParsedFile: parsedFileSchema,
  BatchRequest: batchSettingsSchema.extend({ requests: z.array(batchLine).min(1) }),
  BatchLine: batchLine,
  Batch: batchSchema,
  BatchList: batchListSchema,
  BatchResult: batchResultSchema,
  BatchExport: batchExportSchema,
  ExportFile: exportFileSchema,
  BatchEvent: z.object({
    type: z.enum(["batch.completed", "batch.cancelled"]),
    timestamp: z.string().describe("ISO 8601."),
    data: batchSchema,
  }),
  Answer: answerSchema,
  PlainAnswer: plainAnswerSchema,
  AnswerLine: z.union([answerSchema, plainAnswerSchema]),
  AnswerFeed: answerFeedSchema,
  AnswerProgress: answerProgressSchema,
  Question: questionSchema,
  QuestionList: questionListSchema,
  Evidence: evidenceSchema,
  ReviewChange: reviewChangeSchema,
  RunSettings: runSettingsSchema,
  SentCalls: sentCallsSchema,
  Usage: usageSchema,
  Estimate: estimateSchema,
  BatchQuestions: batchQuestionsSchema,
  BatchFile: batchFileSchema,
  UpstreamInfo: upstreamInfoSchema,
  ErrorInfo: errorInfoSchema,
  Error: errorBodySchema,
};

export type SchemaName = keyof typeof SCHEMAS;

const uri = (name: string) => `#/components/schemas/${name}`;

/** Drops what zod adds to every integer and record, which tells a reader nothing. */
function tidy({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (JSON.stringify(jsonSchema.propertyNames) === '{"type":"string"}') {
    delete jsonSchema.propertyNames;
  }
  if (JSON.stringify(jsonSchema.additionalProperties) === "{}") {
    jsonSchema.additionalProperties = true;
  }
}

// As input, an answer's objects stay open, so that a new field breaks no generated client.
const SETTINGS = { io: "input", override: tidy } as const;

export function schemaRef(name: SchemaName): JsonSchema {
  return { $ref: uri(name) };
}

/** A schema that is written out where it is used. */
export function inlineSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...written } = z.toJSONSchema(schema, SETTINGS);
  return written;
}

export function componentSchemas(): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SCHEMAS)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { ...SETTINGS, uri });
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { $schema: _dialect, $id: _id, ...written }]) => [
      name,
      { title: name, ...written },
    ]),
  );
}
