import type { Batch } from "@attache/client";
import { questionIdOf } from "@attache/protocol/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../controls/choice.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Pager } from "../controls/pager.tsx";
import { Panel } from "../controls/panel.tsx";
import { SentDrawer } from "./sent-drawer.tsx";
import { useQuestions } from "./use-batch.ts";

const PAGE_SIZE = 50;

/** The rows of a question batch, each of which opens the calls that were made about it. */
export function SentPanel({ batch }: { batch: Batch }): VNode {
  const { value: asked, error } = useQuestions(batch);
  const [page, setPage] = useState(0);
  const [open, setOpen] = useState<number>();
  const [column, setColumn] = useState("0");
  const { rows = [], questions = [] } = asked ?? {};
  const first = page * PAGE_SIZE;
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  return (
    <Panel
      title="Sent to the model"
      bar={<Pager noun="Page" at={page} count={pages} onMove={setPage} />}
    >
      <ErrorNotice error={error} />
      <ul class="entries">
        {rows.slice(first, first + PAGE_SIZE).map(({ name }, at) => (
          <li key={name}>
            <button type="button" class="link" onClick={() => setOpen(first + at)}>
              {name}
            </button>
          </li>
        ))}
      </ul>
      {open !== undefined && (
        <SentDrawer
          batchId={batch.id}
          customId={questionIdOf(open, Number(column))}
          title={`Sent about ${rows[open]?.name}`}
          onClose={() => setOpen(undefined)}
        >
          <Choice
            label="Question"
            names={Object.fromEntries(questions.entries())}
            value={column}
            onChange={setColumn}
          />
        </SentDrawer>
      )}
    </Panel>
  );
}
