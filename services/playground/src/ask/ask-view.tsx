import type { Batch } from "@attache/client";
import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { useLoad } from "../controls/use-load.ts";
import { linkTo, useStage } from "../route.ts";
import { useSession } from "../session/session.ts";
import { AskDetail } from "./ask-detail.tsx";
import { AskForm } from "./ask-form.tsx";
import { AskWelcome } from "./ask-welcome.tsx";
import { EMPTY_INQUIRY, type Inquiry } from "./inquiry.ts";

const ASK_AGAIN_MS = 10_000;

export function AskView({ isActive, batchId }: { isActive: boolean; batchId?: string }): VNode {
  const { client } = useSession();
  const [inquiry, setInquiry] = useState(EMPTY_INQUIRY);
  const { value: upstream } = useLoad(
    useCallback(
      async (signal) => (isActive ? client.upstream({ signal }) : undefined),
      [client, isActive],
    ),
    { againAfterMs: (info) => (info?.error ? ASK_AGAIN_MS : undefined) },
  );
  const edit = (change: Partial<Inquiry>) => setInquiry((now) => ({ ...now, ...change }));
  const open = ({ id }: Batch) => location.assign(linkTo("ask", id));
  const close = () => location.replace(linkTo("ask"));
  return (
    <div class="view" hidden={!isActive} data-wide={Boolean(batchId)}>
      {isActive && !batchId && (
        <AskForm {...{ inquiry, upstream }} onEdit={edit} onSubmitted={open} />
      )}
      <section ref={useStage(batchId)} tabIndex={-1} class="stage stack" aria-label="Answers">
        {batchId ? (
          <AskDetail key={batchId} id={batchId} upstream={upstream} onGone={close} />
        ) : (
          <AskWelcome onSample={edit} />
        )}
      </section>
    </div>
  );
}
