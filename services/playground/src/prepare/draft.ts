import type { ChatRequest, ContentPart, FileObject, Options, Target } from "@attache/client";
import { AttacheError } from "@attache/client";
import { ChangedFileError, freeName } from "../controls/chosen-files.ts";
import { EXAMPLE_MODELS } from "../targets.ts";

export interface Source {
  /** An upload's filename, or a URL. No two sources share one. */
  name: string;
  upload?: File;
  /** One that the server has, so that copied code can fetch it. */
  isSample?: boolean;
  pages?: string;
  sheets?: { all: string[]; picked: string[] };
  password?: string;
  encoding?: string;
}

/** What the form holds. */
export interface Draft {
  sources: Source[];
  question: string;
  target: Target;
  model: string;
  budget: string;
  /** A number, or `auto`. */
  window: string;
  query: string;
  overflow: NonNullable<Options["overflow"]>;
  pictures: NonNullable<Options["pictures"]>;
  ocr: NonNullable<Options["ocr"]>;
  onError: NonNullable<Options["on_error"]>;
}

export const EMPTY_DRAFT: Draft = {
  sources: [],
  question: "",
  target: "openai",
  model: "",
  budget: "",
  window: "",
  query: "",
  overflow: "cut",
  pictures: "note",
  ocr: "auto",
  onError: "fail",
};

/** A request names an upload by its filename, so a second `a.pdf` becomes `a (2).pdf`. */
export function withUploads(sources: Source[], uploads: File[]): Source[] {
  const all = [...sources];
  for (const upload of uploads) {
    const name = freeName(upload.name, (each) => all.some((source) => source.name === each));
    all.push({ name, upload });
  }
  return all;
}

export function withChange(sources: Source[], name: string, change: Partial<Source>): Source[] {
  return sources.map((source) => (source.name === name ? { ...source, ...change } : source));
}

export function fileObjectOf({
  name,
  upload,
  pages,
  sheets,
  password,
  encoding,
}: Source): FileObject {
  const file_url = upload ? `cid:${name}` : name;
  return {
    file_url,
    pages: pages || undefined,
    sheets: sheets?.picked,
    password: password || undefined,
    encoding: encoding?.trim() || undefined,
  };
}

/** The request for a draft, without the options that are at their defaults. Files come first. */
export function requestOf(draft: Draft): ChatRequest {
  const {
    sources,
    question,
    target,
    model,
    budget,
    window,
    query,
    overflow,
    pictures,
    ocr,
    onError,
  } = draft;
  const content: ContentPart[] = sources.map((source) => ({
    type: "file",
    file: fileObjectOf(source),
  }));
  if (question.trim()) content.push({ type: "text", text: question });
  const options: Options = {
    ...(budget && { max_input_tokens: Number(budget) }),
    ...(window && { context_window: Number(window) || ("auto" as const) }),
    ...(overflow !== EMPTY_DRAFT.overflow && { overflow }),
    ...(overflow === "relevant" && query.trim() && { query }),
    ...(pictures !== EMPTY_DRAFT.pictures && { pictures }),
    ...(ocr !== EMPTY_DRAFT.ocr && { ocr }),
    ...(onError !== EMPTY_DRAFT.onError && { on_error: onError }),
  };
  return {
    target,
    model: model.trim() || EXAMPLE_MODELS[target],
    messages: [{ role: "user", content }],
    ...(Object.keys(options).length > 0 && { options }),
  };
}

/** The source that a path into the request leads to. */
export function sourceAt({ sources }: Draft, param: string): Source | undefined {
  return sources.find((_, at) => param.startsWith(`messages[0].content[${at}]`));
}

/** The source that an error is about, if any. */
export function sourceAtFault(draft: Draft, error: Error): Source | undefined {
  const { sources } = draft;
  if (error instanceof ChangedFileError) return sources.find(({ upload }) => upload === error.file);
  if (!(error instanceof AttacheError)) return undefined;
  if (error.param) return sourceAt(draft, error.param);
  return sources.find(({ name }) => error.message.startsWith(`${name}: `));
}
