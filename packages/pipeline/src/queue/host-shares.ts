import type { Slots } from "./job-queue.ts";

/** Counts a consumer's running jobs by host, so that a slow host cannot fill all its slots. */
export class HostShares {
  readonly #share: number;
  readonly #running = new Map<string, number>();

  constructor({ jobsPerHost = Infinity }: Slots) {
    this.#share = jobsPerHost;
  }

  isUsedUp(host: string): boolean {
    return (this.#running.get(host) ?? 0) >= this.#share;
  }

  usedUp(): string[] {
    return [...this.#running.keys()].filter((host) => this.isUsedUp(host));
  }

  /** Returns the function that gives the slot back. */
  hold(host: string | undefined): () => void {
    if (!host) return () => {};
    this.#change(host, 1);
    return () => this.#change(host, -1);
  }

  #change(host: string, by: number): void {
    const count = (this.#running.get(host) ?? 0) + by;
    if (count > 0) this.#running.set(host, count);
    else this.#running.delete(host);
  }
}
