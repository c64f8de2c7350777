import { createHash } from "node:crypto";
import { renderBody } from "@attache/excerpt";
import type { NamedDocument } from "../plan/call-writer.ts";
import type { Planner } from "../plan/planner.ts";
import type { KeptCall } from "../plan/shelf.ts";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

/**
 * Stored format 2 kept each reply under a digest of its request, and nothing of what was asked.
 * Working that digest out again finds the replies to single questions about a whole file.
 */
export function upgradeShelf(
  { inquiry, posed }: Planner,
  { name, document }: NamedDocument,
  kept: KeptCall[],
): { kept: KeptCall[]; hasUnmatched: boolean } {
  const described = new Set(kept.flatMap(({ key, asked }) => (asked ? key : [])));
  const old = new Set(kept.flatMap(({ key }) => (described.has(key) ? [] : key)));
  if (old.size === 0) return { kept, hasUnmatched: false };
  const { model, system, temperature, reasoningEffort } = inquiry;
  const text = sha256(JSON.stringify(renderBody(document, {})).slice(1, -1));
  const descriptions = posed.flatMap(({ id, question: { question, type, schema } }): KeptCall[] => {
    const settings = sha256(JSON.stringify([model, system, schema, temperature, reasoningEffort]));
    const key = sha256(JSON.stringify([settings, name, text, null, question])).slice(0, 24);
    if ((type ?? "text") !== "text" || !old.delete(key)) return [];
    return [{ key, asked: { questions: [id], inputTokens: 0, textTokens: 0, outputLimit: 0 } }];
  });
  return { kept: [...descriptions, ...kept], hasUnmatched: old.size > 0 };
}
