import { readQuestionId } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Entry, StoredResult } from "../groups/settle-request.ts";
import { framedPieces, framePrepared } from "../prepare/frame-prepared.ts";
import type { Piece } from "../prepare/template.ts";
import type { FoundBatch } from "./find-batch.ts";
import { readAhead } from "./read-ahead.ts";
import { storesQuestions } from "./read-asked.ts";
import { countResultGroups, readEntries, readResults } from "./read-results.ts";
import { renderPieces } from "./render-pieces.ts";

export const GROUPS_AHEAD = 2;
const JOURNALS_AHEAD = 8;

export interface ResultsFilter {
  status?: "succeeded" | "failed";
  customId?: string;
  /** Both count the results that the other fields let through. */
  offset?: number;
  limit?: number;
  /** Leaves out each provider request, which is nearly all of the bytes. */
  omitRequest?: boolean;
}

async function withCustomId(entries: Entry[], id: string): Promise<Entry[]> {
  const possible = entries.filter(({ summary }) => (summary.customId ?? id) === id);
  const results = await readResults(possible);
  return possible.filter((_, at) => results[at]?.customId === id);
}

/** The groups to look in, and the results before them. Rows need no rendering to be passed over. */
async function searchedGroups(
  context: Context,
  batch: FoundBatch,
  { status, customId, offset = 0 }: ResultsFilter,
) {
  const groups = [...Array(countResultGroups(batch)).keys()];
  const questions = storesQuestions(batch) && batch.record.asked?.questions;
  if (!questions) return { groups, passed: 0 };
  if (customId !== undefined)
    return { groups: groups.filter((row) => row === readQuestionId(customId)?.file), passed: 0 };
  const isEveryRowThere = !status && (await context.store.stat(batch.keys.end));
  const first = isEveryRowThere ? Math.floor(offset / questions) : 0;
  return { groups: groups.slice(first), passed: first * questions };
}

/** Each group's share of the page, chosen from its summaries alone. */
async function* selectEntries(
  context: Context,
  batch: FoundBatch,
  filter: ResultsFilter,
): AsyncGenerator<Entry[]> {
  const { status, customId, offset = 0, limit = Infinity } = filter;
  let { groups, passed } = await searchedGroups(context, batch, filter);
  for await (const all of readAhead(groups, JOURNALS_AHEAD, (group) =>
    readEntries(context, batch, group),
  )) {
    let entries = all.filter(
      ({ summary }) => !status || status === (summary.success ? "succeeded" : "failed"),
    );
    if (customId !== undefined) entries = await withCustomId(entries, customId);
    yield entries.slice(Math.max(offset - passed, 0), offset + limit - passed);
    passed += entries.length;
    if (passed >= offset + limit || (customId !== undefined && passed > 0)) return;
  }
}

function lineOf(result: StoredResult, omitRequest = false): Piece[] {
  const head = { custom_id: result.customId, status: "error" in result ? "failed" : "succeeded" };
  if ("error" in result) return [`${JSON.stringify({ ...head, error: result.error })}\n`];
  const [before, after] = framePrepared(result, head);
  return [before, ...framedPieces(result, omitRequest), `${after}\n`];
}

/** The results so far, as NDJSON in the order of submission. */
export function renderResults(
  context: Context,
  batch: FoundBatch,
  filter: ResultsFilter,
): AsyncGenerator<Buffer> {
  const groups = readAhead(selectEntries(context, batch, filter), GROUPS_AHEAD, async (entries) => {
    return (await readResults(entries)).flatMap((result) => lineOf(result, filter.omitRequest));
  });
  return renderPieces(context, batch, groups);
}
