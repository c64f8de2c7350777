import type { Answer, AnswerStatus, Batch } from "@attache/client";
import { readQuestionId } from "@attache/protocol/core";
import { useCallback, useRef } from "preact/hooks";
import { useLoad } from "../controls/use-load.ts";
import { useSession } from "../session/session.ts";

const POLL_MS = 500;

/** It is changed in place: a copy at each poll would cost more than the drawing does. */
export interface AnswerTable {
  /** By file, then by question. */
  rows: (Answer | undefined)[][];
  counts: Partial<Record<AnswerStatus, number>>;
  cursor: number;
}

function enter({ rows, counts }: AnswerTable, answer: Answer): void {
  const place = readQuestionId(answer.custom_id);
  if (!place) return;
  const row = rows[place.file] ?? [];
  const earlier = row[place.question]?.status;
  if (earlier) counts[earlier] = (counts[earlier] ?? 1) - 1;
  counts[answer.status] = (counts[answer.status] ?? 0) + 1;
  row[place.question] = answer;
  rows[place.file] = row;
}

/** The batch's answers, as they come. */
export function useAnswers({ id, answers }: Batch): AnswerTable {
  const { batches } = useSession().client;
  const table = useRef<AnswerTable>({ rows: [], counts: {}, cursor: 0 }).current;
  // A cancelled run still adds the replies that were under way.
  const version =
    answers && (answers.status === "running" || answers.usage.calls + answers.succeeded);
  const readMore = useCallback(
    async (signal: AbortSignal) => {
      if (version === undefined) return undefined;
      const page = await batches.answerFeed(id, { after: table.cursor, signal });
      signal.throwIfAborted();
      for (const line of page.data) enter(table, line as Answer);
      table.cursor = page.cursor;
      return page.has_more ? 0 : page.answers?.status === "running" ? POLL_MS : undefined;
    },
    [batches, id, version, answers?.status],
  );
  useLoad(readMore, { againAfterMs: (waitMs) => waitMs });
  return table;
}
