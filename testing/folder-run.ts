import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { SourceFile } from "../packages/answers/src/folder/folder-rows.ts";
import { type FolderJob, FolderRun } from "../packages/answers/src/folder/folder-run.ts";
import { chooseEndpoint } from "../packages/answers/src/providers/choose-endpoint.ts";
import type { Answer, Document } from "../packages/protocol/src/index.ts";
import { type StandInOptions, startStandInModel } from "./stand-in-model/start-stand-in-model.ts";

export const QUESTIONS = [
  { question: "What is the notice period?" },
  { question: "Which is the governing law?" },
];

export const tokensOf = (text: string) => Math.ceil(text.length / 4);

export function fileOf(path: string, ...pages: string[]): SourceFile {
  const sections = pages.map((markdown, at) => ({
    kind: "page" as const,
    number: at + 1,
    markdown,
    tokens: tokensOf(markdown),
  }));
  const document: Document = { format: "pdf", sections, warnings: [] };
  const sha256 = createHash("sha256").update(pages.join()).digest("hex");
  return { path, read: async () => ({ document, sha256 }) };
}

export const contract = (path: string, days: number) =>
  fileOf(path, "The governing law is Irish.", `The notice period is ${days} days.`);
export const FILES = [contract("a.pdf", 30), contract("b.pdf", 60)];

type Changes = Partial<Omit<FolderJob, "inquiry">> & { inquiry?: Partial<FolderJob["inquiry"]> };

/** A stand-in model and a folder, in which `ask` runs as often as a test likes. */
export async function setUp(options: StandInOptions = {}, choice = { model: "openai:gpt-5" }) {
  const model = await startStandInModel(options);
  const folder = mkdtempSync(join(tmpdir(), "attache-answers-"));
  onTestFinished(async () => {
    await model.close();
    rmSync(folder, { recursive: true });
  });
  const open = ({ inquiry, ...changes }: Changes = {}) =>
    FolderRun.open({
      inquiry: { questions: QUESTIONS, options: {}, ...inquiry },
      endpoint: chooseEndpoint({ ...choice, baseUrl: model.origin, apiKey: "secret" }, {}),
      files: FILES,
      tools: { count: (texts) => texts.map(tokensOf) },
      folder,
      retryMs: 1,
      ...changes,
    });
  async function ask(changes?: Changes) {
    const run = await open(changes);
    const before = model.calls.length;
    const answers: Answer[] = [];
    for await (const answer of run.answers()) answers.push(answer);
    const values = answers.map(({ answer, error }) => error?.code ?? answer);
    return { run, answers, values, calls: model.calls.slice(before) };
  }
  return { model, folder, open, ask };
}
