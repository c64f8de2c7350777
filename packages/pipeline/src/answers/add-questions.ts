import {
  groupRows,
  type Inquiry,
  type JsonSchema,
  nameOf,
  probeEndpoint,
  readQuestions,
  upstreamEndpoint,
} from "@attache/answers";
import { readRequest } from "@attache/converter";
import { windowFor } from "@attache/models";
import { AttacheError, type Question, type QuestionForm, tooLarge } from "@attache/protocol";
import { exportBodyOf } from "../batches/export-requests.ts";
import {
  type FilesAndQuestions,
  LISTED_FILES,
  listedName,
  type OpenDraft,
} from "../batches/submission.ts";
import type { Context } from "../context.ts";
import type { FormSettings } from "../records/asked.ts";
import { required } from "../records/records.ts";
import { addFiles } from "./add-files.ts";
import { plannerOf } from "./ask-questions.ts";
import { carryAnswers } from "./carry-answers.ts";
import { openEarlierBatch } from "./earlier-batch.ts";

export interface QuestionsFile {
  bytes: Buffer;
  filename?: string;
}

/** The question form, whose `questions` may be a file. */
export type SentForm = Omit<QuestionForm, "questions"> & { questions?: QuestionsFile };

const missing = (param: string, message: string) =>
  new AttacheError("invalid_request", message, { param });

export function readQuestionsFile(
  { pool }: Context,
  { bytes, filename }: QuestionsFile,
  schema?: JsonSchema,
): Promise<Question[]> {
  return readQuestions(bytes, { filename, schema, readWorkbook: () => pool.readCells({ bytes }) });
}

/** What the form asks, fitted to the upstream's window. Throws if it can make no valid request. */
async function inquiryOf(
  context: Context,
  form: FormSettings,
  questions: Question[],
): Promise<Inquiry> {
  const { upstream } = context.settings;
  const { system, max_tokens: maxTokens, questions_per_call: questionsPerCall } = form;
  const options = form.export
    ? { ...form.options }
    : { context_window: "auto" as const, ...form.options };
  let { target } = form;
  if (upstream && !target && !form.export) {
    const endpoint = upstreamEndpoint(upstream, form.model);
    target = endpoint.target;
    options.context_window = windowFor(await probeEndpoint(endpoint), options.context_window);
  }
  const read = readRequest({
    model: form.model,
    target,
    messages: [{ role: "user", content: "?" }],
  });
  const model = read.model ?? form.model;
  const inquiry = {
    questions,
    target: read.target,
    model,
    system,
    maxTokens,
    questionsPerCall,
    options,
  };
  if (!form.export) plannerOf(context, inquiry);
  return inquiry;
}

/** Fills a new batch with files and questions, which may start from an earlier one. */
export async function addQuestions(
  context: Context,
  { newBatch, intake, settings }: OpenDraft,
  sent: SentForm,
): Promise<FilesAndQuestions> {
  const { limits } = context.settings;
  const { questions: file, from, name, password, encoding, file_settings, ...said } = sent;
  const earlier =
    from === undefined ? undefined : await openEarlierBatch(context, newBatch.owner.tenant, from);
  const inherited = earlier?.asked.form;
  const model = said.model ?? inherited?.model;
  if (!model) throw missing("model", "model: name the model that is to answer.");
  const form: FormSettings = {
    ...inherited,
    ...said,
    model,
    target:
      said.target ?? settings.target ?? (model === inherited?.model ? inherited.target : undefined),
    options: { ...inherited?.options, ...settings.options, ...said.options },
  };
  const listed = earlier?.asked.inquiry.questions ?? [];
  const questions = await (file
    ? readQuestionsFile(context, file, form.schema)
    : readQuestions(listed, { schema: said.schema }));
  const inquiry = await inquiryOf(context, form, questions);
  const { options } = readRequest(exportBodyOf({ form, inquiry }, [], required(questions[0])));

  const openings = { password, encoding, file_settings };
  const keepsFiles = form.keep_files ?? false;
  const { files, unchanged } = await addFiles(context, {
    newBatch,
    intake,
    earlier,
    openings,
    options,
    keepsFiles,
  });
  if (files.length === 0) throw missing("files", "Add at least one file.");
  const rows = groupRows(files, form.rows);
  const requests = rows.length * questions.length;
  if (Math.max(requests, files.length) > limits.batchRequests)
    throw tooLarge("The number of rows times that of questions", "batchRequests", limits);
  const asked = { form, inquiry, files, rows };
  await context.records.write(newBatch.keys.asked, asked, { synced: true });
  if (earlier) await carryAnswers(context, earlier, { keys: newBatch.keys, asked, unchanged });

  const first_files = files.slice(0, LISTED_FILES).map(({ path }) => path);
  const counts = { files: files.length, rows: rows.length, questions: questions.length };
  return {
    name: name ?? settings.name ?? earlier?.record.name,
    firstFiles: first_files.map(nameOf).map(listedName),
    requests,
    asked: { model: inquiry.model, ...counts, first_files, from_batch: from },
    meaning: [form, questions, from, openings],
  };
}
