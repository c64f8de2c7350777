import type { Batch } from "@attache/client";
import type { VNode } from "preact";
import { formatNumber } from "../format.ts";

function stateOf({ status, requests, asked, answers }: Batch): [text: string, look: string] {
  if (status === "processing") return [asked ? "Reading" : "Processing", "warning"];
  if (answers?.status === "running") return ["Asking", "warning"];
  if (answers?.status === "stopped") return ["Stopped", "error"];
  if ((answers?.status ?? status) === "cancelled") return ["Cancelled", ""];
  if (asked && !answers) return [asked.from_batch ? "Changed" : "Not run yet", ""];
  const { failed, succeeded } = answers ?? requests;
  if (failed === 0) return [answers ? "Answered" : "Completed", "good"];
  // A table counts its own failures, by file and by cell.
  if (asked) return succeeded > 0 ? ["Partly answered", "warning"] : ["Failed", "error"];
  return [`${formatNumber(failed)} failed`, "error"];
}

export function StatusBadge({ batch }: { batch: Batch }): VNode {
  const [text, look] = stateOf(batch);
  return <span class={`badge ${look}`}>{text}</span>;
}
