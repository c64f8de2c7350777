import type { Batch, UpstreamInfo } from "@attache/client";
import type { VNode } from "preact";
import { BatchFrame } from "../batches/batch-frame.tsx";
import { BatchProgress } from "../batches/batch-progress.tsx";
import { DownloadButton } from "../batches/download-button.tsx";
import { ExportPanel } from "../batches/export-panel.tsx";
import { FailuresPanel } from "../batches/failures-panel.tsx";
import { linkTo } from "../route.ts";
import { useSession } from "../session/session.ts";
import { AnswersPanel } from "./answers-panel.tsx";
import { NoUpstream } from "./model-fields.tsx";
import { RunPanel } from "./run-panel.tsx";

interface AskDetailProps {
  id: string;
  upstream: UpstreamInfo | undefined;
  onGone(): void;
}

export function AskDetail({ id, upstream, onGone }: AskDetailProps): VNode {
  const { batches } = useSession().client;
  const download = (format: "xlsx" | "csv", label: string) => (
    <DownloadButton
      name={`answers.${format}`}
      label={label}
      read={() => new Response(batches.table(id, format)).blob()}
    />
  );
  const actions = ({ answers }: Batch) => (
    <>
      <a class="button quiet" href={linkTo("ask")}>
        Back to the form
      </a>
      <a class="button quiet" href={linkTo("batches", id)}>
        Requests
      </a>
      {answers && download("xlsx", "Spreadsheet")}
      {answers && download("csv", "CSV")}
    </>
  );
  return (
    <BatchFrame id={id} class="filling" onGone={onGone} actions={actions}>
      {(batch, act) =>
        upstream?.configured === false && !batch.answers ? (
          <>
            <NoUpstream />
            <BatchProgress batch={batch} />
            <ExportPanel batch={batch} />
            {batch.requests.failed > 0 && <FailuresPanel batch={batch} />}
          </>
        ) : (
          <>
            <RunPanel
              batch={batch}
              onRun={(max_cost) => act(() => batches.run(id, { max_cost }))}
            />
            <AnswersPanel batch={batch} />
          </>
        )
      }
    </BatchFrame>
  );
}
