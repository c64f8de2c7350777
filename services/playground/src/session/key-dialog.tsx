import { AttacheError } from "@attache/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, SubmitButton } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Field } from "../controls/field.tsx";
import { Form, textInput } from "../controls/form.tsx";
import { useAction } from "../controls/use-action.ts";
import { createClient } from "./create-client.ts";

interface KeyDialogProps {
  hasKey: boolean;
  /** With a key that the server took, or an empty one to forget it. */
  onKey(key: string): void;
  onClose(): void;
}

async function checkKey(key: string): Promise<void> {
  try {
    await createClient(key).batches.list({ limit: 1 });
  } catch (error) {
    const isRefused = error instanceof AttacheError && error.code === "unauthorized";
    throw isRefused ? new Error("The server does not know this key.") : error;
  }
}

export function KeyDialog({ hasKey, onKey, onClose }: KeyDialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [key, setKey] = useState("");
  const checking = useAction();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function finish(accepted: string): void {
    onKey(accepted);
    dialog.current?.close();
  }

  const submit = () => checking.run(() => checkKey(key).then(() => finish(key)));

  return (
    <dialog ref={dialog} aria-labelledby="key-title" onClose={onClose}>
      <Form class="stack" onSend={submit}>
        <h2 id="key-title">This server needs an API key</h2>
        <p>
          Enter one of the keys in its <code>ATTACHE_API_KEYS</code>. It is kept until you close
          this tab.
        </p>
        <Field label="API key">
          <input type="password" required autocomplete="off" {...textInput(key, setKey)} />
        </Field>
        <ErrorNotice error={checking.error} />
        <div class="row">
          {hasKey && (
            <Button look="danger" onClick={() => finish("")}>
              Forget key
            </Button>
          )}
          <Button onClick={() => dialog.current?.close()}>Close</Button>
          <SubmitButton aria-disabled={checking.isBusy}>Use key</SubmitButton>
        </div>
      </Form>
    </dialog>
  );
}
