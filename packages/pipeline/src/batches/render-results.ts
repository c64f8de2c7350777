import type { Context } from "../context.ts";
import { framedPieces, framePrepared } from "../prepare/frame-prepared.ts";
import type { FoundBatch } from "./find-batch.ts";
import { renderChunks } from "./render-chunks.ts";

export interface ResultsFilter {
  status?: "succeeded" | "failed";
  /** Leaves out each provider request, which is nearly all of the bytes. */
  omitRequest?: boolean;
}

/** The results so far, as NDJSON in the order of submission. */
export function renderResults(
  context: Context,
  batch: FoundBatch,
  filter: ResultsFilter,
): AsyncGenerator<Buffer> {
  return renderChunks(context, batch, { first: 0, last: batch.record.chunks - 1 }, ({ result }) => {
    const status = "error" in result ? "failed" : "succeeded";
    if (filter.status && filter.status !== status) return [];
    const head = { custom_id: result.customId, status };
    if ("error" in result) return [`${JSON.stringify({ ...head, error: result.error })}\n`];
    const [before, after] = framePrepared(result, head);
    return [before, ...framedPieces(result, filter.omitRequest), `${after}\n`];
  });
}
