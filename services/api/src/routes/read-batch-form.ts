import { isUtf8 } from "node:buffer";
import type { QuestionsFile, SentForm, Submission } from "@attache/pipeline";
import { AttacheError, questionFormSchema, validate } from "@attache/protocol";
import type { Request, Response } from "express";
import type { ApiContext } from "../api-context.ts";
import { type Part, readMultipart } from "../body/read-multipart.ts";
import { readQuery } from "./read-query.ts";

const MOST_FIELDS = 32;
const MOST_QUESTION_BYTES = 1024 * 1024;
/** These may be sent from a file, as `-F questions=@questions.txt` does. */
const FILE_FIELDS = ["questions", "schema"];

type BatchForm = { requests: AsyncIterable<Buffer> } | { questions: SentForm };

function misshapen(): AttacheError {
  return new AttacheError(
    "invalid_request",
    "A multipart batch needs files and either the fields `questions` and `model`, or one `requests` part, as NDJSON. Beside `requests`, other fields go in the query.",
    { param: "requests" },
  );
}

function textOf(field: string, bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  throw new AttacheError("invalid_request", `${field}: save it as UTF-8.`, { param: field });
}

export async function readQuestionsPart({
  filename,
  body,
}: Omit<Part, "field">): Promise<QuestionsFile> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MOST_QUESTION_BYTES)
      throw new AttacheError("too_large", "questions: they may take 1 MiB at most.", {
        param: "questions",
      });
    chunks.push(chunk);
  }
  return { filename, bytes: Buffer.concat(chunks) };
}

/** Stores the files, and returns what is asked of them, which can be read only when all are there. */
export async function readBatchForm(
  { bodies }: ApiContext,
  { request, response }: { request: Request; response: Response },
  submission: Submission,
  stream: AsyncIterable<Buffer>,
): Promise<BatchForm> {
  const fields = new Map<string, string>();
  let questions: QuestionsFile | undefined;
  let readRequests: (() => Promise<AsyncIterable<Buffer>>) | undefined;
  await readMultipart(stream, request.headers, async ({ field, filename, body }) => {
    if (field === "requests") {
      if (readRequests) throw misshapen();
      readRequests = await submission.holdRequests(body);
    } else if (filename !== undefined && (readRequests || !FILE_FIELDS.includes(field))) {
      await submission.addUpload(filename, body);
    } else if (field === "questions") {
      if (questions) throw misshapen();
      questions = await readQuestionsPart({ filename, body });
    } else {
      const value = await bodies.whole(body, "The form", bodies.claim(response));
      if (fields.has(field) || fields.size >= MOST_FIELDS) throw misshapen();
      // Forms send the fields that were left blank, too.
      if (value.length > 0) fields.set(field, textOf(field, value));
    }
  });
  if (readRequests && fields.size === 0 && !questions) return { requests: await readRequests() };
  if (readRequests || !(questions || fields.has("from"))) throw misshapen();
  const form = validate(questionFormSchema, readQuery(Object.fromEntries(fields)));
  const isBlank = questions?.bytes.length === 0 && form.from !== undefined;
  return { questions: { ...form, questions: isBlank ? undefined : questions } };
}
