import { formatCost, type RowsEstimate } from "@attache/answers";
import type { Estimate } from "@attache/protocol";
import { figure, formatLists } from "../command/format-lists.ts";

function describeCost({ cost }: Estimate): string {
  if (!cost) return "unknown, as the model is not in the table. Give --price";
  return `about ${formatCost(cost.expected)}, and ${formatCost(cost.most)} if every reply runs to its limit`;
}

function describeMore({ requests, input_tokens, cost }: Estimate): string {
  const price = cost ? `, about ${formatCost(cost.expected)}` : "";
  return `${figure(requests, "more request")} (${figure(input_tokens, "token")}${price})`;
}

export function formatEstimate(
  { first, deciding, repair, answered, failures }: RowsEstimate,
  model: string,
  warnings: string[],
): string {
  const totals = [
    "Nothing was sent.",
    `Model:        ${model}`,
    `Requests:     ${figure(first.requests)}${answered > 0 ? `, with ${figure(answered, "question")} answered already` : ""}`,
    `Input tokens: ${figure(first.input_tokens)}`,
    `Price:        ${describeCost(first)}`,
  ];
  if (deciding.requests > 0)
    totals.push(
      `Deciding:     up to ${describeMore(deciding)}, if the parts of every long row disagree`,
    );
  if (repair.requests > 0)
    totals.push(`Repairs:      ${describeMore(repair)}, if every reply had to be asked for again`);
  return formatLists(totals, {
    Failures: failures.map(({ error }) => `${error?.message} [${error?.code}]`),
    Warnings: warnings,
  });
}
