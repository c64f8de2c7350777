import { cacheMarkOf, nameOf, questionRequest, type Row, replyLimitOf } from "@attache/answers";
import { marksOnlyFields } from "@attache/converter";
import { type Question, questionIdOf } from "@attache/protocol";
import type { Asked } from "../records/asked.ts";
import { required } from "../records/records.ts";

/** What an export's requests say besides their messages. By default, a long row is read to its end. */
export function exportFieldsOf({ form, inquiry }: Pick<Asked, "form" | "inquiry">) {
  const { target, model, options } = inquiry;
  if (form.export)
    return { target: form.target, model: form.model, max_tokens: form.max_tokens, options };
  const max_tokens = replyLimitOf(inquiry);
  return { target, model, max_tokens, options: { overflow: "split" as const, ...options } };
}

/** The export's request for one question about the files with these names. */
export function exportBodyOf(
  asked: Pick<Asked, "form" | "inquiry">,
  names: string[],
  question: Question,
): object {
  const { target, system, questions } = asked.inquiry;
  const { quotes = true, cache_marks = "auto" } = asked.form.export ?? {};
  // Bedrock's batches take no structured output.
  const reply = quotes ? { target, isEnforced: target !== "bedrock" } : undefined;
  const mark = cacheMarkOf(cache_marks, questions.length, asked.inquiry);
  const files = names.map((filename) => ({ file_url: "cid:stored", filename }));
  const { options, ...fields } = exportFieldsOf(asked);
  return {
    ...fields,
    options: options.overflow === "relevant" ? { query: question.question, ...options } : options,
    ...marksOnlyFields(asked.inquiry),
    ...questionRequest({ system, reply, mark }, files, [question]),
  };
}

/** That request about a row, as a batch of plain requests would store it. */
export function exportRequestOf(asked: Asked, row: number, question: number) {
  const { name: rowName, files }: Row = required(asked.rows[row]);
  const names = files.map(({ name = nameOf(rowName) }) => name);
  const body = exportBodyOf(asked, names, required(asked.inquiry.questions[question]));
  const places = files.map(({ index }) => required(asked.files[index]));
  const attachments = places.flatMap((place) => ("attachment" in place ? place.attachment : []));
  return { customId: questionIdOf(row, question), body, attachments };
}
