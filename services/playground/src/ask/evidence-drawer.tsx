import type { Answer, BatchFile } from "@attache/client";
import { describeLocation } from "@attache/protocol/core";
import type { VNode } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Drawer } from "../controls/drawer.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Pager } from "../controls/pager.tsx";
import { useLoad } from "../controls/use-load.ts";
import { Warnings } from "../controls/warnings.tsx";
import { PagedText } from "../document/paged-text.tsx";
import { type ShownSection, titleOf } from "../document/split-sections.ts";
import { QUOTE_END, QUOTE_START } from "../markup/mark-quote.ts";
import { useSession } from "../session/session.ts";
import { STATUSES, Status, textOf } from "./statuses.tsx";

interface EvidenceDrawerProps {
  batchId: string;
  file: { index: number; name: string };
  /** Both are absent where only the file is to be read. */
  question?: string;
  answer?: Answer;
  onClose(): void;
}

/** A mark outside these would break the row, heading or item that they make. */
const MARKUP_AROUND = /^((?:[|#-]+ |\d+\. )*)(.*?)( ?\|)?$/s;

function withQuote({ sections }: BatchFile, spans: Answer["spans"] = []): ShownSection[] {
  return sections.map((section, at) => {
    let sent = section.markdown;
    for (const { start, end } of spans.filter((span) => span.section === at).reverse()) {
      const [, before = "", quote = "", after = ""] =
        MARKUP_AROUND.exec(sent.slice(start, end)) ?? [];
      const marked = before + QUOTE_START + quote + QUOTE_END + after;
      sent = sent.slice(0, start) + marked + sent.slice(end);
    }
    return { title: titleOf(section), marker: "", sent, omitted: "" };
  });
}

/** An answer above its file, which opens at the quote. */
export function EvidenceDrawer(props: EvidenceDrawerProps): VNode {
  const { batchId, file, question, answer, onClose } = props;
  const { batches } = useSession().client;
  const [at, setAt] = useState(0);
  const finding = answer?.candidates?.[at] ?? answer;
  const {
    value: text,
    error,
    isLoading,
  } = useLoad(
    useCallback(
      (signal) => batches.file(batchId, file.index, { signal }),
      [batches, batchId, file.index],
    ),
  );
  const sections = useMemo(() => text && withQuote(text, finding?.spans), [text, finding]);
  return (
    <Drawer title={file.name} onClose={onClose}>
      {question && (
        <div class="stack tight">
          <small dir="auto">{question}</small>
          <p class="finding" dir="auto">
            {textOf(finding?.answer)}
          </p>
          {answer && (
            <div class="row wrap">
              <Status status={answer.status} />
              <small class="grow">{STATUSES[answer.status].meaning}</small>
              <Pager noun="Answer" at={at} count={answer.candidates?.length ?? 1} onMove={setAt} />
            </div>
          )}
          {finding?.quote && (
            <blockquote dir="auto">
              {finding.quote}
              <small>
                {finding.location ? describeLocation(finding.location) : "Not in the file"}
              </small>
            </blockquote>
          )}
        </div>
      )}
      <ErrorNotice error={answer?.error ?? error} />
      <Warnings warnings={answer?.warnings ?? []} />
      {isLoading && <small>Loading the file…</small>}
      {text && sections && (
        <section class="panel" aria-label="The file's text">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so it takes the focus. */}
          <div class="panel-body stack" tabIndex={0}>
            <Warnings warnings={text.warnings} />
            <PagedText key={at} sections={sections} />
          </div>
        </section>
      )}
    </Drawer>
  );
}
