import type { AskOptions, Options, Target, UpstreamInfo } from "@attache/client";
import { freeName } from "../controls/chosen-files.ts";
import { EXAMPLE_MODELS } from "../targets.ts";

/** What the Ask form holds. */
export interface Inquiry extends Required<Pick<Options, "ocr" | "pictures">> {
  files: File[];
  questions: string;
  model: string;
  /** Only for batch files: an upstream has its own. */
  target: Target;
  name: string;
  system: string;
  password: string;
}

export const EMPTY_INQUIRY: Inquiry = {
  files: [],
  questions: "",
  model: "",
  target: "openai",
  name: "",
  system: "",
  password: "",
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

export function askOptionsOf(inquiry: Inquiry, upstream: UpstreamInfo): AskOptions {
  const { questions, target, name, system, password, ocr, pictures } = inquiry;
  const usualModel = upstream.configured ? upstream.models[0] : EXAMPLE_MODELS[target];
  return {
    questions,
    model: inquiry.model.trim() || (usualModel ?? ""),
    target: upstream.configured ? undefined : target,
    name: name.trim(),
    system: system.trim(),
    password,
    options: { ocr, pictures },
  };
}
