import { type Options, TARGETS, type Target } from "@attache/protocol";
import { UsageError } from "@attache/runtime/usage-error";
import { fieldsOf } from "./local-uploads.ts";

export interface RequestFlags {
  target?: string;
  model?: string;
  maxTokens?: number;
  maxInputTokens?: number;
  maxFileTokens?: number;
  contextWindow?: Options["context_window"];
  overflow?: Options["overflow"];
  query?: string;
  ocr?: Options["ocr"];
  ocrLanguages?: string;
  pictures?: Options["pictures"];
  onError?: Options["on_error"];
  /** Commander makes it `true` unless `--no-cache` is given. */
  cache?: boolean;
}

function given(fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

export function checkTarget(target: string | undefined): Target | undefined {
  if (target === undefined || TARGETS.includes(target as Target))
    return target as Target | undefined;
  throw new UsageError(`--target must be one of ${TARGETS.join(", ")}.`);
}

export function optionsOf(flags: RequestFlags): Options {
  return given({
    max_input_tokens: flags.maxInputTokens,
    max_file_tokens: flags.maxFileTokens,
    context_window: flags.contextWindow,
    overflow: flags.overflow,
    query: flags.query,
    ocr: flags.ocr,
    ocr_languages: flags.ocrLanguages,
    pictures: flags.pictures,
    on_error: flags.onError,
    cache: flags.cache === false ? false : undefined,
  });
}

/** The function that lays the flags over a request. A flag overrules the request's own field. */
export function overlayOf(flags: RequestFlags): (body: unknown) => unknown {
  const { model, maxTokens } = flags;
  const fields = given({ target: checkTarget(flags.target), model });
  const options = optionsOf(flags);
  const hasOptions = Object.keys(options).length > 0;
  return (value) => {
    const own = fieldsOf(value);
    if (!own) return value;
    const body: Record<string, unknown> = { ...own, ...fields };
    if (maxTokens) {
      body[own.max_completion_tokens == null ? "max_tokens" : "max_completion_tokens"] = maxTokens;
    }
    const ownOptions = fieldsOf(own.options ?? {});
    if (hasOptions && ownOptions) body.options = { ...ownOptions, ...options };
    return body;
  };
}
