import type { JobOwner, QueuedJob } from "./job-queue.ts";

/** The highest number that BullMQ takes. The job with the lowest starts first. */
const LAST_PRIORITY = 2_097_151;

/** What a lane has waiting. */
export interface Backlog {
  /** The priority of the job that starts next, if there is one. */
  next: number | undefined;
  /** The priority of each owner's newest job before it was rounded up, by `nameOfOwner`. */
  newest: Map<string, number>;
}

export function nameOfOwner({ tenant, id }: JobOwner): string {
  return `${tenant} ${id}`;
}

/** The owners whose newest job has not started yet. */
export function waitingOwners({ next = Infinity, newest }: Backlog): string[] {
  return [...newest].flatMap(([name, priority]) => (Math.ceil(priority) >= next ? name : []));
}

/**
 * Gives the priorities of an owner's new jobs, and notes the last in the backlog. They go behind
 * that owner's own waiting jobs, and behind nobody else's: an owner with none starts level with the
 * next job. The more owners a tenant has waiting, the wider apart its jobs are.
 */
export function prioritise(
  owner: JobOwner,
  jobs: Pick<QueuedJob, "weight">[],
  backlog: Backlog,
): number[] {
  const { next = 0, newest } = backlog;
  const name = nameOfOwner(owner);
  const waiting = new Set(waitingOwners(backlog));
  for (const each of newest.keys()) if (!waiting.has(each)) newest.delete(each);
  const others = [...waiting].filter(
    (each) => each !== name && each.startsWith(`${owner.tenant} `),
  );
  // The numbers begin again whenever the lane is empty, or has used them all up.
  let last = next < LAST_PRIORITY ? (newest.get(name) ?? next) : 0;
  return jobs.map(({ weight = 1 }) => {
    last = Math.min(last + weight * Math.max(others.length, 1), LAST_PRIORITY);
    newest.set(name, last);
    return Math.ceil(last);
  });
}
