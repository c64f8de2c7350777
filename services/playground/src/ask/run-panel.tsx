import type { Batch, Estimate } from "@attache/client";
import playIcon from "@lucide/icons/icons/play";
import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { ProgressBar } from "../batches/progress-bar.tsx";
import { isBusy } from "../batches/use-batch.ts";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Field } from "../controls/field.tsx";
import { Figures } from "../controls/figures.tsx";
import { Icon } from "../controls/icon.tsx";
import { useLoad } from "../controls/use-load.ts";
import { formatCost, formatCount, formatNumber } from "../format.ts";
import { linkTo } from "../route.ts";
import { useSession } from "../session/session.ts";

function figuresOf({ asked, answers, attachments }: Batch): Record<string, string> {
  const model = { Model: asked?.model ?? "" };
  const done = ({ total, pending }: Batch["requests"]) =>
    `${formatNumber(total - pending)} of ${formatNumber(total)}`;
  if (!answers) return { ...model, "Files read": done(attachments) };
  const { usage, cost, succeeded, total } = answers;
  return {
    ...model,
    Answered: `${formatNumber(succeeded)} of ${formatNumber(total)}`,
    "Tokens used": formatNumber(usage.input_tokens + usage.output_tokens),
    ...(cost !== null && { Spent: formatCost(cost) }),
  };
}

function figuresToCome({ requests, input_tokens, cost }: Estimate): Record<string, string> {
  return {
    "Calls, at most": formatNumber(requests),
    "Input tokens": formatNumber(input_tokens),
    Cost: cost ? `About ${formatCost(cost.expected)}` : "Price unknown",
    ...(cost && { "If every reply is long": formatCost(cost.most) }),
  };
}

/** What a run would take, the button that starts it, and then how far it is. */
export function RunPanel({ batch, onRun }: { batch: Batch; onRun(maxCost?: number): void }): VNode {
  const { batches } = useSession().client;
  const { id, answers, attachments, status } = batch;
  const [limit, setLimit] = useState("");
  const mayRun = !isBusy(batch) && answers?.failed !== 0;
  const { value, error, isLoading } = useLoad(
    useCallback(
      async (signal) => (mayRun ? batches.estimate(id, { signal }) : undefined),
      [batches, id, mayRun, mayRun && answers?.succeeded],
    ),
  );
  const estimate = mayRun && !isLoading && value?.requests ? value : undefined;

  function run(event: Event): void {
    event.preventDefault();
    onRun(Number(limit) || undefined);
  }

  return (
    <section class="stack tight" aria-label="Run">
      <form class="run row wrap spread" onSubmit={run}>
        <Figures values={{ ...figuresOf(batch), ...(estimate && figuresToCome(estimate)) }} />
        {estimate && (
          <div class="row">
            {estimate.cost && (
              <Field label="Spending limit, in dollars">
                <input
                  type="number"
                  min={0.0001}
                  step="any"
                  placeholder="None"
                  value={limit}
                  onInput={(event) => setLimit(event.currentTarget.value)}
                />
              </Field>
            )}
            <button type="submit" class="button primary">
              <Icon shape={playIcon} /> {answers ? "Run the rest" : "Run"}
            </button>
          </div>
        )}
      </form>
      {status === "processing" && <ProgressBar label="Files read" counts={attachments} />}
      {answers?.status === "running" && <ProgressBar label="Answers" counts={answers} />}
      {!answers && attachments.failed > 0 && (
        <p class="notice warning">
          <span>
            {formatCount(attachments.failed, "file")} could not be read.{" "}
            <a href={linkTo("batches", id)}>See why</a>.
          </span>
        </p>
      )}
      <ErrorNotice error={error ?? answers?.error} />
    </section>
  );
}
