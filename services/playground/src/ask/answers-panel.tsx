import type { AnswerStatus, Batch } from "@attache/client";
import type { VNode } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatNumber } from "../format.ts";
import { useSession } from "../session/session.ts";
import { AnswerGrid, type Cell } from "./answer-grid.tsx";
import { EvidenceDrawer } from "./evidence-drawer.tsx";
import { STATUSES, Status } from "./statuses.tsx";
import { useAnswers } from "./use-answers.ts";

export function AnswersPanel({ batch }: { batch: Batch }): VNode {
  const { batches } = useSession().client;
  const { id, answers } = batch;
  const { value: asked, error } = useLoad(
    useCallback((signal) => batches.questions(id, { signal }), [batches, id]),
  );
  const { rows, counts, cursor } = useAnswers(batch);
  const [only, setOnly] = useState<AnswerStatus>();
  const [open, setOpen] = useState<Cell>();
  const shown = useMemo(() => {
    const all = [...(asked?.files.keys() ?? [])];
    return only ? all.filter((file) => rows[file]?.some((each) => each?.status === only)) : all;
  }, [asked, only, only && cursor]);
  if (!asked) return <ErrorNotice error={error} />;

  const present = (Object.keys(STATUSES) as AnswerStatus[]).filter(
    (status) => counts[status] || status === only,
  );
  const blank = !answers ? "" : answers.status === "running" ? "Waiting…" : "Not asked";
  return (
    <section class="panel answers" aria-label="Table of answers">
      {present.length > 0 && (
        <fieldset class="panel-bar row wrap tight" aria-label="Show only the files with">
          {present.map((status) => (
            <button
              key={status}
              type="button"
              class="button quiet"
              aria-pressed={status === only}
              onClick={() => setOnly(status === only ? undefined : status)}
            >
              <Status status={status} /> {formatNumber(counts[status] ?? 0)}
            </button>
          ))}
        </fieldset>
      )}
      <AnswerGrid key={only} {...{ asked, rows, shown, blank }} onOpen={setOpen} />
      {open && (
        <EvidenceDrawer
          batchId={id}
          file={{ index: open.file, name: asked.files[open.file] ?? "" }}
          question={asked.questions[open.question]}
          answer={rows[open.file]?.[open.question]}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}
