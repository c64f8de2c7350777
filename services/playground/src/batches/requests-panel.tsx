import type { Batch, Batches, BatchResult, ResultsOptions } from "@attache/client";
import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Pager } from "../controls/pager.tsx";
import { Panel } from "../controls/panel.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatCount } from "../format.ts";
import { useSession } from "../session/session.ts";
import { RequestDrawer, type Succeeded } from "./request-drawer.tsx";

const PAGE_SIZE = 50;
const BUSY_POLL_MS = 2000;

async function readSucceeded(batches: Batches, id: string, options: ResultsOptions) {
  const all: BatchResult[] = [];
  for await (const result of batches.results(id, { status: "succeeded", ...options }))
    all.push(result);
  return all as Succeeded[];
}

function RequestRow({ result, onOpen }: { result: Succeeded; onOpen(): void }): VNode {
  const { custom_id, attachments, input_tokens, parts } = result;
  const warnings = [result, ...attachments].flatMap((each) => each.warnings).length;
  return (
    <li class="row wrap">
      <button type="button" class="link" onClick={onOpen}>
        {custom_id}
      </button>
      <small class="grow clipped">{attachments.map(({ filename }) => filename).join(", ")}</small>
      {parts && <span class="badge">{formatCount(parts.length, "part")}</span>}
      {warnings > 0 && <span class="badge warning">{formatCount(warnings, "warning")}</span>}
      <small>{formatCount(input_tokens, "token")}</small>
    </li>
  );
}

export function RequestsPanel({ batch: { id, status, requests, asked } }: { batch: Batch }): VNode {
  const { batches } = useSession().client;
  const [page, setPage] = useState(0);
  const [openId, setOpenId] = useState<string>();
  const range = { offset: page * PAGE_SIZE, limit: PAGE_SIZE };
  const { value: results, error } = useLoad(
    (signal) => readSucceeded(batches, id, { ...range, omit: "request", signal }),
    [batches, id, page, status],
    { againAfterMs: () => (status === "processing" ? BUSY_POLL_MS : undefined) },
  );
  const loadOpen = useCallback(
    async (signal: AbortSignal) =>
      (await readSucceeded(batches, id, { custom_id: openId, signal }))[0],
    [batches, id, openId],
  );
  const pages = Math.ceil(requests.succeeded / PAGE_SIZE);
  // A run of questions plans calls of its own.
  const title = asked ? "Requests in the batch files" : "Prepared requests";
  return (
    <Panel title={title} bar={<Pager noun="Page" at={page} count={pages} onMove={setPage} />}>
      <ErrorNotice error={error} />
      <ul class="entries">
        {results?.map((result) => (
          <RequestRow
            key={result.custom_id}
            result={result}
            onOpen={() => setOpenId(result.custom_id)}
          />
        ))}
      </ul>
      {openId !== undefined && (
        <RequestDrawer title={openId} load={loadOpen} onClose={() => setOpenId(undefined)} />
      )}
    </Panel>
  );
}
