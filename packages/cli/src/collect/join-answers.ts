import {
  type AnswerCheck,
  addUsage,
  conclude,
  createAnswerCheck,
  failure,
  findQuote,
  lapseError,
  NO_USAGE,
  plainAnswerOf,
  type Reading,
  type Reply,
  type ResultLine,
  readClaim,
  remedyFor,
} from "@attache/answers";
import {
  type Answer,
  AttacheError,
  type Document,
  type ErrorInfo,
  type Finding,
  type PlainAnswer,
} from "@attache/protocol";
import type { ExportedRequest } from "./read-batch-folder.ts";
import type { Sent, SentTexts } from "./sent-texts.ts";

export interface Joining {
  results: Map<string, ResultLine>;
  sent: SentTexts;
  /** The file as it is on disk, if it still is. */
  original(path: string): Promise<Document | undefined>;
}

const NO_TEXT: Document = { format: "text", sections: [], warnings: [] };
const checks = new Map<string, AnswerCheck>();

function errorOf(line: Exclude<ResultLine, { reply: Reply }> | undefined): ErrorInfo {
  if (!line)
    return new AttacheError("not_found", "The results have no line for this request.").toJSON();
  if ("lapsed" in line) return lapseError(line.lapsed).toJSON();
  const remedy = remedyFor(line.refusal);
  if (remedy.kind !== "shorten") return remedy.error.toJSON();
  return new AttacheError(
    "over_budget",
    `The model refused the request as too long (${line.refusal.message}).`,
  ).toJSON();
}

function usageOf(lines: (ResultLine | undefined)[]) {
  return lines.reduce(
    (sum, line) => (line && "reply" in line ? addUsage(sum, line.reply.usage) : sum),
    NO_USAGE,
  );
}

/** A reply in prose, to a request that asked for nothing else, is an answer without a quote. */
function claimOf(reply: Reply, sent: Sent | undefined): Pick<Reading, "claim" | "error"> {
  const schema = sent?.reply?.schema;
  const name = JSON.stringify(schema ?? null);
  const check = checks.get(name) ?? createAnswerCheck(schema);
  checks.set(name, check);
  const claim = readClaim(reply, check);
  if (!("error" in claim)) return { claim };
  const answer = reply.text.trim();
  const isProse = !sent?.reply && reply.ending === "complete" && answer !== "";
  return isProse ? { claim: { answer, quote: null } } : { error: claim.error };
}

/** A batch file's text has no cells and none of a Word file's pages, so the file itself is asked. */
async function refine(finding: Finding, path: string, { original }: Joining): Promise<void> {
  const { location, quote } = finding;
  if (!location || !quote || location.page || location.slide) return;
  const document = await original(path);
  const passages = document?.sections.flatMap(
    ({ file, name, markdown }, at): [number, number, number][] =>
      file === location.file && name === location.sheet ? [[at, 0, markdown.length]] : [],
  );
  finding.location = (document && findQuote(document, { passages }, quote)?.location) ?? location;
}

export async function joinAnswer(request: ExportedRequest, joining: Joining): Promise<Answer> {
  const { id, file, question, records, isPartial, error } = request;
  if (error) return { custom_id: id, file, question, ...failure(error) };
  const readings: Reading[] = [];
  for (const record of records) {
    const line = joining.results.get(record);
    const sent = await joining.sent.take(record);
    const document = sent?.document ?? (await joining.original(file)) ?? NO_TEXT;
    const outcome = line && "reply" in line ? claimOf(line.reply, sent) : { error: errorOf(line) };
    readings.push({ view: {}, isPartial, document, ...outcome });
  }
  const verdict = conclude(
    NO_TEXT,
    readings,
    usageOf(records.map((record) => joining.results.get(record))),
  );
  for (const finding of verdict.candidates ?? [verdict]) await refine(finding, file, joining);
  return { custom_id: id, file, question, ...verdict };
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
