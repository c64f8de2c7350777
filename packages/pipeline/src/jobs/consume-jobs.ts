import { setMaxListeners } from "node:events";
import { RUNS_AT_ONCE } from "../answers/work-on-run.ts";
import type { Context } from "../context.ts";
import { addTasks, type Job, type Task } from "../groups/task.ts";
import { LANES, type Lane } from "../queue/job-queue.ts";
import { type Sealed, unseal } from "../records/records.ts";
import { repeat } from "../upkeep/repeat.ts";
import { HostShares } from "./host-shares.ts";
import { isStopped, runJob } from "./run-job.ts";
import { createWorkerContext } from "./worker-context.ts";

const STOP_CHECK_MS = 2000;
const FETCH_JOBS = 32;

export interface Consumer {
  /** Has runs send no more calls. Those under way end, and are kept. */
  stopAsking(): void;
  /** Takes no more jobs. Those still running at the deadline are left to be repeated. */
  drain(deadlineMs: number): Promise<void>;
}

const isOnFiles = (task: Task) => "files" in task || task.kind === "parse-early";

function concurrencyOf(parsers: number): Record<Lane, number> {
  return {
    fetch: FETCH_JOBS,
    "call-fetch": FETCH_JOBS * 4,
    // A job also spends time on the store; the spare jobs keep every parser busy meanwhile.
    parse: parsers * 2,
    "call-parse": parsers * 2 + 1,
    settle: 2,
    ask: RUNS_AT_ONCE,
  };
}

/** Runs the queue's jobs in this process, whose pool has `parsers` children. */
export function consumeJobs(base: Context, parsers: number): Consumer {
  const stopping = new AbortController();
  setMaxListeners(RUNS_AT_ONCE, stopping.signal);
  const context = createWorkerContext(base, parsers, stopping.signal);
  const running = new Map<AbortController, Job>();
  const hostShares = {
    batch: new HostShares(FETCH_JOBS / 4),
    call: new HostShares(Math.max(context.settings.limits.downloadsPerHost, FETCH_JOBS)),
  };

  function abortWhere(isUnwanted: (job: Job) => boolean): void {
    for (const [controller, job] of running) if (isUnwanted(job)) controller.abort();
  }
  function stopOwner(id: string): void {
    abortWhere(({ owner, task }) => owner.id === id && isOnFiles(task));
  }

  async function run(job: Job): Promise<void> {
    const controller = new AbortController();
    running.set(controller, job);
    await runJob(context, job, controller.signal).finally(() => running.delete(controller));
  }

  async function handle(data: unknown): Promise<void> {
    const job = unseal<Job>(data as Sealed);
    const { owner, task, trace } = job;
    if (task.kind !== "fetch" || !task.host) return run(job);
    if (await hostShares[owner.kind].run(task.host, () => run(job))) return;
    await addTasks(context, owner, [task], { rerunIfRunning: true, trace });
  }

  const unsubscribe = context.queue.subscribe(({ owner, kind }) => {
    if (kind === "stop") stopOwner(owner);
  });
  // Notices can be lost, and a process that was killed sends none.
  const stopChecking = repeat(context.log, "checking for stopped work", STOP_CHECK_MS, async () => {
    const onFiles = [...running.values()].filter(({ task }) => isOnFiles(task));
    const owners = new Map(onFiles.map(({ owner }) => [owner.id, owner]));
    for (const owner of owners.values()) if (await isStopped(context, owner)) stopOwner(owner.id);
  });
  const concurrency = concurrencyOf(parsers);
  for (const lane of LANES) context.queue.consume(lane, concurrency[lane], handle);

  return {
    stopAsking: () => stopping.abort(),
    async drain(deadlineMs) {
      stopping.abort();
      await context.queue.drain(deadlineMs);
      unsubscribe();
      await stopChecking();
      abortWhere(() => true);
    },
  };
}
