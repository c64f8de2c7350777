import {
  cacheMarkOf,
  type Inquiry,
  nameOf,
  Planner,
  probeWindow,
  questionRequest,
  readQuestions,
  replyLimitOf,
  upstreamEndpoint,
} from "@attache/answers";
import { readRequest } from "@attache/converter";
import { createUpstream } from "@attache/models";
import { AttacheError, type QuestionForm, questionIdOf } from "@attache/protocol";
import type { Context } from "../context.ts";

/** What the form asks, fitted to the upstream's window. Throws if it can make no valid request. */
export async function inquiryOf(context: Context, form: QuestionForm): Promise<Inquiry> {
  const { upstream, limits } = context.settings;
  const questions = await readQuestions(form.questions ?? "", { schema: form.schema });
  const options = { context_window: "auto" as number | "auto", ...form.options };
  let { target, model } = form;
  if (!model) throw new AttacheError("invalid_request", "Name a model.", { param: "model" });
  if (upstream && !target) {
    target = upstreamEndpoint(upstream, model).target;
    if (options.context_window === "auto") {
      const told = await probeWindow(createUpstream(upstream), upstream.url, model);
      options.context_window = told ?? "auto";
    }
  }
  const read = readRequest({ model, target, messages: [{ role: "user", content: "?" }] });
  const { system, max_tokens: maxTokens } = form;
  const asked = { questions, system, maxTokens, options };
  const inquiry = { ...asked, target: read.target, model: read.model ?? model };
  return new Planner(inquiry, { ...context.tokens, mostBytes: limits.preparedBytes }).inquiry;
}

/** The batch's lines about one uploaded file. As exported, they read a long file to its end. */
export function linesAbout(
  inquiry: Inquiry,
  file: { index: number; path: string; password?: string },
): { custom_id: string; body: object }[] {
  const { target, model, system, questions, options } = inquiry;
  const mark = cacheMarkOf("auto", questions.length, inquiry);
  const prompt = { system, reply: { target, isEnforced: true }, mark };
  const { path, password } = file;
  const upload = { file_url: `cid:${path}`, filename: nameOf(path), password };
  return questions.map((question, at) => ({
    custom_id: questionIdOf(file.index, at),
    body: {
      target,
      model,
      max_tokens: replyLimitOf(inquiry),
      options: { overflow: "split", ...options },
      ...questionRequest(prompt, [upload], [question]),
    },
  }));
}
