import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Drawer } from "../controls/drawer.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Pager } from "../controls/pager.tsx";
import { useLoad } from "../controls/use-load.ts";
import { textsIn } from "../document/find-documents.ts";
import { jsonOf } from "../document/request-json.ts";
import { useSession } from "../session/session.ts";
import { TextBlock } from "./text-block.tsx";

interface SentDrawerProps {
  batchId: string;
  customId: string;
  title: string;
  children?: ComponentChildren;
  onClose(): void;
}

/** The calls that an answer came from, as they were sent and answered. */
export function SentDrawer({
  batchId,
  customId,
  title,
  children,
  onClose,
}: SentDrawerProps): VNode {
  const { batches } = useSession().client;
  const [chosen, choose] = useState(0);
  const { value, error, isLoading } = useLoad(
    (signal) => batches.calls(batchId, customId, { signal }),
    [batches, batchId, customId],
  );
  const calls = isLoading ? [] : (value?.data ?? []);
  const at = Math.min(chosen, calls.length - 1);
  const call = calls[at];
  return (
    <Drawer title={title} onClose={onClose}>
      {children}
      <ErrorNotice error={error} />
      {!call && !error && <small>{isLoading ? "Loading…" : "No call was made for this."}</small>}
      <Pager noun="Call" at={at} count={calls.length} onMove={choose} />
      {call && (
        <>
          <TextBlock title="Request" copied={() => jsonOf(call.request as object)}>
            <pre>
              {call.request
                ? textsIn(call.request).join("\n\n")
                : "It is kept only for a batch with keep_files."}
            </pre>
          </TextBlock>
          <TextBlock title="Reply" copied={() => call.reply ?? ""}>
            <pre>{call.reply}</pre>
          </TextBlock>
        </>
      )}
    </Drawer>
  );
}
