import type { AskOptions, BatchQuestions, Uploads } from "@attache/client";
import type { ComponentChildren, VNode } from "preact";
import { Drawer } from "../controls/drawer.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Spinner } from "../controls/placeholder.tsx";
import { useAction } from "../controls/use-action.ts";

/** Makes the table's next version, which keeps its answers and reviews, and opens that. */
export type Revise = (change: AskOptions, uploads?: Uploads) => Promise<void>;

export interface RevisionProps {
  asked: BatchQuestions;
  revise: Revise;
  onClose(): void;
}

export function RevisionDrawer(props: {
  title: string;
  isReady?: boolean;
  children: ComponentChildren;
  onSubmit(): Promise<void>;
  onClose(): void;
}): VNode {
  const { title, isReady = true, children, onSubmit, onClose } = props;
  const submitting = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    submitting.run(onSubmit);
  }

  return (
    <Drawer title={title} holdsEdits onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {children}
        <ErrorNotice error={submitting.error} takesFocus />
        <div class="row wrap">
          <button
            type="submit"
            class="button primary"
            disabled={!isReady}
            aria-disabled={submitting.isBusy}
          >
            {submitting.isBusy && <Spinner />} Update the table
          </button>
          <small>Only new cells are asked, and you will see their cost first.</small>
        </div>
      </form>
    </Drawer>
  );
}
