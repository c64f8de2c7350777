import { chooseEndpoint, FolderRun, readQuestions } from "@attache/answers";
import {
  type Answer,
  AttacheError,
  optionsSchema,
  questionFormSchema,
  rowsSchema,
  validate,
} from "@attache/protocol";
import { type Environment, readSettings } from "@attache/runtime/settings";
import type { AskOptions, AskResult } from "./ask-options.ts";
import type { Backend, Upload } from "./backend.ts";
import { scratchFolder } from "./scratch-folder.ts";
import { type NamedUpload, sourceFileOf, unpacked } from "./source-file.ts";

/** The library's `ask`. `uploads` are its files, already checked. */
export async function askWith(
  backend: Backend,
  environment: Environment,
  uploads: Map<string, Upload>,
  given: AskOptions,
): Promise<AskResult> {
  const { system, schema, maxTokens, via, concurrency, maxCost, askAgain, signal } = given;
  if (!Array.isArray(given.questions))
    throw new AttacheError("invalid_request", "Give a list of questions.", { param: "questions" });
  const questions = await readQuestions(given.questions, { schema });
  const rows = validate(rowsSchema.optional(), given.rows, ["rows"]);
  const perCall = questionFormSchema.shape.questions_per_call;
  const questionsPerCall = validate(perCall, given.questionsPerCall, ["questionsPerCall"]);
  const options = validate(optionsSchema, given.options ?? {}, ["options"]);
  const passwords = [...(given.passwords ?? [])];
  const { limits } = readSettings(environment);
  const lists: NamedUpload[][] = [];
  for (const [path, content] of uploads) {
    const file = { path, upload: () => content };
    lists.push(await unpacked(file, async () => content as Blob, passwords, limits));
  }
  const reading = { backend, options, passwords, passwordSource: "`passwords`", signal };
  const folder = scratchFolder(given.folder);
  try {
    const run = await FolderRun.open({
      inquiry: { questions, questionsPerCall, system, maxTokens, options },
      endpoint: chooseEndpoint(given, environment),
      files: lists.flat().map((file) => sourceFileOf(file, reading)),
      tools: backend.tokens,
      folder: folder.path,
      timeoutSeconds: limits.modelSeconds,
      ...{ rows, via, concurrency, maxCost, askAgain, signal },
    });
    const answers: Answer[] = [];
    for await (const answer of run.answers()) answers.push(answer);
    return { answers, usage: run.spending.usage, stopped: run.stopped?.toJSON() };
  } finally {
    folder.remove();
  }
}
