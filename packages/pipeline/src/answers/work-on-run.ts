import {
  DirectSender,
  openProvider,
  paceOf,
  probeSlots,
  Throttle,
  upstreamEndpoint,
} from "@attache/answers";
import { createUpstream, type UpstreamSettings } from "@attache/models";
import { AttacheError, type ErrorInfo } from "@attache/protocol";
import { type FoundBatch, findBatch } from "../batches/find-batch.ts";
import { type RunState, readRunState } from "../batches/run-state.ts";
import type { Context } from "../context.ts";
import { addTasks } from "../groups/task.ts";
import { activityKey } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import type { RunEnd } from "../records/run.ts";
import { AnswerLog } from "./answer-log.ts";
import { countSets, readAsked } from "./answer-sets.ts";
import { askQuestions } from "./ask-questions.ts";
import { modelOf, spendingOf } from "./run-spending.ts";
import { sendRequests } from "./send-requests.ts";

/** A job then goes to the back of the queue, so that batches and tenants take turns. */
const TURN_MS = 60_000;
const FLUSH_MS = 300;
const FILES_AHEAD = 4;

export function requireUpstream({ settings }: Context): UpstreamSettings {
  if (settings.upstream) return settings.upstream;
  throw new AttacheError(
    "unavailable",
    "There is no model server to ask. Set ATTACHE_UPSTREAM_URL for the API and the workers, or export the batch and send it yourself.",
    { retryable: false },
  );
}

/** Throws what keeps the run from starting at all. */
async function prepareTurn(context: Context, batch: FoundBatch, { run }: RunState) {
  const upstream = requireUpstream(context);
  const model = await modelOf(context, batch);
  const spending = spendingOf(context, model, run.maxCost);
  const pace = paceOf(await probeSlots(createUpstream(upstream), model ?? ""));
  return { endpoint: upstreamEndpoint(upstream, model ?? ""), spending, pace };
}

/** Asks for one turn, and gives the reason if the run must stop. */
async function takeTurn(
  context: Context,
  batch: FoundBatch,
  { state, log }: { state: RunState; log: AnswerLog },
  signal: AbortSignal,
): Promise<ErrorInfo | undefined> {
  const { store, telemetry, settings } = context;
  const prepared = await prepareTurn(context, batch, state).catch((error) => {
    const isSetting = !settings.upstream || error.param === "max_cost";
    return isSetting ? (error as AttacheError) : Promise.reject(error);
  });
  if (prepared instanceof AttacheError) return prepared.toJSON();
  const { endpoint, spending, pace } = prepared;
  const asked = await readAsked(context, batch);
  const provider = await openProvider(endpoint);
  const dropCalls = new AbortController();
  const sender = new DirectSender({
    post: provider.post,
    throttle: new Throttle(pace.concurrency),
    spending,
    keyName: endpoint.keyName,
    signal: AbortSignal.any([signal, dropCalls.signal]),
    keepsResponse: !asked,
    onCall: telemetry.modelCalled,
  });
  log.follow(spending);

  const cancelled = new AttacheError("cancelled", "The run was cancelled.");
  async function keepUp(): Promise<void> {
    if (!(await store.stat(batch.keys.batch))) return dropCalls.abort();
    if (await store.stat(batch.keys.runEnd(state.run.number))) sender.stop(cancelled);
    await log.flush();
  }
  const faults: unknown[] = [];
  const timer = setInterval(() => {
    // Replies that cannot be kept would be paid for twice.
    keepUp().catch((error) => faults.push(error) && sender.stop(cancelled));
  }, FLUSH_MS);

  const turnEndsAt = Date.now() + TURN_MS;
  function* sets(): Generator<number> {
    for (let set = log.progress.nextSet; set < countSets(batch); set++) {
      if (sender.stopped || Date.now() > turnEndsAt) return;
      yield set;
    }
  }
  const { send } = sender;
  const asking = { context, batch, log, send, sets: sets() };
  const paced = { ...asking, pace: { ...pace, filesAhead: FILES_AHEAD } };
  try {
    await (asked ? askQuestions(paced, asked, endpoint.target) : sendRequests(paced));
  } finally {
    clearInterval(timer);
    await provider.close();
  }
  // The sets that were broken off must not count as passed.
  signal.throwIfAborted();
  if (faults.length > 0) throw faults[0];
  await log.flush();
  return sender.stopped?.toJSON();
}

/** Ends the batch's run, unless it has ended already. */
async function endRun(
  { records, store, log }: Context,
  { owner, keys }: FoundBatch,
  { run }: RunState,
  end: RunEnd,
): Promise<void> {
  if (await records.create(keys.runEnd(run.number), end, { synced: true }))
    log.info({ batch_id: owner.id, status: end.status, code: end.error?.code }, "run ended");
  const activity = activityKey("answering", owner);
  await store.remove(activity);
  // The batch may have been run again meanwhile.
  if ((await records.read(keys.run))?.number !== run.number) await store.create(activity, "");
}

/** For a run whose job fails by its own fault. */
export async function stopRun(context: Context, owner: Owner, error: ErrorInfo): Promise<void> {
  const batch = await findBatch(context, owner);
  const state = batch && (await readRunState(context, batch));
  if (state) await endRun(context, batch, state, { status: "stopped", error });
}

/** The `ask` job. A batch has one at a time, so one process keeps its pace and its cost limit. */
export async function workOnRun(context: Context, owner: Owner, signal: AbortSignal) {
  const batch = await findBatch(context, owner);
  const state = batch && (await readRunState(context, batch));
  if (!state) return context.store.remove(activityKey("answering", owner));
  // The end of the batch adds this job again.
  if (!state.end && !(await context.store.stat(batch.keys.end))) return;
  const log = new AnswerLog(context, batch, state.progress);
  const error = state.end ? undefined : await takeTurn(context, batch, { state, log }, signal);
  if (!state.end && !error && log.progress.nextSet < countSets(batch))
    return addTasks(context, owner, [{ kind: "ask" }], { rerunIfRunning: true });
  await log.countAgain();
  await endRun(context, batch, state, { status: error ? "stopped" : "completed", error });
}
