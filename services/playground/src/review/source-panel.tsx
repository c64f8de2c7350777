import type { BatchQuestions } from "@attache/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Picker } from "../controls/choice.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Spinner } from "../controls/placeholder.tsx";
import { useLoad } from "../controls/use-load.ts";
import { useSession } from "../session/session.ts";
import { OpenFile, type Sought } from "./open-file.tsx";

/** So that a held arrow key has no file sent and drawn for each cell that it passes. */
const REST_MS = 100;

/** A row's file at a passage: its page or its cells, beside the text that the model was given. */
export function SourcePanel(props: Sought & { table: BatchQuestions; row: number }): VNode | null {
  const { batchId, table, row, onRemedy } = props;
  const { batches } = useSession().client;
  const [rested, setRested] = useState<Pick<Sought, "passage" | "value"> & { file?: number }>();
  useEffect(() => {
    const timer = setTimeout(
      () => setRested({ passage: props.passage, value: props.value }),
      REST_MS,
    );
    return () => clearTimeout(timer);
  }, [JSON.stringify(props.passage), props.value]);

  const all = table.rows[row]?.files ?? [];
  const files = all.filter((file) => table.file_states[file]?.status === "read");
  const quoted = rested?.passage && (rested.passage.spans?.[0]?.file ?? all[0]);
  const index = rested && (rested.file ?? quoted ?? files[0]);
  const {
    value: file,
    error,
    isLoading,
  } = useLoad(
    async (signal) => (index === undefined ? undefined : batches.file(batchId, index, { signal })),
    [batches, batchId, index],
  );

  if (files.length === 0) return null;
  if (!file || isLoading || index === undefined)
    return <div class="pane panel-body">{error ? <ErrorNotice error={error} /> : <Spinner />}</div>;
  const passage = index === quoted ? rested?.passage : undefined;
  return (
    <OpenFile key={index} {...{ batchId, index, file, passage, onRemedy }} value={rested?.value}>
      {files.length === 1 ? (
        <h4>Text as read</h4>
      ) : (
        <Picker
          label="File"
          names={files.map((each) => table.files[each] ?? "")}
          at={files.indexOf(index)}
          onPick={(at) => setRested((now) => now && { ...now, file: files[at] })}
        />
      )}
    </OpenFile>
  );
}
