import type { BatchQuestions } from "@attache/client";
import type { VNode } from "preact";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { type Remedy, RemedyForm, remedyFor } from "../controls/remedy-form.tsx";
import { unreadableIn } from "../grid/answer-table.ts";

interface UnreadableFilesProps {
  table: BatchQuestions;
  row: number;
  onRemedy(file: string, remedy: Remedy): void;
}

/** Why each of a row's files could not be read, with the field that would open it. */
export function UnreadableFiles({ table, row, onRemedy }: UnreadableFilesProps): VNode {
  return (
    <>
      {unreadableIn(table, row).map((index) => {
        const [file = "", error] = [table.files[index], table.file_states[index]?.error];
        const field = remedyFor([error]);
        return (
          <fieldset key={index} class="stack tight" aria-label={file}>
            <h4>{file} could not be read</h4>
            <ErrorNotice error={error} />
            {field && <RemedyForm field={field} onApply={(remedy) => onRemedy(file, remedy)} />}
          </fieldset>
        );
      })}
    </>
  );
}
