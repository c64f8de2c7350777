import { groupRows, type Inquiry, type JsonSchema } from "@attache/answers";
import { type AnswerLine, type Counts, readQuestionId } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Asked, AskedFile } from "../records/asked.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import type { RunProgress } from "../records/run.ts";

/*
 * Format 2 differs only in its question batches. They keep their stored request for each file and
 * question, from which their results and exports are read as those of any batch are.
 */

export interface SecondAsked
  extends Pick<Inquiry, "target" | "model" | "system" | "maxTokens" | "options"> {
  questions: string[];
  schema?: JsonSchema;
  files: AskedFile[];
}

export function upgradeAsked({ files, questions, schema, ...settings }: SecondAsked): Asked {
  const { maxTokens, ...alike } = settings;
  return {
    form: { ...alike, schema, max_tokens: maxTokens },
    inquiry: { ...settings, questions: questions.map((question) => ({ question, schema })) },
    files,
    rows: groupRows(files),
  };
}

/** Format 2 counted no files, but each had a request for every question. */
export function readingOfRequests({ total, pending, succeeded }: Counts, files: number): Counts {
  const open = Math.ceil((pending * files) / total);
  const read = Math.min(Math.ceil((succeeded * files) / total), files - open);
  return { total: files, pending: open, succeeded: read, failed: files - open - read };
}

/**
 * Format 2 stored a row's answers only when all earlier rows had theirs, and its replies are of no
 * use to today's planner. So a run that was killed has answers that are in its feed alone.
 */
export async function storeFedAnswers(
  { records }: Context,
  keys: OwnerKeys,
  { feedPages, isCounted }: RunProgress,
): Promise<void> {
  if (isCounted !== undefined) return;
  for (let page = 0; page < feedPages; page++) {
    const rows = new Map<number, Record<number, AnswerLine>>();
    for (const line of (await records.read(keys.feedPage(page)).catch(undefinedIfDamaged)) ?? []) {
      const cell = line.status !== "failed" && readQuestionId(line.custom_id);
      if (cell) rows.set(cell.file, { ...rows.get(cell.file), [cell.question]: line });
    }
    for (const [row, fed] of rows) {
      const lines = (await records.read(keys.answers(row)).catch(undefinedIfDamaged)) ?? [];
      const isStored = (at: string) => (lines[Number(at)]?.status ?? "failed") !== "failed";
      if (Object.keys(fed).every(isStored)) continue;
      await records.write(keys.answers(row), Object.assign(lines, fed), { synced: true });
    }
  }
}
