import type { Batch } from "@attache/client";
import circleAlertIcon from "@lucide/icons/icons/circle-exclamation-point";
import clockIcon from "@lucide/icons/icons/clock";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Icon } from "../controls/icon.tsx";
import { Placeholder, Spinner } from "../controls/placeholder.tsx";
import { useAction } from "../controls/use-action.ts";
import { linkTo } from "../route.ts";
import { useSession } from "../session/session.ts";
import { nearExpiryOf } from "./expiry.ts";
import { factsOf } from "./facts-of.ts";
import { StatusBadge } from "./status-badge.tsx";
import { isBusy, nameOf, useBatch } from "./use-batch.ts";

/** Runs something that the user asked for, and then shows the batch as it is. */
export type Act = (work: () => Promise<unknown>) => void;

interface BatchFrameProps {
  id: string;
  class: string;
  onGone(): void;
  actions(batch: Batch, act: Act): ComponentChildren;
  children(batch: Batch, act: Act): ComponentChildren;
}

/** What every view of one batch has: its heading, its state, and Cancel and Delete. */
export function BatchFrame({ id, onGone, actions, children, ...props }: BatchFrameProps): VNode {
  const { batches } = useSession().client;
  const { value: batch, error, refresh } = useBatch(id, onGone);
  const action = useAction();
  const heading = useRef<HTMLHeadingElement>(null);

  if (!batch && !error) return <Placeholder icon={<Spinner />} title="Opening the batch" />;
  if (!batch) {
    const icon = <Icon shape={circleAlertIcon} class="failed" />;
    return (
      <Placeholder icon={icon} title="Could not open this batch">
        <ErrorNotice error={error} />
        <Button onClick={refresh}>Try again</Button>
      </Placeholder>
    );
  }

  const act: Act = (work) =>
    action.run(async () => {
      await work();
      // The button that was pressed is about to go.
      heading.current?.focus();
      refresh();
    });

  function erase(): void {
    const earlier = batch?.asked?.from_batch ? " The table's earlier versions stay." : "";
    if (confirm(`Delete this batch, with its files and results? This cannot be undone.${earlier}`))
      action.run(() => batches.delete(id).then(onGone));
  }

  const expiry = nearExpiryOf(batch);
  return (
    <div class={`batch-detail stack ${props.class}`} aria-busy={action.isBusy}>
      <header class="row wrap">
        <div class="grow">
          <div class="row">
            <h2 ref={heading} tabIndex={-1} class="clipped" title={nameOf(batch)}>
              {nameOf(batch)}
            </h2>
            <StatusBadge batch={batch} />
          </div>
          <small>
            {factsOf(batch).join(" · ")}
            {batch.retry_of && (
              <>
                {" · "}
                <a href={linkTo("batches", batch.retry_of)}>Retries an earlier batch</a>
              </>
            )}
          </small>
        </div>
        {actions(batch, act)}
        {isBusy(batch) && <Button onClick={() => act(() => batches.cancel(id))}>Cancel</Button>}
        <Button look="danger" onClick={erase}>
          Delete
        </Button>
      </header>
      {expiry && (
        <p class="notice warning">
          <Icon shape={clockIcon} /> This is erased {expiry}, so download what you need.
          {batch.asked && " Each review keeps it longer."}
        </p>
      )}
      <ErrorNotice error={action.error} takesFocus />
      {children(batch, act)}
    </div>
  );
}
