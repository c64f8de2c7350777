import { type FolderEstimate, formatCost } from "@attache/answers";
import type { Estimate } from "@attache/protocol";
import { figure, formatLists } from "../command/format-lists.ts";

function describeCost({ cost }: Estimate): string {
  if (!cost) return "unknown, as the model is not in the table. Give --price";
  return `about ${formatCost(cost.expected)}, and ${formatCost(cost.most)} if every reply runs to its limit`;
}

export function formatEstimate(
  { first, further, answered, failures }: FolderEstimate,
  warnings: string[],
): string {
  const totals = [
    "Nothing was sent.",
    `Requests:     ${figure(first.requests)}${answered > 0 ? `, with ${figure(answered, "question")} answered already` : ""}`,
    `Input tokens: ${figure(first.input_tokens)}`,
    `Price:        ${describeCost(first)}`,
  ];
  if (further?.requests) {
    const price = further.cost ? `, about ${formatCost(further.cost.expected)}` : "";
    totals.push(
      `Long files:   up to ${figure(further.requests, "more request")} (${figure(further.input_tokens, "token")}${price}), where the relevant passages hold no answer`,
    );
  }
  return formatLists(totals, {
    Failures: failures.map(({ error }) => `${error?.message} [${error?.code}]`),
    Warnings: warnings,
  });
}
