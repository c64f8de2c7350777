import type { Batch } from "@attache/client";
import { formatWait } from "../format.ts";

const DAY_SECONDS = 86_400;

/** Such as `in 5 hours`, on a batch's last day. A short-lived one is warned of in its second half. */
export function nearExpiryOf({ created_at, expires_at }: Batch): string | undefined {
  const left = expires_at - Date.now() / 1000;
  return left < Math.min(DAY_SECONDS, (expires_at - created_at) / 2) ? formatWait(left) : undefined;
}
