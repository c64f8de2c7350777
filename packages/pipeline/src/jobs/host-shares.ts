import pLimit, { type LimitFunction } from "p-limit";

/** While it waits for its host, a job keeps another host's job from starting. */
const LONGEST_WAIT_MS = 1000;

/** Limits the jobs that run for each host, so that a slow one cannot take up all of a worker's. */
export class HostShares {
  readonly #share: number;
  readonly #hosts = new Map<string, LimitFunction>();

  constructor(share: number) {
    this.#share = share;
  }

  /** Says whether the work was done. It is not if the host stays busy for too long. */
  run(host: string, work: () => Promise<void>): Promise<boolean> {
    const limit = this.#hosts.get(host) ?? pLimit(this.#share);
    this.#hosts.set(host, limit);
    return new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        resolve(false);
      }, LONGEST_WAIT_MS);
      void limit(async () => {
        clearTimeout(timer);
        if (!isLate) await work().then(() => resolve(true), reject);
        if (limit.activeCount + limit.pendingCount === 1) this.#hosts.delete(host);
      });
    });
  }
}
