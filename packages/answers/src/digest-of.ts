import { createHash } from "node:crypto";

/** A short name for a value, equal for values whose JSON is. */
export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 24);
}
