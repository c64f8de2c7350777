import { type Model, openModel, type Sender, upstreamEndpoint } from "@attache/answers";
import type { UpstreamSettings } from "@attache/models";
import { AttacheError } from "@attache/protocol";
import { type FoundBatch, findBatch } from "../batches/find-batch.ts";
import { readAsked } from "../batches/read-asked.ts";
import { readRunState } from "../batches/run-state.ts";
import type { Context } from "../context.ts";
import { addTasks } from "../groups/task.ts";
import { activityKey } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import type { Run, RunEnd } from "../records/run.ts";
import { AnswerLog } from "./answer-log.ts";
import { countSets } from "./answer-sets.ts";
import { askQuestions } from "./ask-questions.ts";
import { modelOf } from "./estimate-run.ts";
import { sendRequests } from "./send-requests.ts";

/** The runs that one process works on side by side, each at its own pace. */
export const RUNS_AT_ONCE = 16;
/** While all of those places are taken, a job makes way at the reply that reaches either of these. */
const STINT = { replies: 16, ms: 3000 };
const FLUSH_MS = 300;
/** A process that is shutting down leaves a run alone for this long, for another to take it. */
const OTHER_PROCESS_MS = 500;

/** Stops a job's sender, but not its run. */
const PAUSE = new AttacheError("unavailable", "The run goes on in a later job.");

export interface RunContext extends Context {
  /** Aborted when the process begins to shut down. */
  stopping: AbortSignal;
  /** The batches whose runs this process is working on. */
  runs: Set<string>;
}

export function requireUpstream({ settings }: Context): UpstreamSettings {
  if (settings.upstream) return settings.upstream;
  throw new AttacheError(
    "unavailable",
    "There is no model server to ask. Set ATTACHE_UPSTREAM_URL for the API and the workers, or export the batch and send it yourself.",
    { retryable: false },
  );
}

/** Takes in what the API has stored since: a cancel, a deletion or another limit. */
async function followOrders(
  { records, store }: Context,
  { keys }: FoundBatch,
  { run, model, dropCalls }: { run: Run; model: Model; dropCalls: AbortController },
): Promise<void> {
  const [latest, end] = await Promise.all([
    records.read(keys.run),
    store.stat(keys.runEnd(run.number)),
  ]);
  if (end || latest?.number !== run.number) dropCalls.abort();
  else model.spending.limit = latest.maxCost ?? Infinity;
}

/** Asks until the run is through or its sender stops, and gives the sender's reason. */
async function askForAStint(
  context: RunContext,
  batch: FoundBatch,
  { run, log }: { run: Run; log: AnswerLog },
  signal: AbortSignal,
): Promise<AttacheError | undefined> {
  const { settings, stopping } = context;
  const asked = batch.record.asked && (await readAsked(context, batch));
  const dropCalls = new AbortController();
  const model = await openModel({
    endpoint: upstreamEndpoint(requireUpstream(context), (await modelOf(context, batch)) ?? ""),
    timeoutSeconds: settings.limits.modelSeconds,
    maxCost: run.maxCost,
    contextWindow: asked?.inquiry.options.context_window,
    isPlain: !asked,
    hasAnswered: log.progress.succeeded > 0,
    signal: AbortSignal.any([signal, dropCalls.signal]),
    onCall: context.telemetry.modelCalled,
  });
  const { sender } = model;
  log.follow(model.spending);
  const follow = () => followOrders(context, batch, { run, model, dropCalls });
  const pause = () => sender.stop(PAUSE);

  const begunAt = Date.now();
  let replies = 0;
  const send: Sender = (call, keep) =>
    sender.send(call, async (outcome) => {
      // The next call waits for this, so it is made under the latest orders.
      await keep(outcome);
      await follow();
      const isOver = ++replies >= STINT.replies || Date.now() - begunAt >= STINT.ms;
      if (isOver && context.runs.size >= RUNS_AT_ONCE) pause();
    });
  const faults: unknown[] = [];
  const timer = setInterval(() => {
    // Replies that cannot be kept would be paid for twice.
    Promise.all([follow(), log.flush()]).catch((error) => faults.push(error) && pause());
  }, FLUSH_MS);
  function* sets(): Generator<number> {
    for (let set = log.progress.nextSet; set < countSets(batch) && !sender.stopped; set++)
      yield set;
  }
  const stint = {
    context,
    batch,
    run: `${batch.owner.id}.${run.number}`,
    log,
    sets: sets(),
    model,
    send,
  };
  function onStopping(): void {
    pause();
    context.log.info({ batch_id: batch.owner.id }, "run paused; waiting for its calls");
  }
  stopping.addEventListener("abort", onStopping);
  try {
    if (stopping.aborted) pause();
    await follow();
    await (asked ? askQuestions(stint, asked) : sendRequests(stint));
  } finally {
    clearInterval(timer);
    stopping.removeEventListener("abort", onStopping);
    await model.close();
    // What was paid is recorded, however the stint ended.
    await log.flush();
  }
  signal.throwIfAborted();
  if (faults.length > 0) throw faults[0];
  return sender.stopped;
}

/** Ends the batch's run, unless it has ended already. */
async function endRun(
  { records, store, log }: Context,
  { owner, keys }: FoundBatch,
  run: Run,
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
export async function stopRun(
  context: Context,
  owner: Owner,
  error: RunEnd["error"],
): Promise<void> {
  const batch = await findBatch(context, owner);
  if (!batch) return;
  await endRun(context, batch, (await readRunState(context, batch)).run, {
    status: "stopped",
    error,
  });
}

/** The `ask` job. A batch has one at a time, so one process keeps its pace and its cost limit. */
export async function workOnRun(context: RunContext, owner: Owner, signal: AbortSignal) {
  const batch = await findBatch(context, owner);
  const state = batch && (await readRunState(context, batch));
  if (!state?.run.number || !batch) return context.store.remove(activityKey("answering", owner));
  const { run, end, progress } = state;
  // The end of the batch adds this job again.
  if (!end && !(await context.store.stat(batch.keys.end))) return;
  const goOnLater = (delayMs?: number) =>
    addTasks(context, owner, [{ kind: "ask" }], { rerunIfRunning: true, delayMs });
  if (context.stopping.aborted) return goOnLater(OTHER_PROCESS_MS);
  const log = new AnswerLog(context, batch, progress);
  await log.begin(end ? progress.run : run.number);
  let reason: AttacheError | undefined;
  try {
    context.runs.add(owner.id);
    if (!end) reason = await askForAStint(context, batch, { run, log }, signal);
  } catch (error) {
    const isSetting =
      error instanceof AttacheError && (!context.settings.upstream || error.param === "max_cost");
    if (!isSetting) throw error;
    reason = error;
  } finally {
    context.runs.delete(owner.id);
  }
  await log.end();
  const isThrough = log.progress.nextSet >= countSets(batch);
  if (reason === PAUSE && !isThrough) return goOnLater();
  const error = isThrough ? undefined : reason?.toJSON();
  await endRun(context, batch, run, { status: error ? "stopped" : "completed", error });
}
