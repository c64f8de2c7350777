import type { Batch, UpstreamInfo } from "@attache/client";
import type { VNode } from "preact";
import { Choice } from "../controls/choice.tsx";
import { checkUnchanged } from "../controls/chosen-files.ts";
import { DropZone } from "../controls/drop-zone.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Field } from "../controls/field.tsx";
import { FileList } from "../controls/file-list.tsx";
import { Spinner } from "../controls/placeholder.tsx";
import { useAction } from "../controls/use-action.ts";
import { OPTIONS } from "../options.ts";
import { useSession } from "../session/session.ts";
import { askOptionsOf, type Inquiry, withFiles } from "./inquiry.ts";
import { ModelFields } from "./model-fields.tsx";

interface AskFormProps {
  inquiry: Inquiry;
  upstream: UpstreamInfo | undefined;
  onEdit(change: Partial<Inquiry>): void;
  onSubmitted(batch: Batch): void;
}

export function AskForm({ inquiry, upstream, onEdit, onSubmitted }: AskFormProps): VNode {
  const { client } = useSession();
  const submitting = useAction();
  const { files } = inquiry;
  const typing = (field: "questions" | "name" | "system" | "password") => ({
    value: inquiry[field],
    onInput: (event: { currentTarget: { value: string } }) =>
      onEdit({ [field]: event.currentTarget.value }),
  });

  function submit(event: Event): void {
    event.preventDefault();
    submitting.run(async () => {
      await checkUnchanged(files);
      const options = askOptionsOf(inquiry, upstream ?? (await client.upstream()));
      const uploads = files.map((file) => [file.name, file] as const);
      onSubmitted(await client.batches.ask(uploads, options));
    });
  }

  return (
    <form class="sidebar stack" aria-label="Your questions" onSubmit={submit}>
      <DropZone
        label="Drop files, a folder or a ZIP"
        hint="Each file becomes a row"
        isActive
        offersFolder
        onFiles={(added) => onEdit({ files: withFiles(files, added) })}
      />
      <FileList label="Files to ask" files={files} onChange={(kept) => onEdit({ files: kept })} />
      <Field label="Questions, one a line">
        <textarea
          required
          rows={5}
          dir="auto"
          placeholder={"What is the notice period?\nWhich law governs it?"}
          {...typing("questions")}
        />
      </Field>
      {upstream && <ModelFields {...{ inquiry, upstream, onEdit }} />}
      <details>
        <summary>More options</summary>
        <div class="stack">
          <Field label="Name">
            <input maxLength={200} placeholder="For the list of batches" {...typing("name")} />
          </Field>
          <Field label="Instructions for the model">
            <textarea rows={2} dir="auto" {...typing("system")} />
          </Field>
          <div class="pair">
            <Choice {...OPTIONS.ocr} value={inquiry.ocr} onChange={(ocr) => onEdit({ ocr })} />
            <Choice
              {...OPTIONS.pictures}
              value={inquiry.pictures}
              onChange={(pictures) => onEdit({ pictures })}
            />
          </div>
          <Field label="Password of locked files">
            <input type="password" autocomplete="off" {...typing("password")} />
          </Field>
        </div>
      </details>
      <ErrorNotice error={submitting.error} takesFocus />
      <button
        type="submit"
        class="button primary"
        disabled={files.length === 0}
        aria-disabled={submitting.isBusy}
      >
        {submitting.isBusy && <Spinner />} Read the files
      </button>
      <small>You will see the tokens and the cost before any model is called.</small>
    </form>
  );
}
