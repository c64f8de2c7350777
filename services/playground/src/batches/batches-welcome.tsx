import type { Batch, BatchRequest } from "@attache/client";
import layersIcon from "@lucide/icons/icons/layers";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Icon } from "../controls/icon.tsx";
import { Placeholder } from "../controls/placeholder.tsx";
import { useAction } from "../controls/use-action.ts";
import { Code } from "../markup/code.tsx";
import { loadSample, SAMPLES, type Sample } from "../samples.ts";
import { useSession } from "../session/session.ts";
import { EXAMPLE_MODELS } from "../targets.ts";

function lineOf({ name, question }: Sample, at: number): BatchRequest {
  const content = [
    { type: "file" as const, file: { file_url: `cid:${name}` } },
    { type: "text" as const, text: question },
  ];
  const body = { model: EXAMPLE_MODELS.openai, messages: [{ role: "user" as const, content }] };
  return { custom_id: `sample-${at + 1}`, body };
}

const LINES = SAMPLES.map(lineOf);

export function BatchesWelcome({ onSubmitted }: { onSubmitted(batch: Batch): void }): VNode {
  const { client } = useSession();
  const submitting = useAction();

  async function submitSample(): Promise<void> {
    const files = await Promise.all(SAMPLES.map((sample) => loadSample(sample)));
    const uploads = files.map((file) => [file.name, file] as const);
    onSubmitted(await client.batches.submit(LINES, { uploads }));
  }

  return (
    <Placeholder icon={<Icon shape={layersIcon} />} title="Prepare many requests at once">
      <p>
        Submit a JSONL file with one request a line, and download the provider's own batch files. A
        line names a file by its URL, or as <code>cid:NAME</code> if you add the file too.
      </p>
      <div class="panel panel-body">
        <Code text={JSON.stringify(LINES[0])} language="json" />
      </div>
      <Button aria-disabled={submitting.isBusy} onClick={() => submitting.run(submitSample)}>
        Run a sample batch
      </Button>
      <ErrorNotice error={submitting.error} takesFocus />
    </Placeholder>
  );
}
