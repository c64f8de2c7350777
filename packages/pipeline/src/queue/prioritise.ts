import type { JobOwner } from "./job-queue.ts";

/** The highest number that BullMQ takes. The job with the lowest starts first. */
const LAST_PRIORITY = 2_097_151;

/** What a lane has waiting. */
export interface Backlog {
  /** The priority of the job that starts next, if there is one. */
  next: number | undefined;
  /** The priority of each owner's newest job, by `nameOfOwner`. */
  newest: Map<string, number>;
}

export function nameOfOwner({ tenant, id }: JobOwner): string {
  return `${tenant} ${id}`;
}

/** The owners whose newest job has not started yet. */
export function waitingOwners({ next = Infinity, newest }: Backlog): string[] {
  return [...newest].flatMap(([name, priority]) => (priority >= next ? name : []));
}

/**
 * Gives the priority of each of an owner's new jobs, by its index. They go behind that owner's own
 * waiting jobs, and behind nobody else's: an owner with none starts level with the next job. A
 * tenant's jobs are spaced by the number of its owners, so that many batches get no more than one.
 */
export function prioritise(owner: JobOwner, backlog: Backlog): (index: number) => number {
  const { next = 0, newest } = backlog;
  const name = nameOfOwner(owner);
  const names = new Set(waitingOwners(backlog)).add(name);
  const spacing = [...names].filter((each) => each.startsWith(`${owner.tenant} `)).length;
  // The numbers begin again whenever the lane is empty, or has used them all up.
  const after = next > 0 && next < LAST_PRIORITY ? Math.max(next, newest.get(name) ?? 0) : 0;
  return (index) => Math.min(after + (index + 1) * spacing, LAST_PRIORITY);
}
