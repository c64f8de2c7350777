import { randomUUID } from "node:crypto";
import { type JobsOptions, type JobType, Queue } from "bullmq";
import type { ErrorReporter, JobOwner, Lane, LaneStats, QueuedJob } from "./job-queue.ts";
import { type Backlog, nameOfOwner, prioritise, waitingOwners } from "./prioritise.ts";
import type { RedisLink } from "./redis-link.ts";

/** Small enough that other commands on the connection wait only a few milliseconds. */
const JOBS_PER_SLICE = 250;
const NEWEST_KEPT_MS = 86_400_000;
/** BullMQ calls a job `wait` when it has taken it back from a dead worker. */
const WAITING: JobType[] = ["wait", "prioritized"];

const JOB_OPTIONS: JobsOptions = {
  // A job that fails by its own fault ends its work with an error, and so does not throw for ever.
  attempts: 2 ** 31 - 1,
  backoff: { type: "custom" },
  removeOnComplete: true,
  removeOnFail: true,
  stackTraceLimit: 0,
};

function* slicesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += JOBS_PER_SLICE) {
    yield items.slice(start, start + JOBS_PER_SLICE);
  }
}

/** A job's id in BullMQ begins with its owner's, so that a list of ids says whose jobs there are. */
const newJobId = (owner: JobOwner) => `${owner.id} ${randomUUID()}`;
const ownerOfJobId = (jobId: string) => jobId.slice(0, jobId.lastIndexOf(" "));

/** One lane as its producers see it: a BullMQ queue, and the priority of each owner's newest job. */
export class RedisLane {
  readonly queue: Queue;
  readonly #link: RedisLink;
  readonly #newestKey: string;

  constructor(lane: Lane, prefix: string, link: RedisLink, onError: ErrorReporter) {
    this.queue = new Queue(lane, {
      connection: link.client,
      prefix,
      defaultJobOptions: JOB_OPTIONS,
      // Each of these would wait for Redis, or fail for good if it is down at the start.
      skipWaitingForReady: true,
      skipVersionCheck: true,
      skipMetasUpdate: true,
    });
    this.queue.on("error", (error) => onError(error, `${lane} queue`));
    this.#link = link;
    this.#newestKey = `${prefix}:newest:${lane}`;
  }

  async add(owner: JobOwner, jobs: QueuedJob[]): Promise<void> {
    for (const slice of slicesOf(jobs)) await this.#link.run(() => this.#addSlice(owner, slice));
  }

  /** Reads the ids of the few jobs that are not simply waiting, however many are. */
  busyOwners(): Promise<string[]> {
    return this.#link.run(async () => {
      const waiting = waitingOwners(await this.#backlog());
      const others = await this.queue.getRanges(["active", "delayed", "wait"], 0, -1);
      return [
        ...waiting.map((name) => name.slice(name.indexOf(" ") + 1)),
        ...others.map(ownerOfJobId),
      ];
    });
  }

  async drop(owner: JobOwner): Promise<void> {
    const name = nameOfOwner(owner);
    const ids = await this.#link.run(async (client) => {
      const isWaiting = waitingOwners(await this.#backlog()).includes(name);
      await client.hdel(this.#newestKey, name);
      return this.queue.getRanges(["delayed", ...(isWaiting ? WAITING : [])], 0, -1);
    });
    for (const slice of slicesOf(ids.filter((id) => ownerOfJobId(id) === owner.id))) {
      await this.#link.run(() => Promise.all(slice.map((id) => this.queue.remove(id))));
    }
  }

  countWaiting(): Promise<number> {
    return this.#link.run(() => this.queue.getJobCountByTypes(...WAITING));
  }

  stats(): Promise<LaneStats> {
    return this.#link.run(async () => {
      const [{ active = 0, ...waiting }, [next]] = await Promise.all([
        this.queue.getJobCounts("active", "delayed", ...WAITING),
        this.queue.getJobs(WAITING, 0, 0, true),
      ]);
      return {
        waiting: Object.values(waiting).reduce((sum, count) => sum + count, 0),
        running: active,
        oldestSeconds: next ? Math.max(Date.now() - next.timestamp, 0) / 1000 : 0,
      };
    });
  }

  /** Nothing reads BullMQ's events. */
  async forgetEvents(): Promise<void> {
    await this.#link.run(() => this.queue.trimEvents(0));
  }

  async #backlog(): Promise<Backlog> {
    const [[next], newest] = await Promise.all([
      this.queue.getPrioritized(0, 0),
      this.#link.client.hgetall(this.#newestKey),
    ]);
    const entries = Object.entries(newest).map(([name, text]) => [name, Number(text)] as const);
    return { next: next?.priority, newest: new Map(entries) };
  }

  async #addSlice(owner: JobOwner, jobs: QueuedJob[]): Promise<void> {
    const { client } = this.#link;
    const backlog = await this.#backlog();
    const names = [...backlog.newest.keys()];
    const priorities = prioritise(owner, jobs, backlog);
    await this.queue.addBulk(
      jobs.map(({ id, data, delayMs = 0, rerunIfRunning }, index) => ({
        name: id,
        data,
        opts: {
          jobId: newJobId(owner),
          priority: priorities[index],
          delay: Math.ceil(delayMs),
          deduplication: { id: `${owner.id} ${id}`, keepLastIfActive: rerunIfRunning },
        },
      })),
    );
    const started = names.filter((name) => !backlog.newest.has(name));
    await Promise.all([
      started.length > 0 && client.hdel(this.#newestKey, ...started),
      client.hset(this.#newestKey, nameOfOwner(owner), backlog.newest.get(nameOfOwner(owner)) ?? 0),
      client.pexpire(this.#newestKey, NEWEST_KEPT_MS),
    ]);
  }
}
