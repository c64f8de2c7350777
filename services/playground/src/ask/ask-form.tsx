import type { Batch, UpstreamInfo } from "@attache/client";
import type { VNode } from "preact";
import { Button, SubmitButton } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { checkUnchanged } from "../controls/chosen-files.ts";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Form } from "../controls/form.tsx";
import { useAction } from "../controls/use-action.ts";
import { QuestionEditor } from "../questions/question-editor.tsx";
import { useSession } from "../session/session.ts";
import { FilesField } from "./files-field.tsx";
import { askOptionsOf, type Inquiry, uploadsOf } from "./inquiry.ts";
import { ModelFields } from "./model-fields.tsx";
import { MoreOptions } from "./more-options.tsx";
import { loadContracts } from "./sample.ts";

const ROW_NAMES = { files: "Each file", folders: "Each folder or ZIP", all: "All files together" };

interface AskFormProps {
  inquiry: Inquiry;
  upstream: UpstreamInfo | undefined;
  onInquiry(change: (now: Inquiry) => Inquiry): void;
  onSubmitted(batch: Batch): void;
}

export function AskForm({ inquiry, upstream, onInquiry, onSubmitted }: AskFormProps): VNode {
  const { client } = useSession();
  const [submitting, sampling] = [useAction(), useAction()];
  const { files, questions, rows } = inquiry;
  const onEdit = (change: Partial<Inquiry>) => onInquiry((now) => ({ ...now, ...change }));

  function submit(): void {
    submitting.run(async () => {
      await checkUnchanged(files);
      const options = askOptionsOf(inquiry, upstream ?? (await client.upstream()));
      onSubmitted(await client.batches.ask(uploadsOf(inquiry), options));
    });
  }

  return (
    <Form class="ask-form stack" aria-label="New table" onSend={submit}>
      <header class="row wrap">
        <div class="grow">
          <h2>Ask every file the same questions</h2>
          <p>
            You get a table whose answers are checked against the files, and open at their pages.
          </p>
        </div>
        <Button onClick={() => sampling.run(() => loadContracts(client).then(onInquiry))}>
          Fill in a sample
        </Button>
      </header>
      <ErrorNotice error={sampling.error} takesFocus />
      <div class="card stack">
        <h3>Files are the rows</h3>
        <FilesField files={files} onChange={(files) => onEdit({ files })} />
        <Choice
          label="One row for"
          names={ROW_NAMES}
          value={rows}
          onChange={(rows) => onEdit({ rows })}
        />
      </div>
      <div class="card stack">
        <h3>Questions are the columns</h3>
        <QuestionEditor drafts={questions} onChange={(questions) => onEdit({ questions })} />
      </div>
      <div class="card stack">
        {upstream && <ModelFields {...{ inquiry, upstream, onEdit }} />}
        <MoreOptions {...{ inquiry, onEdit }} />
      </div>
      <ErrorNotice error={submitting.error} takesFocus />
      <footer class="row wrap">
        <SubmitButton disabled={files.length === 0} isBusy={submitting.isBusy}>
          Read the files
        </SubmitButton>
        <small>You will see the tokens and the cost before any model is called.</small>
      </footer>
    </Form>
  );
}
