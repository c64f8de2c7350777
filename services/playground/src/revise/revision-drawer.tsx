import type { AskOptions, BatchQuestions, Uploads } from "@attache/client";
import type { ComponentChildren, VNode } from "preact";
import { SubmitButton } from "../controls/button.tsx";
import { Drawer } from "../controls/drawer.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Form } from "../controls/form.tsx";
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

  const submit = () => submitting.run(onSubmit);

  return (
    <Drawer title={title} holdsEdits onClose={onClose}>
      <Form class="stack" onSend={submit}>
        {children}
        <ErrorNotice error={submitting.error} takesFocus />
        <div class="row wrap">
          <SubmitButton disabled={!isReady} isBusy={submitting.isBusy}>
            Update the table
          </SubmitButton>
          <small>Only new cells are asked, and you will see their cost first.</small>
        </div>
      </Form>
    </Drawer>
  );
}
