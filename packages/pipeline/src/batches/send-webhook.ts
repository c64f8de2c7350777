import { randomBytes } from "node:crypto";
import { AttacheError } from "@attache/protocol";
import type { Context } from "../context.ts";
import { addTasks } from "../groups/task.ts";
import { activityKey } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { required } from "../records/records.ts";
import { type FoundBatch, findBatch } from "./find-batch.ts";
import { describeBatch } from "./read-progress.ts";

/** The wait before each attempt. */
const DELAY_SECONDS = [0, 1, 3, 10, 30, 120, 600, 1800, 7200];
const GONE = 410;

export function newWebhookSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

export function scheduleWebhook(
  context: Context,
  owner: Owner,
  attempt: number,
  askedSeconds = 0,
): Promise<void> {
  const asked = Math.min(askedSeconds, Math.max(...DELAY_SECONDS));
  const delayMs = Math.max(DELAY_SECONDS[attempt - 1] ?? 0, asked) * 1000;
  return addTasks(context, owner, [{ kind: "notify", attempt }], { delayMs });
}

interface Delivery {
  /** The receiver's status, or the code of the error that kept it from answering. */
  answer: number | string;
  retryAfterSeconds?: number;
}

async function deliver(
  context: Context,
  batch: FoundBatch,
  signal: AbortSignal,
): Promise<Delivery> {
  const { url, secret } = required(await context.records.read(batch.keys.webhook));
  const data = await describeBatch(context, batch);
  const now = new Date();
  const body = JSON.stringify({ type: `batch.${data.status}`, timestamp: now.toISOString(), data });
  const id = `msg_${data.id}`;
  const signingSecret = secret ?? context.settings.webhookSecret;
  if (!signingSecret) return { answer: "this process has no ATTACHE_WEBHOOK_SECRET" };
  const { Webhook } = await import("standardwebhooks");
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(signingSecret).sign(id, now, body),
  };
  try {
    const { status, retryAfterSeconds } = await context.fetcher.post(url, {
      headers,
      body,
      signal,
    });
    return { answer: status, retryAfterSeconds };
  } catch (error) {
    if (error instanceof AttacheError) return { answer: error.code };
    throw error;
  }
}

function isAccepted({ answer }: Delivery): boolean {
  return typeof answer === "number" && answer >= 200 && answer < 300;
}

/** One attempt to tell the batch's webhook that it has ended, signed as Standard Webhooks. */
export async function sendWebhook(
  context: Context,
  owner: Owner,
  attempt: number,
  signal: AbortSignal,
): Promise<void> {
  const { store, log } = context;
  const activity = activityKey("notifying", owner);
  const batch = await findBatch(context, owner);
  if (!batch || !(await store.stat(activity))) return;
  const delivery = await deliver(context, batch, signal);
  const { answer } = delivery;
  const isLast = attempt >= DELAY_SECONDS.length || answer === GONE || answer === "url_not_allowed";
  if (isAccepted(delivery)) return store.remove(activity);
  log.warn({ batch_id: owner.id, attempt, answer, gave_up: isLast }, "webhook failed");
  if (isLast) return store.remove(activity);
  await store.create(batch.keys.delivery(attempt), "");
  await scheduleWebhook(context, owner, attempt + 1, delivery.retryAfterSeconds);
}
