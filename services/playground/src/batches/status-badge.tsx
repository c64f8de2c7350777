import type { Batch } from "@attache/client";
import type { VNode } from "preact";
import { formatNumber } from "../format.ts";

export function StatusBadge({ batch: { status, requests, answers } }: { batch: Batch }): VNode {
  if (status === "processing") return <span class="badge warning">Processing</span>;
  if (answers?.status === "running") return <span class="badge warning">Asking</span>;
  if (answers?.status === "stopped") return <span class="badge error">Stopped</span>;
  if ((answers?.status ?? status) === "cancelled") return <span class="badge">Cancelled</span>;
  const { failed } = answers ?? requests;
  if (failed > 0) return <span class="badge error">{formatNumber(failed)} failed</span>;
  return <span class="badge good">{answers ? "Answered" : "Completed"}</span>;
}
