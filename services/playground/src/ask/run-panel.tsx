import type { Batch, Estimate } from "@attache/client";
import playIcon from "@lucide/icons/icons/play";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ProgressBar } from "../batches/progress-bar.tsx";
import { isBusy } from "../batches/use-batch.ts";
import { SubmitButton } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Field } from "../controls/field.tsx";
import { Figures } from "../controls/figures.tsx";
import { Form, textInput } from "../controls/form.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatCost, formatCount, formatNumber } from "../format.ts";
import { useSession } from "../session/session.ts";

function figuresOf({ cells, requests, input_tokens, cost }: Estimate): Record<string, string> {
  return {
    ...(cells && { "Cells to ask": formatNumber(cells) }),
    Calls: formatNumber(requests),
    "Input tokens": formatNumber(input_tokens),
    Cost: cost ? `About ${formatCost(cost.expected)}` : "Price unknown",
    ...(cost && { "If every reply is long": formatCost(cost.most) }),
  };
}

/** What a run may add to its estimate. */
function extrasOf({ deciding, repair }: Estimate): string {
  const describe = (extra: Estimate["repair"], purpose: string) => {
    if (!extra?.requests) return [];
    const cost = extra.cost ? ` (${formatCost(extra.cost.expected)})` : "";
    return `${formatCount(extra.requests, "call")}${cost} ${purpose}`;
  };
  const extras = [
    describe(deciding, "where parts of a file disagree"),
    describe(repair, "where a reply cannot be used"),
  ].flat();
  return extras.length > 0 ? `It may add up to ${extras.join(", and ")}.` : "";
}

interface RunPanelProps {
  batch: Batch;
  onRun(maxCost: number | null): void;
}

/** What the cells still to be asked would cost, the button that asks them, and then its progress. */
export function RunPanel({ batch, onRun }: RunPanelProps): VNode | null {
  const { batches } = useSession().client;
  const { id, asked, answers, status, max_cost } = batch;
  const [limit, setLimit] = useState(String(max_cost ?? ""));
  const mayRun = !isBusy(batch) && answers?.failed !== 0;
  const { value, error, isLoading } = useLoad(
    async (signal) => (mayRun ? batches.estimate(id, { signal }) : undefined),
    [batches, id, mayRun, mayRun && answers?.succeeded],
  );

  if (status === "processing" && asked)
    return <ProgressBar label="Files read" counts={asked.reading} />;
  if (answers?.status === "running") return <ProgressBar label="Answers" counts={answers} />;
  const estimate = isLoading ? undefined : value;
  const unread = asked?.reading.pending ?? 0;
  if (!mayRun || !(unread || estimate?.cells)) return <ErrorNotice error={error} />;

  const run = () => onRun(Number(limit) || null);

  // The estimate leaves unread files out, and would be too low.
  const figures =
    unread > 0 || !estimate
      ? { "Files to read first": formatNumber(unread), Cost: "Not known yet" }
      : figuresOf(estimate);
  return (
    <>
      <ErrorNotice error={answers?.error} />
      <Form class="card run row wrap spread" aria-label="Run" onSend={run}>
        <div>
          <Figures values={figures} />
          <small>{estimate && unread === 0 && extrasOf(estimate)}</small>
        </div>
        <div class="row">
          {(estimate?.cost || max_cost) && (
            <Field label="Spending limit, in dollars">
              <input
                type="number"
                min={0.0001}
                step="any"
                placeholder="None"
                {...textInput(limit, setLimit)}
              />
            </Field>
          )}
          <SubmitButton icon={playIcon}>{answers ? "Run the rest" : "Run"}</SubmitButton>
        </div>
      </Form>
    </>
  );
}
