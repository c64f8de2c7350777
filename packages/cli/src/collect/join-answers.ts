import {
  addUsage,
  answerOf,
  conclude,
  failure,
  faultOf,
  lapseError,
  NO_USAGE,
  plainAnswerOf,
  type Reading,
  type Reply,
  type ResultLine,
  type RowText,
  readClaims,
  remedyFor,
  weigh,
} from "@attache/answers";
import {
  type Answer,
  type ErrorInfo,
  type PlainAnswer,
  type Question,
  readQuestionId,
  type Unread,
} from "@attache/protocol";
import type { Asked, ExportedRequest } from "./read-batch-folder.ts";
import type { Results } from "./read-results.ts";
import { shownIn, textToCheck } from "./row-texts.ts";
import type { Sent, SentTexts } from "./sent-texts.ts";

export interface Joining {
  asked: Asked;
  results: Results["lines"];
  sent: SentTexts;
  /** A row's text as its file is now. */
  open(name: string): Promise<RowText>;
}

const PARTIAL: Unread = {
  location: {},
  reason: "The batch file showed only some of the text. Its summary says what was left out.",
};

function errorOf(line: Exclude<ResultLine, { reply: Reply }> | undefined): ErrorInfo {
  if (!line) return faultOf("not_found", "The results have no line for this request.");
  if ("lapsed" in line) return lapseError(line.lapsed).toJSON();
  const remedy = remedyFor(line.refusal);
  const tooLong = `The model refused the request as too long (${line.refusal.message}).`;
  return remedy.kind === "shorten" ? faultOf("over_budget", tooLong) : remedy.error.toJSON();
}

function usageOf(lines: (ResultLine | undefined)[]) {
  return lines.reduce(
    (sum, line) => (line && "reply" in line ? addUsage(sum, line.reply.usage) : sum),
    NO_USAGE,
  );
}

/** A reply in prose, to a request that asked for nothing else, is an answer without a quote. */
function saidIn(reply: Reply, question: Question, sent: Sent | undefined) {
  const said = readClaims(reply, 1)(question, 0);
  const answer = reply.text.trim();
  const isProse = !sent?.asksForQuotes && reply.ending === "complete" && answer !== "";
  return "error" in said && isProse ? { claims: [{ answer, quotes: [] }] } : said;
}

export async function joinAnswer(request: ExportedRequest, joining: Joining): Promise<Answer> {
  const { id, file, records, isPartial, error } = request;
  const { file: index = 0, question: at = 0 } = readQuestionId(id) ?? {};
  const lines = records.map((record) => joining.results.get(record));
  const model = joining.asked.model ?? lines.find((line) => line?.model)?.model;
  const lineOf = answerOf.bind(null, { ...joining.asked, model }, { index, name: file }, at);
  if (error) return lineOf(failure(error));
  const sent: (Sent | undefined)[] = [];
  for (const record of records) sent.push(await joining.sent.take(record));
  const schema = sent[0]?.schema;
  const question = { ...(schema && { schema }), ...(joining.asked.questions[at] as Question) };
  const text = textToCheck(file, await joining.open(file), sent);
  const readings: Reading[] = [];
  const errors: ErrorInfo[] = [];
  const unread = [...text.unread(false), ...(isPartial ? [PARTIAL] : [])];
  for (const [part, line] of lines.entries()) {
    const said =
      line && "reply" in line ? saidIn(line.reply, question, sent[part]) : { error: errorOf(line) };
    if ("claims" in said) {
      readings.push({ claims: said.claims, shown: shownIn(text.document, sent[part]) });
      continue;
    }
    errors.push(said.error);
    const reason = `Part ${part + 1} of ${lines.length}: ${said.error.message}`;
    unread.push({ location: {}, reason });
  }
  const weighed = weigh(text.document, question, readings);
  return lineOf(
    text.inOwnFiles(conclude(question, { weighed, errors, unread, usage: usageOf(lines) })),
  );
}

export function joinPlainAnswer(
  { id, records, error }: ExportedRequest,
  results: Joining["results"],
): PlainAnswer {
  const outcomes = records.map((record) => {
    const line = results.get(record);
    return line && "reply" in line
      ? { reply: { ...line.reply, response: line.response } }
      : { error: errorOf(line) };
  });
  return plainAnswerOf(id, error ? [{ error }] : outcomes);
}
