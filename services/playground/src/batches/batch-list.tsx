import type { Batch, BatchList as Page } from "@attache/client";
import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatCount, formatTime } from "../format.ts";
import { linkTo } from "../route.ts";
import { useSession } from "../session/session.ts";
import { ProgressBar } from "./progress-bar.tsx";
import { StatusBadge } from "./status-badge.tsx";
import { isBusy, nameOf } from "./use-batch.ts";

const PAGE_SIZE = 20;
const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 5000;

function BatchLink({ batch, isOpen }: { batch: Batch; isOpen: boolean }): VNode {
  const { id, requests, created_at } = batch;
  return (
    <a
      class="batch-link stack tight"
      href={linkTo("batches", id)}
      aria-current={isOpen ? "page" : undefined}
    >
      <div class="row">
        <strong class="grow clipped" title={nameOf(batch)}>
          {nameOf(batch)}
        </strong>
        <StatusBadge batch={batch} />
      </div>
      <ProgressBar label="Requests" counts={batch.answers ?? requests} />
      <small class="row spread">
        <span>{formatCount(requests.total, "request")}</span>
        <span>{formatTime(created_at)}</span>
      </small>
    </a>
  );
}

/** Polls, since a browser allows too few connections for a stream to each batch. */
export function BatchList({ openId }: { openId?: string }): VNode {
  const { batches: client } = useSession().client;
  const [pageCount, setPageCount] = useState(1);
  // `openId` changes when a batch is submitted or deleted, which the list should show at once.
  const { value: pages, error } = useLoad(
    useCallback(
      async (signal) => {
        const pages: Page[] = [];
        while (pages.length < pageCount && pages.at(-1)?.has_more !== false) {
          const after = pages.at(-1)?.last_id ?? undefined;
          pages.push(await client.list({ limit: PAGE_SIZE, after, signal }));
        }
        return pages;
      },
      [client, pageCount, openId],
    ),
    {
      againAfterMs: (all) =>
        all.some(({ data }) => data.some(isBusy)) ? BUSY_POLL_MS : IDLE_POLL_MS,
    },
  );

  const batches = pages?.flatMap(({ data }) => data);
  return (
    <>
      <h2>Recent batches</h2>
      <ErrorNotice error={error} />
      {!batches && !error && <small>Loading…</small>}
      {batches?.length === 0 && <small>No batches yet.</small>}
      <ul class="stack tight" aria-label="Recent batches">
        {batches?.map((batch) => (
          <li key={batch.id}>
            <BatchLink batch={batch} isOpen={batch.id === openId} />
          </li>
        ))}
      </ul>
      {pages?.at(-1)?.has_more && (
        <button type="button" class="button" onClick={() => setPageCount(pageCount + 1)}>
          Show older
        </button>
      )}
    </>
  );
}
