import type { Batch, Batches, BatchResult } from "@attache/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Panel } from "../controls/panel.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatNumber } from "../format.ts";
import { useSession } from "../session/session.ts";
import { DownloadButton } from "./download-button.tsx";

type Failure = Extract<BatchResult, { status: "failed" }>;

const MOST_SHOWN = 100;

async function readFailures(
  batches: Batches,
  id: string,
  limit: number,
  signal?: AbortSignal,
): Promise<Failure[]> {
  const failures: Failure[] = [];
  for await (const result of batches.results(id, { status: "failed", signal })) {
    if (result.status === "failed" && failures.push(result) === limit) break;
  }
  return failures;
}

export function FailuresPanel({ batch: { id, requests } }: { batch: Batch }): VNode {
  const { batches } = useSession().client;
  const wanted = Math.min(requests.failed, MOST_SHOWN);
  const [limit, setLimit] = useState(wanted);
  const {
    value: failures,
    error,
    isLoading,
  } = useLoad((signal) => readFailures(batches, id, limit, signal), [batches, id, limit]);

  // One reading ends before the next starts, or a steady flow of failures would show none.
  useEffect(() => {
    if (!isLoading) setLimit(wanted);
  }, [isLoading, wanted]);

  async function readAll(): Promise<Blob> {
    const all = await readFailures(batches, id, Infinity);
    return new Blob(all.map((failure) => `${JSON.stringify(failure)}\n`));
  }

  return (
    <Panel title="Failures" bar={<DownloadButton name="failures.jsonl" read={readAll} />}>
      <ErrorNotice error={error} />
      {!failures && !error && <p class="panel-note">Loading…</p>}
      <ul class="entries">
        {failures?.map(({ custom_id, error: { code, message } }) => (
          <li key={custom_id}>
            <div class="row wrap">
              <strong>{custom_id}</strong>
              <span class="badge error">{code}</span>
            </div>
            {/* In the API's own words: the fields that it names are in the user's request lines. */}
            <p>{message}</p>
          </li>
        ))}
      </ul>
      {requests.failed > MOST_SHOWN && (
        <p class="panel-note">
          These are {MOST_SHOWN} of {formatNumber(requests.failed)}. The download has them all.
        </p>
      )}
    </Panel>
  );
}
