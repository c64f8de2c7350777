import type { Batch, ExportFile } from "@attache/client";
import type { VNode } from "preact";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatBytes, formatCount } from "../format.ts";
import { useSession } from "../session/session.ts";
import { TARGET_NAMES } from "../targets.ts";
import { CollectDownload } from "./collect-download.tsx";
import { DownloadButton } from "./download-button.tsx";

function describe({ target, model, requests, input_tokens, bytes }: ExportFile): string {
  const sizes = [
    formatCount(requests, "request"),
    formatCount(input_tokens, "token"),
    formatBytes(bytes),
  ];
  return [TARGET_NAMES[target], model, ...sizes].filter(Boolean).join(" · ");
}

export function ExportPanel({ batch: { id, status } }: { batch: Batch }): VNode {
  const { batches } = useSession().client;
  const isRunning = status === "processing";
  const { value, error, isLoading } = useLoad(
    async (signal) => (isRunning ? undefined : batches.export(id, { signal })),
    [batches, id, isRunning],
  );
  const { files = [], skipped = [] } = value ?? {};
  const emptyNote = isRunning
    ? "They will be ready when the batch ends."
    : isLoading
      ? "Loading…"
      : "No request can be exported.";
  return (
    <section class="panel whole" aria-label="Provider batch files">
      <h3 class="panel-bar row">Provider batch files</h3>
      <ErrorNotice error={error} />
      {files.length === 0 && !error && <p class="panel-note">{emptyNote}</p>}
      <ul class="entries">
        {value?.collect && files.length > 0 && <CollectDownload exported={value} />}
        {files.map((file) => (
          <li key={file.name} class="row wrap">
            <div class="grow">
              <p>{file.name}</p>
              <small>{describe(file)}</small>
              {file.notes?.map((note) => (
                <p key={note} class="notice plain">
                  {note}
                </p>
              ))}
            </div>
            <DownloadButton
              name={file.name}
              read={() => new Response(batches.download(file)).blob()}
            />
          </li>
        ))}
        {[...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, requests]) => (
          <li key={reason} class="warning">
            {formatCount(requests.length, "request")} left out, starting with{" "}
            <code>{requests[0]?.custom_id}</code>. {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}
