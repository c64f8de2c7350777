import type { Batch } from "@attache/client";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { useLoad } from "../controls/use-load.ts";
import { linkTo, useStage } from "../route.ts";
import { useSession } from "../session/session.ts";
import { AskDetail } from "./ask-detail.tsx";
import { AskForm } from "./ask-form.tsx";
import { AskWelcome } from "./ask-welcome.tsx";
import type { Inquiry } from "./inquiry.ts";

const ASK_AGAIN_MS = 10_000;

interface AskViewProps {
  isActive: boolean;
  batchId?: string;
  inquiry: Inquiry;
  onEdit(change: Partial<Inquiry>): void;
}

export function AskView({ isActive, batchId, inquiry, onEdit }: AskViewProps): VNode {
  const { client } = useSession();
  const { value: upstream } = useLoad(
    useCallback(
      async (signal) => (isActive ? client.upstream({ signal }) : undefined),
      [client, isActive],
    ),
    { againAfterMs: (info) => (info?.error ? ASK_AGAIN_MS : undefined) },
  );
  const open = ({ id }: Batch) => location.assign(linkTo("ask", id));
  const close = () => location.replace(linkTo("ask"));
  return (
    <div class="view" hidden={!isActive} data-wide={Boolean(batchId)}>
      {isActive && !batchId && (
        <AskForm {...{ inquiry, upstream }} onEdit={onEdit} onSubmitted={open} />
      )}
      <section ref={useStage(batchId)} tabIndex={-1} class="stage stack" aria-label="Answers">
        {batchId ? (
          <AskDetail key={batchId} id={batchId} upstream={upstream} onGone={close} />
        ) : (
          <AskWelcome onSample={onEdit} />
        )}
      </section>
    </div>
  );
}
