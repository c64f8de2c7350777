import type { BatchFile, Evidence } from "@attache/client";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { DownloadButton } from "../batches/download-button.tsx";
import { PanelBody } from "../controls/panel.tsx";
import { type Remedy, RemedyForm, remedyFor } from "../controls/remedy-form.tsx";
import { Warnings } from "../controls/warnings.tsx";
import { PagedText } from "../document/paged-text.tsx";
import { useSession } from "../session/session.ts";
import { PagePicture } from "./page-picture.tsx";
import { SheetExcerpt } from "./sheet-excerpt.tsx";
import { sheetRowsOf } from "./sheet-rows.ts";
import { withQuote } from "./with-quote.ts";

export interface Sought {
  batchId: string;
  passage: Evidence | undefined;
  /** The answer that the passage is evidence for. */
  value: unknown;
  onRemedy(file: string, remedy: Remedy): void;
}

interface OpenFileProps extends Sought {
  index: number;
  file: BatchFile;
  /** Heads the text. */
  children: ComponentChildren;
}

export function OpenFile(props: OpenFileProps): VNode {
  const { batchId, index, file, passage, value, children, onRemedy } = props;
  const field = remedyFor(file.warnings);
  const { batches } = useSession().client;
  const sections = useMemo(() => withQuote(file, passage?.spans), [file, passage]);
  const sheet = useMemo(() => passage && sheetRowsOf(file, passage), [file, passage]);
  const pageCount = file.sections.findLast(({ number }) => number)?.number ?? 1;
  return (
    <>
      {file.has_pages && (
        <PagePicture {...{ batchId, pageCount }} file={index} location={passage?.location} />
      )}
      {sheet && passage && <SheetExcerpt {...{ sheet, passage, value }} />}
      <section class="pane" aria-label="The file's text">
        <div class="pane-bar row">
          <div class="grow">{children}</div>
          {file.has_original && (
            <DownloadButton
              name={file.file.split("/").at(-1) ?? file.file}
              label="Original"
              look="quiet"
              read={() => batches.original(batchId, index)}
            />
          )}
        </div>
        <PanelBody class="stack">
          <Warnings warnings={file.warnings} />
          {field && <RemedyForm field={field} onApply={(remedy) => onRemedy(file.file, remedy)} />}
          <PagedText key={sections} sections={sections} />
        </PanelBody>
      </section>
    </>
  );
}
