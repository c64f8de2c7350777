import type { Batch, UpstreamInfo } from "@attache/client";
import type { VNode } from "preact";
import { type Act, BatchFrame } from "../batches/batch-frame.tsx";
import { DownloadButton } from "../batches/download-button.tsx";
import { ExportPanel } from "../batches/export-panel.tsx";
import { isBusy, useQuestions, wasAsked } from "../batches/use-batch.ts";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { AnswersPanel } from "../grid/answers-panel.tsx";
import { ReviseTable } from "../revise/revise-table.tsx";
import type { Revise } from "../revise/revision-drawer.tsx";
import { linkTo } from "../route.ts";
import { useSession } from "../session/session.ts";
import { NoUpstream } from "./model-fields.tsx";
import { RunPanel } from "./run-panel.tsx";

interface AskDetailProps {
  id: string;
  upstream: UpstreamInfo | undefined;
  onRevised(batch: Batch): void;
  onGone(): void;
}

function Table(props: AskDetailProps & { batch: Batch; act: Act }): VNode {
  const { id, upstream, batch, act, onRevised } = props;
  const { batches } = useSession().client;
  const { value: asked, error } = useQuestions(batch);
  const revise: Revise = (change, uploads = []) =>
    batches.ask(uploads, { ...change, from: id }).then(onRevised);
  return (
    <>
      {upstream?.configured === false && !batch.answers ? (
        <>
          <NoUpstream />
          <ExportPanel batch={batch} />
        </>
      ) : (
        <RunPanel batch={batch} onRun={(max_cost) => act(() => batches.run(id, { max_cost }))} />
      )}
      <ErrorNotice error={error} />
      {asked && (
        <AnswersPanel
          {...{ batch, asked }}
          onRemedy={(file, remedy) => act(() => revise({ file_settings: { [file]: remedy } }))}
        >
          <ReviseTable {...{ asked, revise }} isBusy={isBusy(batch)} />
        </AnswersPanel>
      )}
    </>
  );
}

export function AskDetail(props: AskDetailProps): VNode {
  const { id, onGone } = props;
  const { batches } = useSession().client;
  const download = (format: "xlsx" | "csv", label: string) => (
    <DownloadButton
      name={`answers.${format}`}
      label={label}
      read={() => new Response(batches.table(id, format)).blob()}
    />
  );
  const actions = (batch: Batch) => (
    <>
      <a class="button quiet" href={linkTo("ask")}>
        All tables
      </a>
      <a class="button quiet" href={linkTo("batches", id)}>
        Requests
      </a>
      {wasAsked(batch) && (
        <>
          {download("xlsx", "Spreadsheet")}
          {download("csv", "CSV")}
        </>
      )}
    </>
  );
  return (
    <BatchFrame id={id} class="filling" onGone={onGone} actions={actions}>
      {(batch, act) => <Table {...props} {...{ batch, act }} />}
    </BatchFrame>
  );
}
