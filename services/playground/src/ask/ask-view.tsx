import type { Batch } from "@attache/client";
import type { VNode } from "preact";
import { useLoad } from "../controls/use-load.ts";
import { linkTo, useStage } from "../route.ts";
import { useSession } from "../session/session.ts";
import { AskDetail } from "./ask-detail.tsx";
import { AskForm } from "./ask-form.tsx";
import type { Inquiry } from "./inquiry.ts";
import { TableList } from "./table-list.tsx";

const ASK_AGAIN_MS = 10_000;

interface AskViewProps {
  isActive: boolean;
  batchId?: string;
  inquiry: Inquiry;
  onInquiry(change: (now: Inquiry) => Inquiry): void;
}

export function AskView({ isActive, batchId, inquiry, onInquiry }: AskViewProps): VNode {
  const { client } = useSession();
  const { value: upstream } = useLoad(
    async (signal) => (isActive ? client.upstream({ signal }) : undefined),
    [client, isActive],
    { againAfterMs: (info) => (info?.error ? ASK_AGAIN_MS : undefined) },
  );
  const open = ({ id }: Batch) => location.assign(linkTo("ask", id));
  // Back must not lead to the version before, where a review would miss the newer one.
  const replace = ({ id }: Batch) => location.replace(linkTo("ask", id));
  const close = () => location.replace(linkTo("ask"));
  return (
    <div class="view ask" hidden={!isActive} data-open={Boolean(batchId)}>
      <section ref={useStage(batchId)} tabIndex={-1} class="stage stack" aria-label="Answers">
        {batchId ? (
          <AskDetail
            key={batchId}
            id={batchId}
            {...{ upstream }}
            onRevised={replace}
            onGone={close}
          />
        ) : (
          isActive && <AskForm {...{ inquiry, upstream, onInquiry }} onSubmitted={open} />
        )}
      </section>
      {isActive && !batchId && <TableList />}
    </div>
  );
}
