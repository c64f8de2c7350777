import type { Batch } from "@attache/client";
import type { VNode } from "preact";
import { BatchList } from "../batches/batch-list.tsx";

/** The question batches, less those that a later one has started from. */
function tablesAmong(batches: Batch[]): Batch[] {
  const earlier = new Set(batches.map(({ asked }) => asked?.from_batch));
  return batches.filter(({ id, asked }) => asked && !earlier.has(id));
}

export function TableList(): VNode {
  return (
    <section class="sidebar stack" aria-label="Your tables">
      <BatchList view="ask" title="Earlier tables" none="No tables yet." pick={tablesAmong} />
    </section>
  );
}
