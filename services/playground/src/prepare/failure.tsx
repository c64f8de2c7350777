import circleAlertIcon from "@lucide/icons/icons/circle-exclamation-point";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Icon } from "../controls/icon.tsx";
import { Placeholder } from "../controls/placeholder.tsx";
import { RemedyForm, remedyFor } from "../controls/remedy-form.tsx";
import { type Draft, type Source, sourceAtFault, withChange } from "./draft.ts";

interface FailureProps {
  error: Error;
  /** The one that failed. */
  draft: Draft;
  /** As they stand in the form, with any edits since. */
  sources: Source[];
  onCommit(change: Partial<Draft>): void;
}

/** A failed run, with the ways out that suit it. */
export function Failure({ error, draft, sources, onCommit }: FailureProps): VNode {
  const field = remedyFor([error]);
  const source = sourceAtFault(draft, error);
  const title = source?.upload
    ? `Could not read ${source.name}`
    : source
      ? "Could not read this URL"
      : "Could not prepare the request";
  return (
    <Placeholder icon={<Icon shape={circleAlertIcon} class="failed" />} title={title}>
      {source && !source.upload && <p>{source.name}</p>}
      <ErrorNotice error={error} takesFocus />
      {source && field && (
        <RemedyForm
          field={field}
          onApply={(remedy) => onCommit({ sources: withChange(sources, source.name, remedy) })}
        />
      )}
      <div class="row wrap">
        <Button onClick={() => onCommit({})}>Try again</Button>
        {source && (
          <Button
            onClick={() =>
              onCommit({ sources: sources.filter(({ name }) => name !== source.name) })
            }
          >
            Remove this file
          </Button>
        )}
      </div>
    </Placeholder>
  );
}
