import type { Batch } from "@attache/client";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { Warnings } from "../controls/warnings.tsx";
import { linkTo } from "../route.ts";
import { useSession } from "../session/session.ts";
import { type Act, BatchFrame } from "./batch-frame.tsx";
import { BatchProgress } from "./batch-progress.tsx";
import { ExportPanel } from "./export-panel.tsx";
import { FailuresPanel } from "./failures-panel.tsx";
import { RequestsPanel } from "./requests-panel.tsx";
import { SentPanel } from "./sent-panel.tsx";
import { wasAsked } from "./use-batch.ts";

interface BatchDetailProps {
  id: string;
  onRetried(batch: Batch): void;
  onGone(): void;
}

export function BatchDetail({ id, onRetried, onGone }: BatchDetailProps): VNode {
  const { batches } = useSession().client;
  const retry = () => batches.retry(id).then(onRetried);
  const actions = ({ asked, status, requests }: Batch, act: Act) => (
    <>
      {asked && (
        <a class="button primary" href={linkTo("ask", id)}>
          Open the answers
        </a>
      )}
      {!asked && status !== "processing" && requests.failed > 0 && (
        <Button onClick={() => act(retry)}>Retry failed</Button>
      )}
    </>
  );
  return (
    <BatchFrame id={id} class="narrow" onGone={onGone} actions={actions}>
      {(batch) => (
        <>
          {!batch.asked && <BatchProgress batch={batch} />}
          <Warnings warnings={batch.warnings} />
          <ExportPanel batch={batch} />
          {!batch.asked && batch.requests.failed > 0 && <FailuresPanel batch={batch} />}
          {wasAsked(batch) ? (
            <SentPanel batch={batch} />
          ) : (
            batch.requests.succeeded > 0 && <RequestsPanel batch={batch} />
          )}
        </>
      )}
    </BatchFrame>
  );
}
