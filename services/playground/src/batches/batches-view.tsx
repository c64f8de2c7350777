import type { Batch } from "@attache/client";
import type { VNode } from "preact";
import { linkTo, useStage } from "../route.ts";
import { BatchDetail } from "./batch-detail.tsx";
import { BatchList } from "./batch-list.tsx";
import { BatchesWelcome } from "./batches-welcome.tsx";
import { SubmitForm } from "./submit-form.tsx";

interface BatchesViewProps {
  isActive: boolean;
  batchId?: string;
  onAsk(files: File[]): void;
}

export function BatchesView({ isActive, batchId, onAsk }: BatchesViewProps): VNode {
  const open = ({ id }: Batch) => location.assign(linkTo("batches", id));
  const close = () => location.replace(linkTo("batches"));
  return (
    <div class="view" hidden={!isActive} data-open={Boolean(batchId)}>
      <section class="sidebar stack" aria-label="Your batches">
        <SubmitForm isActive={isActive} onSubmitted={open} onAsk={onAsk} />
        {isActive && (
          <BatchList
            view="batches"
            title="Recent batches"
            none="No batches yet."
            openId={batchId}
          />
        )}
      </section>
      <section ref={useStage(batchId)} tabIndex={-1} class="stage stack" aria-label="Batch">
        {batchId && (
          <a class="phone-only" href={linkTo("batches")}>
            All batches
          </a>
        )}
        {batchId ? (
          <BatchDetail key={batchId} id={batchId} onRetried={open} onGone={close} />
        ) : (
          <BatchesWelcome onSubmitted={open} />
        )}
      </section>
    </div>
  );
}
