import type { Context } from "../context.ts";
import type { JournalEntry } from "../groups/journal.ts";
import type { StoredResult } from "../groups/settle-request.ts";
import { framedPieces, framePrepared } from "../prepare/frame-prepared.ts";
import type { Piece } from "../prepare/template.ts";
import type { FoundBatch } from "./find-batch.ts";
import { readAhead } from "./read-ahead.ts";
import { groupNumbers } from "./read-progress.ts";
import { readEntries, readResults } from "./read-results.ts";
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

async function withCustomId(
  context: Context,
  batch: FoundBatch,
  entries: JournalEntry[],
  id: string,
): Promise<JournalEntry[]> {
  const possible = entries.filter(({ summary }) => (summary.customId ?? id) === id);
  const settled = await readResults(context, batch, possible);
  return possible.filter((_, at) => settled[at]?.result.customId === id);
}

/** Each group's share of the page, chosen from the journals alone. */
async function* selectEntries(
  context: Context,
  batch: FoundBatch,
  { status, customId, offset = 0, limit = Infinity }: ResultsFilter,
): AsyncGenerator<JournalEntry[]> {
  const groups = readAhead(groupNumbers(batch), JOURNALS_AHEAD, (group) =>
    readEntries(context, batch, group),
  );
  let passed = 0;
  for await (const all of groups) {
    let entries = all.filter(
      ({ summary }) => !status || status === (summary.success ? "succeeded" : "failed"),
    );
    if (customId !== undefined) entries = await withCustomId(context, batch, entries, customId);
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
    const settled = await readResults(context, batch, entries);
    return settled.flatMap(({ result }) => lineOf(result, filter.omitRequest));
  });
  return renderPieces(context, batch, groups);
}
