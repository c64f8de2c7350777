import { type Channel, channel } from "node:diagnostics_channel";
import type { Area } from "./areas.ts";
import type { Box } from "./box.ts";
import type { PageContent } from "./page-content.ts";

/** What the layout decided, and by which rule. A page's refusals come before the page. */
export type Decision =
  | { kind: "refusal"; box: Box; rule: string }
  | { kind: "page"; page: PageContent; areas: Area[] }
  | { kind: "heading"; page: number; text: string; rule: string };

/** Only `npm run draw-layout` listens. */
export const DECISIONS: Channel = channel("attache:layout");

export function trace(decision: Decision): void {
  DECISIONS.publish(decision);
}

/** Whether one of the rules holds against a table that `finder` found in the box. */
export function isRefused(finder: string, box: Box, rules: Record<string, () => boolean>): boolean {
  const rule = Object.keys(rules).find((name) => rules[name]?.());
  if (rule) trace({ kind: "refusal", box, rule: `${finder}: ${rule}` });
  return rule !== undefined;
}
