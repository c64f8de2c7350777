import type { Answer, Batch } from "@attache/client";
import { readQuestionId } from "@attache/protocol/core";
import { useRef, useState } from "preact/hooks";
import { useLoad } from "../controls/use-load.ts";
import { useSession } from "../session/session.ts";
import type { AnswerTable } from "./answer-table.ts";

const POLL_MS = 500;

export interface Answers {
  answers: AnswerTable["answers"];
  /** How many lines have come from the server. */
  lines: number;
  /** Whether the server has more than have come. */
  isLoading: boolean;
  /** It changes when a review does. */
  reviews: number;
  error: Error | undefined;
  enterReviewed(answer: Answer): void;
}

function enter(answers: Answers["answers"], answer: Answer): void {
  const place = readQuestionId(answer.custom_id);
  if (!place) return;
  const row = answers[place.file] ?? [];
  row[place.question] = answer;
  answers[place.file] = row;
}

/** The batch's answers, as they come. */
export function useAnswers({ id, status, answers: run }: Batch): Answers {
  const { batches } = useSession().client;
  const held = useRef({ answers: [] as Answers["answers"], cursor: 0, lines: 0 }).current;
  const [reviews, setReviews] = useState(0);
  // A cancelled run still adds the replies that were under way.
  const version = run && (run.status === "running" || run.usage.calls + run.succeeded);
  async function readMore(signal: AbortSignal): Promise<number | undefined> {
    const page = await batches.answerFeed(id, { after: held.cursor, signal });
    signal.throwIfAborted();
    for (const line of page.data) enter(held.answers, line as Answer);
    held.cursor = page.cursor;
    held.lines += page.data.length;
    return page.has_more ? 0 : page.answers?.status === "running" ? POLL_MS : undefined;
  }

  const inputs = [batches, id, status, version, run?.status];
  const { value, error, isLoading } = useLoad(readMore, inputs, { againAfterMs: (ms) => ms });

  function enterReviewed(answer: Answer): void {
    enter(held.answers, answer);
    setReviews((count) => count + 1);
  }

  return { ...held, isLoading: isLoading || value === 0, reviews, error, enterReviewed };
}
