import type { AskOptions, Options, Rows, Target, UpstreamInfo } from "@attache/client";
import { freeName } from "../controls/chosen-files.ts";
import { draftOf, type QuestionDraft, questionsOf } from "../questions/question-draft.ts";
import { EXAMPLE_MODELS } from "../targets.ts";

/** What the Ask form holds. */
export interface Inquiry extends Required<Pick<Options, "ocr" | "pictures">> {
  files: File[];
  rows: Rows;
  questions: QuestionDraft[];
  model: string;
  /** Only for batch files: an upstream has its own. */
  target: Target;
  name: string;
  system: string;
  password: string;
  maxTokens: string;
  window: string;
}

export type Upload = [path: string, file: File];

export const EMPTY_INQUIRY: Inquiry = {
  files: [],
  rows: "files",
  questions: [draftOf()],
  model: "",
  target: "openai",
  name: "",
  system: "",
  password: "",
  maxTokens: "",
  window: "",
  ocr: "auto",
  pictures: "note",
};

/** A row is named after its file, so a second of one name is given a number. */
export function withFiles(files: File[], added: File[]): File[] {
  const names = new Set(files.map(({ name }) => name));
  const renamed = added.map((file) => {
    const name = freeName(file.name, (each) => names.has(each));
    names.add(name);
    return name === file.name ? file : new File([file], name);
  });
  return [...files, ...renamed];
}

/** Where rows are folders and one folder holds everything, the rows are the folders within it. */
export function uploadsOf({ files, rows }: Pick<Inquiry, "files" | "rows">): Upload[] {
  const top = /^[^/]+\//.exec(files[0]?.name ?? "")?.[0] ?? "";
  const inner = files.map(({ name }) => name.slice(top.length));
  const isWrapper =
    rows === "folders" &&
    files.every(({ name }) => name.startsWith(top)) &&
    inner.some((path) => /\/|\.zip$/i.test(path));
  return files.map((file) => [isWrapper ? file.name.slice(top.length) : file.name, file]);
}

export function askOptionsOf(inquiry: Inquiry, upstream: UpstreamInfo): AskOptions {
  const { questions, rows, target, name, system, password, ocr, pictures } = inquiry;
  const usualModel = upstream.configured ? upstream.models[0] : EXAMPLE_MODELS[target];
  return {
    questions: questionsOf(questions),
    rows,
    keep_files: true,
    model: inquiry.model.trim() || (usualModel ?? ""),
    target: upstream.configured ? undefined : target,
    name: name.trim(),
    system: system.trim(),
    password,
    max_tokens: Number(inquiry.maxTokens) || undefined,
    options: { ocr, pictures, context_window: Number(inquiry.window) || undefined },
  };
}
