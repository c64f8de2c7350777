import type { AttachmentReport, PreparedPart } from "@attache/client";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Figures } from "../controls/figures.tsx";
import { Pager } from "../controls/pager.tsx";
import { type Remedy, RemedyForm, remedyFor } from "../controls/remedy-form.tsx";
import { Warnings } from "../controls/warnings.tsx";
import { partsOf, shownFiles } from "../document/shown-files.ts";
import { TextPanel } from "../document/text-panel.tsx";
import { formatCount, formatNumber } from "../format.ts";
import { TARGET_NAMES } from "../targets.ts";
import { type Source, sourceAt } from "./draft.ts";
import { RequestPanel } from "./request-panel.tsx";
import type { Outcome } from "./run-draft.ts";

interface OutcomePanelsProps {
  outcome: Outcome;
  isEdited: boolean;
  onRemedy(source: Source, remedy: Remedy): void;
}

export function OutcomePanels(props: OutcomePanelsProps): VNode {
  const { draft, prepared, wholes } = props.outcome;
  const { attachments, warnings, target } = prepared;
  const parts = partsOf(prepared);
  const [chosen, choose] = useState(0);
  const at = Math.min(chosen, parts.length - 1);
  const part = parts[at] as PreparedPart;
  const files = useMemo(() => shownFiles(part, wholes), [part, wholes]);
  const [showsAll, setShowsAll] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (showsAll) list.current?.focus();
  }, [showsAll]);

  const ofFiles = attachments.flatMap(({ filename, warnings }) =>
    warnings.map((warning) => ({ ...warning, about: filename })),
  );
  const count = warnings.length + ofFiles.length;
  const budget = draft.budget && ` of ${formatNumber(Number(draft.budget))}`;
  const figures = {
    "Input tokens": formatNumber(part.input_tokens) + budget,
    Files: formatNumber(attachments.length),
    Warnings:
      count === 0 ? (
        "0"
      ) : (
        <button
          type="button"
          class="link"
          aria-label={`Show ${formatCount(count, "warning")}`}
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {formatNumber(count)}
        </button>
      ),
    Target: TARGET_NAMES[target],
  };

  function remedyOf({ param, error, warnings }: AttachmentReport): VNode | undefined {
    const [source, field] = [sourceAt(draft, param), remedyFor([error, ...warnings])];
    if (!source || !field) return undefined;
    return <RemedyForm field={field} onApply={(remedy) => props.onRemedy(source, remedy)} />;
  }

  const shown = showsAll ? [...warnings, ...ofFiles] : warnings;
  return (
    <>
      <div class="row wrap spread">
        <Figures values={figures} />
        {props.isEdited && <span class="badge warning">Edited: prepare again to update</span>}
        <Pager noun="Part" at={at} count={parts.length} onMove={choose} />
      </div>
      <div ref={list} tabIndex={-1} hidden={shown.length === 0}>
        <Warnings warnings={shown} />
      </div>
      <div class="panels">
        <TextPanel files={files} remedyOf={remedyOf} />
        <RequestPanel draft={draft} request={part.request} />
      </div>
    </>
  );
}
