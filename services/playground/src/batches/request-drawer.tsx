import type { BatchResult, PreparedPart } from "@attache/client";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Drawer } from "../controls/drawer.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Pager } from "../controls/pager.tsx";
import { type Loader, useLoad } from "../controls/use-load.ts";
import { Warnings } from "../controls/warnings.tsx";
import { jsonOf, shortJsonOf } from "../document/request-json.ts";
import { partsOf, shownFiles } from "../document/shown-files.ts";
import { TextPanel } from "../document/text-panel.tsx";
import { Code } from "../markup/code.tsx";
import { TextBlock } from "./text-block.tsx";

export type Succeeded = Extract<BatchResult, { status: "succeeded" }>;

function Prepared({ result }: { result: Succeeded }): VNode {
  const parts = partsOf(result);
  const [at, setAt] = useState(0);
  const part = parts[at] as PreparedPart;
  const files = useMemo(() => shownFiles(part), [part]);
  return (
    <>
      <Warnings warnings={result.warnings} />
      <Pager noun="Part" at={at} count={parts.length} onMove={setAt} />
      <TextPanel id="batch-text" files={files} />
      <TextBlock title="Provider request" copied={() => jsonOf(part.request)}>
        <Code text={shortJsonOf(part.request)} language="json" />
      </TextBlock>
    </>
  );
}

interface RequestDrawerProps {
  title: string;
  load: Loader<Succeeded | undefined>;
  onClose(): void;
}

/** One request of a batch: its warnings, its files' text, and what the provider gets. */
export function RequestDrawer({ title, load, onClose }: RequestDrawerProps): VNode {
  const { value, error, isLoading } = useLoad(load, [load]);
  return (
    <Drawer title={title} onClose={onClose}>
      <ErrorNotice error={error} />
      {isLoading && <small>Loading…</small>}
      {value && <Prepared result={value} />}
    </Drawer>
  );
}
