import type { Batch } from "@attache/client";
import { formatCost, formatCount, formatNumber, formatTime } from "../format.ts";

/** The line under a batch's name. A question batch counts its files here, and nowhere else. */
export function factsOf({ id, asked, answers, max_cost, expires_at }: Batch): string[] {
  const kept = `kept until ${formatTime(expires_at)}`;
  if (!asked) return [id, kept];
  const { succeeded, total } = asked.reading;
  const { usage, cost } = answers ?? {};
  const facts = [
    `${formatNumber(succeeded)} of ${formatCount(total, "file")} read`,
    asked.model,
    usage && formatCount(usage.input_tokens + usage.output_tokens, "token"),
    typeof cost === "number" && `${formatCost(cost)} spent`,
    max_cost && `limit ${formatCost(max_cost)}`,
    kept,
  ];
  return facts.filter((fact) => typeof fact === "string");
}
