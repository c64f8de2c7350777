import { questionIdOf } from "@attache/protocol";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Context } from "../context.ts";
import {
  type Entry,
  type SettledRequest,
  type StoredResult,
  settleRequest,
} from "../groups/settle-request.ts";
import type { AssembledPart } from "../prepare/assembled-request.ts";
import type { Asked } from "../records/asked.ts";
import type { Outcome } from "../records/attachment.ts";
import type { ExportRecord, Success } from "../records/group.ts";
import { required } from "../records/records.ts";
import { exportBodyOf, exportRequestOf } from "./export-requests.ts";
import type { FoundBatch } from "./find-batch.ts";
import { LEFT_UNREAD, readAsked, readOutcomes } from "./read-asked.ts";

/*
 * A question batch's results are made when they are read. Questions whose requests differ in their
 * last text alone share the work: the row is fitted and converted for the longest of them, and each
 * of the others is written in its place.
 */

/** Shows where the longest question stands in the converted request. */
const MARK = "\ue000";

/** How one question's request is made from that of its `model`, which has the text `marked`. */
interface Wording {
  model: number;
  /** Both as they stand in JSON. Absent for a question that shares with no other. */
  change?: { marked: string; own: string; bytes: number; tokens: number };
}

/** By question. Those that are made from another's are missing. */
type RenderedRow = Record<number, Omit<SettledRequest, "index">>;

/** An export is listed, downloaded and reviewed in a row. These hold no text of a file. */
const recentRows = new LRUCache<string, RenderedRow>({
  maxSize: 16_000_000,
  sizeCalculation: (row) => JSON.stringify(row).length,
  ttl: 600_000,
});
const knownWordings = new WeakMap<Asked, Promise<Wording[]>>();
/** For all readers together: each holds a row's Documents. */
const rendering = pLimit(4);

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

function lastTextOf(body: unknown): { text: string } {
  const { messages } = body as { messages: { content: { text: string }[] }[] };
  return required(messages.at(-1)?.content.at(-1));
}

async function wordingsOf({ tokens }: Context, asked: Asked): Promise<Wording[]> {
  const requests = asked.inquiry.questions.map((question) => {
    const body = exportBodyOf(asked, [], question);
    const { text } = lastTextOf(body);
    lastTextOf(body).text = "";
    return { text, rest: JSON.stringify(body) };
  });
  const counts = await tokens.estimate(requests.flatMap(({ text }) => [text, MARK + text]));
  const tokensOf = (at: number, isMarked = false) => required(counts[at * 2 + Number(isMarked)]);
  const alike = new Map<string, number[]>();
  for (const at of [...requests.keys()].sort((left, right) => tokensOf(right) - tokensOf(left))) {
    const { rest } = required(requests[at]);
    if (!alike.get(rest)?.push(at)) alike.set(rest, [at]);
  }
  return requests.map(({ text, rest }, at) => {
    const [model = at, another] = alike.get(rest) ?? [];
    if (another === undefined) return { model };
    const [marked, own] = [inJson(MARK + requests[model]?.text), inJson(text)];
    const bytes = Buffer.byteLength(own) - Buffer.byteLength(marked);
    return { model, change: { marked, own, bytes, tokens: tokensOf(at) - tokensOf(model, true) } };
  });
}

async function renderRow(
  context: Context,
  { owner, keys }: FoundBatch,
  { asked, wordings, row }: { asked: Asked; wordings: Wording[]; row: number },
  outcomes: Outcome[],
): Promise<RenderedRow> {
  // A row is asked as long as one of its files can be read.
  const defaults = outcomes.some(({ error }) => !error)
    ? { options: { on_error: "notice" as const } }
    : {};
  const rendered: RenderedRow = {};
  for (const [at, { model, change }] of wordings.entries()) {
    if (model !== at) continue;
    const request = exportRequestOf(asked, row, at);
    if (change) lastTextOf(request.body).text = MARK + lastTextOf(request.body).text;
    const attachments = request.attachments.map((id, file) => {
      return { id, key: keys.document(id), outcome: required(outcomes[file]) };
    });
    rendered[at] = await settleRequest(context, owner, { request, defaults }, attachments);
  }
  return rendered;
}

function successFor(
  customId: string,
  success: Success,
  change: Required<Wording>["change"],
): Success {
  const changed = (record: ExportRecord, times = 1) => ({
    tokens: record.tokens + change.tokens * times,
    recordBytes: record.recordBytes + change.bytes * times,
    addedBytes: record.addedBytes,
  });
  const { target, model, truncated, parts, refused } = success;
  return {
    target,
    model,
    truncated,
    parts: parts?.map((part) => changed(part)),
    refused: refused && { custom_id: customId, reason: refused.reason },
    ...changed(success, parts?.length),
  };
}

function resultFor(
  customId: string,
  result: StoredResult,
  change: Required<Wording>["change"],
): StoredResult {
  if ("error" in result) return { customId, error: result.error };
  const { marked, own, tokens } = change;
  const changed = ({ pieces, attachments, inputTokens }: AssembledPart, times = 1) => ({
    pieces: pieces.map((piece) => {
      const at = typeof piece === "string" ? piece.lastIndexOf(marked) : -1;
      return typeof piece === "string" && at >= 0
        ? piece.slice(0, at) + own + piece.slice(at + marked.length)
        : piece;
    }),
    attachments,
    inputTokens: inputTokens + tokens * times,
  });
  const { target, model, warnings, parts } = result;
  const all = changed(result, parts?.length);
  return { customId, target, model, warnings, parts: parts?.map((part) => changed(part)), ...all };
}

/** A row's results, one for each question. None while one of its files is being read. */
export async function readRowEntries(
  context: Context,
  batch: FoundBatch,
  row: number,
): Promise<Entry[]> {
  const asked = await readAsked(context, batch);
  if (!knownWordings.has(asked)) knownWordings.set(asked, wordingsOf(context, asked));
  const wordings = await required(knownWordings.get(asked));
  const name = `${batch.keys.folder}/${row}`;
  let rendered = recentRows.get(name);
  if (!rendered) {
    const files = required(asked.rows[row]).files.map(({ index }) => required(asked.files[index]));
    const outcomes = await readOutcomes(context, batch, files);
    const isRead = outcomes.every(Boolean);
    if (!isRead && !(await context.store.stat(batch.keys.end))) return [];
    const ended = outcomes.map((outcome) => outcome ?? LEFT_UNREAD);
    rendered = await rendering(renderRow, context, batch, { asked, wordings, row }, ended);
    if (isRead) recentRows.set(name, rendered);
  }
  return wordings.map(({ model, change }, index) => {
    const customId = questionIdOf(row, index);
    const { success, result } = required(rendered[model]);
    if (!change) return { summary: { index, customId, success }, result: () => result };
    return {
      summary: { index, customId, success: success && successFor(customId, success, change) },
      result: () => resultFor(customId, result, change),
    };
  });
}
