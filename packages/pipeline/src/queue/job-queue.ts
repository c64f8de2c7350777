/** Each lane runs jobs of its own, so synchronous calls never wait behind a batch. */
export const LANES = ["fetch", "parse", "settle", "ask", "call-fetch", "call-parse"] as const;
export type Lane = (typeof LANES)[number];

/** Within a lane, tenants get a fair share, and so do the owners within a tenant. */
export interface JobOwner {
  tenant: string;
  id: string;
}

export interface QueuedJob {
  /** Unique within its owner and lane. Adding an id that is waiting or running adds nothing. */
  id: string;
  /** JSON that holds references only. */
  data: unknown;
  delayMs?: number;
  /** If this id is running, run it once more afterwards: its input has changed since it began. */
  rerunIfRunning?: boolean;
  /** Its share of a full job's work: above 0 and at most 1, the default. */
  weight?: number;
}

/** A job whose handler throws, or whose process dies, is run again until it returns. */
export type JobHandler = (data: unknown) => Promise<void>;

/** Counts that are summed by name. `version` grows with each change of one part's counts. */
export type Counts = { version: number } & Record<string, number>;

/** A hint to every process, this one included. It may be lost, so listeners also poll the store. */
export interface Notice {
  owner: string;
  kind: "outcome" | "progress" | "stop";
}

export interface LaneStats {
  waiting: number;
  running: number;
  /** Since the job that starts next was added. */
  oldestSeconds: number;
}

/** Every method that cannot reach the queue fails with `unavailable` in under two seconds. */
export interface JobQueue {
  /** An owner's jobs start in the order they were added. */
  add(lane: Lane, owner: JobOwner, jobs: QueuedJob[]): Promise<void>;
  /** At most once for each lane. It runs up to `concurrency` jobs at a time. */
  consume(lane: Lane, concurrency: number, handler: JobHandler): void;
  /** The ids of the owners that have a job. One whose last job has just ended may be among them. */
  busyOwners(): Promise<Set<string>>;
  /** Forgets an owner's jobs and counts. Jobs that are running go on. */
  drop(owner: JobOwner): Promise<void>;
  /** Sets the counts of some parts, unless newer ones are known, and gives the sum over all parts. */
  setCounts(owner: JobOwner, parts: Record<string, Counts>): Promise<Counts>;
  sumOfCounts(owner: JobOwner): Promise<Counts | undefined>;
  removeCounts(owner: JobOwner): Promise<void>;
  /** Sets a short shared value that expires. */
  setMark(name: string, value: string, ttlMs: number): Promise<void>;
  /** Sets the mark only if it is absent, and says whether it did. */
  claimMark(name: string, ttlMs: number): Promise<boolean>;
  getMark(name: string): Promise<string | undefined>;
  /** Never fails. */
  publish(notice: Notice): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (notice: Notice) => void): () => void;
  /** Fails with the reason when the queue should get no new work. Cheap enough for every request. */
  check(): Promise<void>;
  stats(): Promise<Record<Lane, LaneStats>>;
  /** Takes no more jobs, and waits for the running ones until the deadline. */
  drain(deadlineMs: number): Promise<void>;
  /** Lets go of every connection and timer, without waiting for jobs. */
  close(): Promise<void>;
}

/** Counts that nothing has changed for this long are forgotten. */
export const COUNTS_KEPT_MS = 3_600_000;

/** Receives, for the log, a failure that has no caller to go to. */
export type ErrorReporter = (error: unknown, context: string) => void;

/** Hands notices to this process's listeners, after the sender's own code has run. */
export function localNotices(): Pick<JobQueue, "publish" | "subscribe"> {
  const listeners = new Set<(notice: Notice) => void>();
  return {
    publish: (notice) =>
      queueMicrotask(() => {
        for (const listener of listeners) listener(notice);
      }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function byLane<T>(make: (lane: Lane) => T): Record<Lane, T> {
  return Object.fromEntries(LANES.map((lane) => [lane, make(lane)])) as Record<Lane, T>;
}
