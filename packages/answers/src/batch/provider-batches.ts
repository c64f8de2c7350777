import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { makePrivateFolder } from "../folder/private-folder.ts";
import { asRefusal, type BatchService, type EndedBatch } from "../providers/provider.ts";
import { readResultLine } from "../reply/read-result-line.ts";
import type { Refusal } from "../sending/refusal.ts";
import type { BatchJournal, OpenBatch } from "./batch-journal.ts";
import type { BatchResults } from "./batch-results.ts";
import { mayPass, type Patience, patiently, pause } from "./patiently.ts";

export interface BatchTools extends Patience {
  service: BatchService;
  journal: BatchJournal;
  results: BatchResults;
  /** A folder for files on their way. */
  scratch: string;
}

export type Poll = { done: number } | { ended: "read" | "missing" } | { refusal: Refusal };

const SENDING_ATTEMPTS = 6;
/** About twenty minutes, since a wait of hours should outlast a dropped network. */
const POLLING_ATTEMPTS = 25;

/** Whether the provider turned a batch down because too much is queued already. */
export function isOverQueue({ body, status }: Refusal): boolean {
  const isExhausted = status === 429 && /RESOURCE_EXHAUSTED|queue/i.test(body);
  return isExhausted || /token_limit_exceeded|enqueued/i.test(body);
}

/** Looks for a batch whose creation was never confirmed, and records its id if it exists. */
async function recover(tools: BatchTools, batch: OpenBatch): Promise<boolean> {
  const found = await patiently(tools, SENDING_ATTEMPTS, () => tools.service.find(batch));
  const taken = [...tools.journal.read().map(({ id }) => id), ...(batch.ruledOut ?? [])];
  batch.id = found.find((id) => !taken.includes(id));
  if (batch.id !== undefined) tools.journal.write(Object.assign(batch, { isGuess: true }));
  return batch.id !== undefined;
}

async function close({ journal, service }: BatchTools, batch: OpenBatch): Promise<void> {
  journal.remove(batch);
  if (batch.anchor) await service.unstage(batch.anchor).catch(() => {});
}

/** Creates a batch at most once, however the answer to its creation is lost. Throws a Refusal. */
export async function createBatch(
  tools: BatchTools,
  path: string,
  planned: Omit<OpenBatch, "tag">,
): Promise<OpenBatch> {
  const { service, journal } = tools;
  const tag = `attache-${randomBytes(10).toString("hex")}`;
  const anchor = await patiently(tools, SENDING_ATTEMPTS, () => service.stage(path, tag));
  const batch: OpenBatch = { ...planned, tag, anchor };
  journal.write(batch);
  for (let attempt = 1; ; attempt++) {
    const created = await service.create(path, batch).catch(asRefusal);
    if (typeof created === "string") {
      journal.write(Object.assign(batch, { id: created }));
      return batch;
    }
    const mayExist = created.status === 0 || created.status === 408 || created.status >= 500;
    const goesAgain = mayPass(created) && !isOverQueue(created) && attempt < SENDING_ATTEMPTS;
    if (mayExist || goesAgain) await pause(created, attempt, tools);
    if (mayExist && (await recover(tools, batch))) return batch;
    if (goesAgain) continue;
    // A batch that may yet appear stays in the journal, for the next run to look for.
    if (!mayExist) await close(tools, batch);
    throw created;
  }
}

/** Gives the calls that the results do not mention. */
async function readResults(tools: BatchTools, batch: OpenBatch, state: EndedBatch) {
  const missing = new Set(batch.calls);
  const scratch = join(tools.scratch, `${batch.tag}.results`);
  makePrivateFolder(tools.scratch);
  let hasStrangers = false;
  await patiently(tools, POLLING_ATTEMPTS, async () => {
    for await (const value of state.results(scratch)) {
      const line = readResultLine(value);
      if (line && missing.delete(line.id)) tools.results.take(line, batch);
      else hasStrangers = true;
    }
  }).finally(() => rmSync(scratch, { force: true }));
  return { missing, isForeign: hasStrangers && missing.size === batch.calls.length };
}

/** Asks after a batch. One that has ended has its results kept, and leaves the journal. */
export async function pollBatch(tools: BatchTools, batch: OpenBatch): Promise<Poll> {
  if (batch.id === undefined && !(await recover(tools, batch))) {
    await close(tools, batch);
    return { ended: "missing" };
  }
  const state = await patiently(tools, POLLING_ATTEMPTS, () =>
    tools.service.check(String(batch.id)),
  );
  if (!state.hasEnded) return state;
  const { missing, isForeign } = await readResults(tools, batch, state);
  if (isForeign && batch.isGuess) {
    batch.ruledOut = [...(batch.ruledOut ?? []), String(batch.id)];
    tools.journal.write(Object.assign(batch, { id: undefined }));
    return pollBatch(tools, batch);
  }
  await close(tools, batch);
  if (state.refusal) return { refusal: state.refusal };
  for (const id of missing)
    tools.results.take({ id, lapsed: state.isCancelled ? "cancelled" : "expired" }, batch);
  return { ended: "read" };
}
