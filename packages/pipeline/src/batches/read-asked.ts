import { AttacheError, type ErrorInfo } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Asked, AskedFile } from "../records/asked.ts";
import type { Outcome } from "../records/attachment.ts";
import { DamagedRecord, required } from "../records/records.ts";
import { type SecondAsked, upgradeAsked } from "../upgrade/second-format.ts";
import type { FoundBatch } from "./find-batch.ts";
import { mapJournals } from "./map-journals.ts";

/** What a file that a cancel left unread counts as, until the batch is run. */
export const LEFT_UNREAD = {
  error: new AttacheError(
    "cancelled",
    "The batch was cancelled before this file was read. Run the batch to read it.",
  ).toJSON(),
};

/** Whether the batch stores files and questions, and no requests. */
export function storesQuestions({ record }: FoundBatch): boolean {
  return record.asked !== undefined && (record.version ?? 1) >= 3;
}

export async function readAsked({ records }: Context, batch: FoundBatch): Promise<Asked> {
  if (!batch.record.asked)
    throw new AttacheError("not_found", "This batch holds plain requests, and no questions.");
  const asked = required(await records.recall<Asked | SecondAsked>(batch.keys.asked));
  return "inquiry" in asked ? asked : upgradeAsked(asked);
}

/** How each of the files ended. Nothing for one that is still to be read. */
export async function readOutcomes(
  context: Context,
  batch: FoundBatch,
  files: AskedFile[],
): Promise<(Outcome | undefined)[]> {
  const groups = [...new Set(files.flatMap((file) => ("group" in file ? file.group : [])))];
  const journals = new Map(
    await mapJournals(context, batch, (journal, group) => [group, journal] as const, groups),
  );
  return files.map((file) => {
    if ("error" in file) return { error: file.error };
    const { outcomes, isClosed } = required(journals.get(file.group));
    const outcome = outcomes.get(file.attachment);
    return outcome ?? (isClosed ? { error: new DamagedRecord().toJSON() } : undefined);
  });
}

/** For each row: why it cannot be asked, if none of its files could be read. */
export async function readRowErrors(
  context: Context,
  batch: FoundBatch,
  { files, rows }: Asked,
): Promise<(ErrorInfo | undefined)[]> {
  const outcomes = await readOutcomes(context, batch, files);
  return rows.map((row) => {
    const errors = row.files.map(({ index }) => outcomes[index]?.error);
    return errors.every(Boolean) ? errors[0] : undefined;
  });
}
