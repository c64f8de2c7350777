import type { Batch, BatchList as Page } from "@attache/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatCount, formatTime } from "../format.ts";
import { linkTo, type View } from "../route.ts";
import { useSession } from "../session/session.ts";
import { nearExpiryOf } from "./expiry.ts";
import { ProgressBar } from "./progress-bar.tsx";
import { StatusBadge } from "./status-badge.tsx";
import { isBusy, nameOf } from "./use-batch.ts";

const PAGE_SIZE = 20;
const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 5000;

interface BatchListProps {
  /** Where its links lead. */
  view: View;
  title: string;
  /** What an empty list says. */
  none: string;
  openId?: string;
  pick?(batches: Batch[]): Batch[];
}

function BatchLink(props: { batch: Batch; view: View; isOpen: boolean }): VNode {
  const { batch, view, isOpen } = props;
  const { id, requests, asked, answers, created_at } = batch;
  const size = asked
    ? `${formatCount(asked.rows, "row")}, ${formatCount(asked.questions, "question")}`
    : formatCount(requests.total, "request");
  const expiry = nearExpiryOf(batch);
  return (
    <a
      class="batch-link stack tight"
      href={linkTo(view, id)}
      aria-current={isOpen ? "page" : undefined}
    >
      <div class="row">
        <strong class="grow clipped" title={nameOf(batch)}>
          {nameOf(batch)}
        </strong>
        <StatusBadge batch={batch} />
      </div>
      <ProgressBar label="Progress" counts={answers ?? asked?.reading ?? requests} />
      <small class="row wrap spread">
        <span>{size}</span>
        <span>{formatTime(created_at)}</span>
      </small>
      {expiry && <span class="badge warning">Erased {expiry}</span>}
    </a>
  );
}

/** Polls, since a browser allows too few connections for a stream to each batch. */
export function BatchList(props: BatchListProps): VNode {
  const { view, title, none, openId, pick = (all) => all } = props;
  const { batches: client } = useSession().client;
  const [pageCount, setPageCount] = useState(1);
  // `openId` changes when a batch is submitted or deleted, which the list should show at once.
  const { value: pages, error } = useLoad(
    async (signal) => {
      const pages: Page[] = [];
      while (pages.length < pageCount && pages.at(-1)?.has_more !== false) {
        const after = pages.at(-1)?.last_id ?? undefined;
        pages.push(await client.list({ limit: PAGE_SIZE, after, signal }));
      }
      return pages;
    },
    [client, pageCount, openId],
    {
      againAfterMs: (all) =>
        all.some(({ data }) => data.some(isBusy)) ? BUSY_POLL_MS : IDLE_POLL_MS,
    },
  );

  const batches = pages && pick(pages.flatMap(({ data }) => data));
  const hasMore = pages?.at(-1)?.has_more;
  return (
    <>
      <h2>{title}</h2>
      <ErrorNotice error={error} />
      {!batches && !error && <small>Loading…</small>}
      {batches?.length === 0 && !hasMore && <small>{none}</small>}
      <ul class="stack tight" aria-label={title}>
        {batches?.map((batch) => (
          <li key={batch.id}>
            <BatchLink {...{ batch, view }} isOpen={batch.id === openId} />
          </li>
        ))}
      </ul>
      {hasMore && <Button onClick={() => setPageCount(pageCount + 1)}>Show older</Button>}
    </>
  );
}
