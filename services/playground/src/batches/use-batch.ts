import { AttacheError, type Batch, type BatchQuestions } from "@attache/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Loading, useLoad } from "../controls/use-load.ts";
import { formatNumber } from "../format.ts";
import { useSession } from "../session/session.ts";

const BUSY_POLL_MS = 400;
const READING_POLL_MS = 1500;
const IDLE_POLL_MS = 3000;

export function isBusy({ status, answers }: Batch): boolean {
  return status === "processing" || answers?.status === "running";
}

/** Whether a question batch has answers: from a run, or from the batch that it started from. */
export function wasAsked({ asked, answers }: Batch): boolean {
  return Boolean(asked && (answers || asked.from_batch));
}

/** What tells a batch apart: its name, or else its first files. */
export function nameOf({ id, name, first_files, asked, attachments }: Batch): string {
  const files = asked?.first_files ?? first_files;
  const more = (asked?.files ?? attachments.total) - files.length;
  return (
    name ||
    (files.length === 0
      ? id
      : files.join(", ") + (more > 0 ? ` and ${formatNumber(more)} more` : ""))
  );
}

/** A question batch's rows and columns, which are read again as its files are. */
export function useQuestions({ id, status }: Batch): Loading<BatchQuestions> {
  const { batches } = useSession().client;
  return useLoad((signal) => batches.questions(id, { signal }), [batches, id, status], {
    againAfterMs: () => (status === "processing" ? READING_POLL_MS : undefined),
  });
}

/** Follows a batch, through restarts of the server. `onGone` is called if it is then deleted. */
export function useBatch(id: string, onGone: () => void): Loading<Batch> & { refresh(): void } {
  const { batches } = useSession().client;
  const [round, setRound] = useState(0);
  const loading = useLoad((signal) => batches.get(id, { signal }), [batches, id, round], {
    againAfterMs: (batch) => (isBusy(batch) ? BUSY_POLL_MS : IDLE_POLL_MS),
  });
  const wasSeen = useRef(false);
  wasSeen.current ||= loading.value !== undefined;
  const { error } = loading;
  useEffect(() => {
    if (wasSeen.current && error instanceof AttacheError && error.code === "not_found") onGone();
  }, [error]);
  return { ...loading, refresh: () => setRound((before) => before + 1) };
}
