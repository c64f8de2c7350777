import type { Batch, Target } from "@attache/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SubmitButton } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { checkUnchanged } from "../controls/chosen-files.ts";
import { DropZone } from "../controls/drop-zone.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Field } from "../controls/field.tsx";
import { FileList } from "../controls/file-list.tsx";
import { Form, textInput } from "../controls/form.tsx";
import { useAction } from "../controls/use-action.ts";
import { linkTo } from "../route.ts";
import { useSession } from "../session/session.ts";
import { TARGET_NAMES } from "../targets.ts";

const TARGET_CHOICES = { "": "As each request says", ...TARGET_NAMES };

const holdsRequests = ({ name }: File) => /\.(?:jsonl|ndjson)$/i.test(name);

interface SubmitFormProps {
  isActive: boolean;
  onSubmitted(batch: Batch): void;
  /** Takes the files over, when the link to Ask is followed. */
  onAsk(files: File[]): void;
}

export function SubmitForm({ isActive, onSubmitted, onAsk }: SubmitFormProps): VNode {
  const { client } = useSession();
  const [{ files, replaced }, setChosen] = useState({
    files: [] as File[],
    replaced: [] as string[],
  });
  const [target, setTarget] = useState<Target | "">("");
  const [name, setName] = useState("");
  const submitting = useAction();
  const lists = files.filter(holdsRequests);

  /** The requests name a file by its filename, so there can be only one of each. */
  function add(added: File[]): void {
    const byName = Map.groupBy([...files, ...added], (file) => file.name);
    setChosen({
      files: [...byName.values()].flatMap((namesakes) => namesakes.slice(-1)),
      replaced: [...byName].filter(([, namesakes]) => namesakes.length > 1).map(([each]) => each),
    });
  }

  function handOver(): void {
    onAsk(files);
    setChosen({ files: [], replaced: [] });
  }

  function submit(): void {
    const uploads = files
      .filter((file) => !holdsRequests(file))
      .map((file) => [file.name, file] as const);
    const requests = new Blob(lists.flatMap((list, at) => (at === 0 ? [list] : ["\n", list])));
    submitting.run(async () => {
      await checkUnchanged(files);
      const settings = { uploads, target: target || undefined, name: name.trim() || undefined };
      onSubmitted(await client.batches.submit(requests, settings));
      setChosen((now) => ({
        files: now.files.filter((file) => !files.includes(file)),
        replaced: [],
      }));
      setName("");
    });
  }

  return (
    <Form class="stack" onSend={submit}>
      <DropZone
        label="Drop a JSONL file, or browse"
        hint="With the files that its requests name"
        isActive={isActive}
        onFiles={add}
      />
      <FileList
        label="Files of the batch"
        files={files}
        detailOf={(file) => (holdsRequests(file) ? "requests" : undefined)}
        onChange={(kept) => setChosen({ files: kept, replaced: [] })}
      />
      {replaced.length > 0 && (
        <p class="notice warning" role="status">
          The newer {replaced.join(", ")} replaced the earlier one, as a request names a file by its
          name. To use both, rename one.
        </p>
      )}
      {files.length > 0 && (
        <>
          {lists.length === 0 && (
            <p class="notice warning">
              <span>
                Add the requests, as a .jsonl or .ndjson file. Or type questions under{" "}
                <a href={linkTo("ask")} onClick={handOver}>
                  Ask
                </a>
                .
              </span>
            </p>
          )}
          {lists.length > 1 && (
            <small>The requests of all {lists.length} files make one batch.</small>
          )}
          <Field label="Name">
            <input maxLength={200} placeholder="Optional" {...textInput(name, setName)} />
          </Field>
          <Choice
            label="Default target"
            names={TARGET_CHOICES}
            value={target}
            onChange={setTarget}
          />
          <ErrorNotice error={submitting.error} takesFocus />
          <SubmitButton disabled={lists.length === 0} isBusy={submitting.isBusy}>
            Submit batch
          </SubmitButton>
        </>
      )}
    </Form>
  );
}
