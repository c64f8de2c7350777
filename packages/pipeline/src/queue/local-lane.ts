import pLimit, { type LimitFunction } from "p-limit";
import { HostShares } from "./host-shares.ts";
import type { JobHandler, JobOwner, LaneStats, QueuedJob, Slots } from "./job-queue.ts";
import { retryDelay } from "./retry-delay.ts";
import { track } from "./track.ts";

interface LocalJob extends QueuedJob {
  owner: JobOwner;
  readyAt: number;
  failures: number;
  running: boolean;
  timer?: NodeJS.Timeout;
  rerun?: QueuedJob;
}

/** Lines of jobs by host, by owner, by tenant. At each level the first has the turn, then goes to the back. */
type Rotation<Line> = Map<string, Line>;
type Turns = Rotation<Rotation<Rotation<Set<LocalJob>>>>;

function lineIn<Line>(rotation: Rotation<Line>, name: string, create: () => NoInfer<Line>): Line {
  const line = rotation.get(name) ?? create();
  rotation.set(name, line);
  return line;
}

/** How much of its turn a line has used. What goes over counts against its next. */
const usedOfTurn = new WeakMap<object, number>();

function takeTurn<Line extends { size: number }>(
  rotation: Rotation<Line>,
  takeFrom: (line: Line, name: string) => LocalJob | undefined,
): LocalJob | undefined {
  for (const [name, line] of rotation) {
    const job = takeFrom(line, name);
    if (!job) continue;
    const used = (usedOfTurn.get(line) ?? 0) + (job.turnPart ?? 1);
    usedOfTurn.set(line, used % 1);
    if (used >= 1 || line.size === 0) rotation.delete(name);
    if (line.size > 0) rotation.set(name, line);
    return job;
  }
  return undefined;
}

/** One lane of the local queue. */
export class LocalLane {
  /** Each owner's waiting, delayed and running jobs. */
  readonly #jobs = new Map<string, Map<string, LocalJob>>();
  readonly #turns: Turns = new Map();
  /** In the order they became ready. */
  readonly #ready = new Set<LocalJob>();
  readonly #running = new Set<Promise<void>>();
  readonly #onError: (error: unknown) => void;
  #consumer: { limit: LimitFunction; hosts: HostShares; handler: JobHandler } | undefined;
  #stopped = false;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  add(owner: JobOwner, jobs: QueuedJob[]): void {
    for (const job of jobs) {
      const known = this.#jobs.get(owner.id)?.get(job.id);
      if (!known) this.#accept(owner, job);
      else if (known.running && job.rerunIfRunning) known.rerun = job;
    }
    this.#startJobs();
  }

  consume(slots: Slots, handler: JobHandler): void {
    this.#consumer = { limit: pLimit(slots.jobs), hosts: new HostShares(slots), handler };
    this.#startJobs();
  }

  hasJobs({ id }: JobOwner): boolean {
    return this.#jobs.has(id);
  }

  drop({ tenant, id }: JobOwner): void {
    for (const job of this.#jobs.get(id)?.values() ?? []) {
      clearTimeout(job.timer);
      this.#ready.delete(job);
    }
    this.#jobs.delete(id);
    const owners = this.#turns.get(tenant);
    if (owners?.delete(id) && owners.size === 0) this.#turns.delete(tenant);
  }

  stats(): LaneStats {
    const [oldest] = this.#ready;
    let waiting = 0;
    for (const jobs of this.#jobs.values()) {
      for (const { running } of jobs.values()) if (!running) waiting++;
    }
    const oldestSeconds = oldest ? (Date.now() - oldest.readyAt) / 1000 : 0;
    return { waiting, running: this.#running.size, oldestSeconds };
  }

  /** Starts no more jobs. Resolves when the running ones have ended. */
  async stop(): Promise<void> {
    this.#stopped = true;
    for (const [job] of [...this.#jobs.values()].map((jobs) => jobs.values())) {
      if (job) this.drop(job.owner);
    }
    await Promise.all(this.#running);
  }

  #accept(owner: JobOwner, queued: QueuedJob): void {
    const job = { owner, readyAt: 0, failures: 0, running: false, ...queued };
    lineIn(this.#jobs, owner.id, () => new Map()).set(job.id, job);
    this.#schedule(job, job.delayMs);
  }

  #schedule(job: LocalJob, delayMs = 0): void {
    if (this.#stopped) return;
    if (delayMs > 0) {
      job.timer = setTimeout(() => {
        this.#schedule(job);
        this.#startJobs();
      }, delayMs);
      return;
    }
    job.readyAt = Date.now();
    this.#ready.add(job);
    const owners = lineIn(this.#turns, job.owner.tenant, () => new Map());
    const hosts = lineIn(owners, job.owner.id, () => new Map());
    lineIn(hosts, job.host ?? "", () => new Set()).add(job);
  }

  #takeNext(shares: HostShares): LocalJob | undefined {
    const takeFirst = (line: Set<LocalJob>, host: string) => {
      const [job] = shares.isUsedUp(host) ? [] : line;
      return job && line.delete(job) && this.#ready.delete(job) ? job : undefined;
    };
    return takeTurn(this.#turns, (owners) =>
      takeTurn(owners, (hosts) => takeTurn(hosts, takeFirst)),
    );
  }

  #startJobs(): void {
    if (!this.#consumer) return;
    const { limit, hosts, handler } = this.#consumer;
    while (limit.activeCount + limit.pendingCount < limit.concurrency) {
      const job = this.#takeNext(hosts);
      if (!job) return;
      job.running = true;
      const release = hosts.hold(job.host);
      const run = limit(() => this.#run(job, handler)).then(() => {
        release();
        // Handlers that never wait must not starve the event loop.
        setImmediate(() => this.#startJobs());
      });
      void track(this.#running, run);
    }
  }

  async #run(job: LocalJob, handler: JobHandler): Promise<void> {
    let hasFailed = false;
    try {
      await handler(job.data);
    } catch (error) {
      hasFailed = true;
      this.#onError(error);
    }
    job.running = false;
    const jobs = this.#jobs.get(job.owner.id);
    if (jobs?.get(job.id) !== job) return;
    if (hasFailed) this.#schedule(job, retryDelay(++job.failures));
    else if (job.rerun) this.#accept(job.owner, job.rerun);
    else if (jobs.delete(job.id) && jobs.size === 0) this.#jobs.delete(job.owner.id);
  }
}
