import { type BatchFormat, batchFormatOf } from "@attache/converter";
import { AttacheError, type BatchExport, type ExportFile } from "@attache/protocol";
import { LRUCache } from "lru-cache";
import type { Context } from "../context.ts";
import { providerRequestsOf } from "../prepare/assembled-request.ts";
import { type Piece, rewritePieces } from "../prepare/template.ts";
import type { ExportRecord, Success } from "../records/group.ts";
import { required } from "../records/records.ts";
import type { FoundBatch } from "./find-batch.ts";
import { readAhead } from "./read-ahead.ts";
import { countResultGroups, readEntries, readResults } from "./read-results.ts";
import { renderPieces } from "./render-pieces.ts";
import { GROUPS_AHEAD } from "./render-results.ts";

const JOURNALS_AHEAD = 16;

/** Caps below the provider's own, for an account with a smaller quota. */
export interface ExportCaps {
  maxBytes?: number;
  maxRequests?: number;
}

type Position = [group: number, index: number, part: number];

/** A file holds the records of one kind that lie between two positions. */
export interface PlannedFile extends Omit<ExportFile, "url"> {
  kind: string;
  format: BatchFormat;
  first: Position;
  last: Position;
}

export interface ExportPlan {
  files: PlannedFile[];
  skipped: BatchExport["skipped"];
}

/** Listing an export and downloading each of its files all need its plan. */
const recentPlans = new LRUCache<string, ExportPlan>({
  maxSize: 100_000,
  sizeCalculation: ({ files, skipped }) => 1000 + files.length + skipped.length,
  ttl: 600_000,
});

/** Records of one kind may share a file. */
function kindOf({ target, model }: Success): string {
  return batchFormatOf(target).oneModel ? `${target} ${model}` : target;
}

function isBefore(left: Position, right: Position): boolean {
  return (left[0] - right[0] || left[1] - right[1] || left[2] - right[2]) < 0;
}

function fits(file: PlannedFile, bytes: number, caps: ExportCaps): boolean {
  return (
    file.requests < Math.min(file.format.maxRequests, caps.maxRequests ?? Infinity) &&
    file.bytes + bytes <= Math.min(file.format.maxBytes, caps.maxBytes ?? Infinity)
  );
}

function emptyFile(success: Success, first: Position, number: number): PlannedFile {
  const { target, model } = success;
  const format = batchFormatOf(success.target);
  const { extension, opening, closing, separator } = format;
  return {
    name: `${target}-${String(number).padStart(4, "0")}.${extension}`,
    requests: 0,
    // Each record is counted with a separator, which the first one lacks.
    bytes: opening.length + closing.length - separator.length,
    input_tokens: 0,
    target,
    model,
    kind: kindOf(success),
    format,
    first,
    last: first,
  };
}

/** Splits an ended batch's succeeded requests into files, by their sizes. */
export async function planExport(
  context: Context,
  batch: FoundBatch,
  caps: ExportCaps,
): Promise<ExportPlan> {
  const end = await context.store.stat(batch.keys.end);
  if (!end) {
    throw new AttacheError(
      "conflict",
      "The batch is still processing. Export it when it has ended.",
    );
  }
  // A question batch that was cancelled ends again, once a run has read its other files.
  const name = JSON.stringify([end.key, end.modifiedAt, caps]);
  const known = recentPlans.get(name);
  if (known) return known;
  const plan: ExportPlan = { files: [], skipped: [] };
  const openFiles = new Map<string, PlannedFile>();
  function add(success: Success, record: ExportRecord, position: Position): void {
    const { recordBytes, addedBytes = 0, tokens } = record;
    const { separator, rewrite } = batchFormatOf(success.target);
    const bytes = recordBytes + separator.length + (rewrite ? addedBytes : 0);
    let file = openFiles.get(kindOf(success));
    if (!file || !fits(file, bytes, caps)) {
      file = emptyFile(success, position, plan.files.length + 1);
      plan.files.push(file);
      openFiles.set(file.kind, file);
    }
    file.requests++;
    file.bytes += bytes;
    file.input_tokens += tokens;
    file.last = position;
    if (file.model !== success.model) file.model = null;
  }
  const journals = readAhead(
    Array(countResultGroups(batch)).keys(),
    JOURNALS_AHEAD,
    async (group) => {
      return { group, entries: await readEntries(context, batch, group) };
    },
  );
  for await (const { group, entries } of journals) {
    for (const { index, success } of entries.map(({ summary }) => summary)) {
      if (success?.refused) plan.skipped.push(success.refused);
      if (!success || success.refused) continue;
      for (const [part, record] of (success.parts ?? [success]).entries())
        add(success, record, [group, index, part]);
    }
  }
  recentPlans.set(name, plan);
  return plan;
}

async function piecesOfGroup(
  context: Context,
  batch: FoundBatch,
  file: PlannedFile,
  group: number,
): Promise<Piece[]> {
  const { kind, format, first, last } = file;
  const entries = (await readEntries(context, batch, group)).filter(
    ({ summary: { success } }) => success && !success.refused && kindOf(success) === kind,
  );
  return (await readResults(entries)).flatMap((result, at) => {
    const index = required(entries[at]).summary.index;
    if ("error" in result) return [];
    return providerRequestsOf(result).flatMap(({ suffix, pieces }, part) => {
      const position: Position = [group, index, part];
      if (isBefore(position, first) || isBefore(last, position)) return [];
      const [before, after] = format.frame(result.customId + suffix);
      const lead = isBefore(first, position) ? format.separator : format.opening;
      const body = format.rewrite ? rewritePieces(pieces, format.rewrite) : pieces;
      return [lead + before, ...body, after];
    });
  });
}

export async function* renderExportFile(
  context: Context,
  batch: FoundBatch,
  file: PlannedFile,
): AsyncGenerator<Buffer> {
  const numbers = [...Array(countResultGroups(batch)).keys()].slice(
    file.first[0],
    file.last[0] + 1,
  );
  const groups = readAhead(numbers, GROUPS_AHEAD, (group) =>
    piecesOfGroup(context, batch, file, group),
  );
  yield* renderPieces(context, batch, groups);
  yield Buffer.from(file.format.closing);
}
