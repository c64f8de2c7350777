import type { JobOwner, LaneStats, QueuedJob } from "./job-queue.ts";
import { ADD, DROP, FINISH, STATS, TAKE, TEND } from "./redis-line-scripts.ts";
import type { RedisLink } from "./redis-link.ts";
import { defineScript } from "./redis-script.ts";

/** BullMQ gives a dead worker's turn to another well before this. The lease serves where it cannot. */
const LEASE_MS = 15_000;
const NO_HOST = "-";

export interface TakenJob {
  name: string;
  host?: string;
  data: unknown;
  failures: number;
}

function hostSet(hosts: string[]): string {
  return JSON.stringify(Object.fromEntries(hosts.map((host) => [encodeURIComponent(host), true])));
}

function scriptsOn(link: RedisLink) {
  return {
    add: defineScript<number>(link, ADD),
    take: defineScript<[string, string, string | null] | null>(link, TAKE),
    finish: defineScript<number>(link, FINISH),
    tend: defineScript<[number, number]>(link, TEND),
    drop: defineScript<null>(link, DROP),
    stats: defineScript<[number, number, number]>(link, STATS),
  };
}

/** The line in which one lane's jobs wait for their turns. See the scripts for its keys. */
export class RedisLine {
  readonly #key: string;
  readonly #scripts: ReturnType<typeof scriptsOn>;

  constructor(link: RedisLink, key: string) {
    this.#key = key;
    this.#scripts = scriptsOn(link);
  }

  /** Exists while the owner has a job here. */
  jobsKey({ id }: JobOwner): string {
    return `${this.#key}:jobs:${encodeURIComponent(id)}`;
  }

  /** Gives the number of jobs that are now ready. */
  add(owner: JobOwner, jobs: QueuedJob[]): Promise<number> {
    const words = jobs.flatMap((job) => [
      [owner.tenant, owner.id, job.host ?? NO_HOST, job.id].map(encodeURIComponent).join(" "),
      `${job.turnPart ?? 1} ${JSON.stringify(job.data)}`,
      Math.max(Math.ceil(job.delayMs ?? 0), 0),
      job.rerunIfRunning ? 1 : 0,
    ]);
    return this.#scripts.add(this.#key, ...words);
  }

  /** The job is leased: it goes back into line unless `tend` renews it. */
  async take(turn: string | undefined, busyHosts: string[]): Promise<TakenJob | undefined> {
    const taken = await this.#scripts.take(this.#key, turn ?? "", hostSet(busyHosts), LEASE_MS);
    if (!taken) return undefined;
    const [name, payload, failures] = taken;
    const host = decodeURIComponent(name.split(" ")[2] ?? NO_HOST);
    const data = JSON.parse(payload.slice(payload.indexOf(" ")));
    return { name, host: host === NO_HOST ? undefined : host, data, failures: Number(failures) };
  }

  /** Says whether the job was still this caller's. */
  async finish(turn: string | undefined, { name }: TakenJob, retryMs?: number): Promise<boolean> {
    return (await this.#scripts.finish(this.#key, turn ?? "", name, retryMs ?? "")) === 1;
  }

  async tend(busyHosts: string[], leased: string[]): Promise<{ ready: number; isFull: boolean }> {
    const hosts = hostSet(busyHosts);
    const [ready, isFull] = await this.#scripts.tend(this.#key, hosts, LEASE_MS, ...leased);
    return { ready, isFull: isFull === 1 };
  }

  async drop({ tenant, id }: JobOwner): Promise<void> {
    await this.#scripts.drop(this.#key, ...[tenant, id].map(encodeURIComponent));
  }

  async stats(): Promise<LaneStats> {
    const [waiting, running, oldestMs] = await this.#scripts.stats(this.#key);
    return { waiting, running, oldestSeconds: oldestMs / 1000 };
  }
}
