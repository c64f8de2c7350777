import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { BatchResult } from "../../packages/protocol/src/index.ts";
import { pdfOf } from "../documents/pdf.ts";
import { Prose } from "../documents/prose.ts";
import { type BatchLine, lineAbout, mixedLines } from "../faults/batch-lines.ts";
import { Caller } from "../faults/caller.ts";
import { type Deployment, type Runner, startDeployment } from "../faults/deployment.ts";
import { FAULTS, nothing } from "../faults/faults.ts";
import { type BadDownload, type FileHost, startFileHost } from "../faults/file-host.ts";
import { batchFolder, leftInputs } from "../faults/left-inputs.ts";
import { HEAVY_FILE_CAP, heavyFile } from "../faults/mixed-files.ts";
import { waitFor } from "../faults/wait-for.ts";

type FaultName = keyof typeof FAULTS;

export interface ChaosOptions {
  /** The bundled `cli.js`. */
  cli: string;
  runner: Runner;
  seed: number;
  /** In each batch. */
  files: number;
  faults: number;
  log(line: string): void;
}

/** One fault, and how the deployment took it. */
export interface Strike {
  fault: FaultName;
  /** How long a call took to be told `unavailable`, if it was. */
  refusalSeconds?: number;
  /** From the repair to the batch's end. Absent if the next fault came first. */
  recoverySeconds?: number;
}

interface Scene {
  deployment: Deployment;
  caller: Caller;
  host: FileHost;
  dice: Prose;
}

/** A batch, and what it gives when nothing disturbs it. */
interface Sample {
  lines: BatchLine[];
  undisturbed: BatchResult[];
}

const SAMPLES = 7;
const LOGGED_LINES = 200;
const PASSWORD = "sesame";
const LONGEST_LEAD_MS = 400;
// Past the life of a job's lock. Most outages are far shorter.
const LONGEST_OUTAGE_MS = 8000;
// The first rounds mostly wait for their batch, to time it. Later faults mostly follow at once.
const TIMED_ROUNDS = 50;
const MOST_OPEN_BATCHES = 4;
const BAD_DOWNLOADS = {
  drip: "fetch_failed",
  short: "fetch_failed",
  long: "fetch_failed",
  loop: "fetch_failed",
  bomb: "too_large",
} satisfies Partial<Record<BadDownload, string>>;
const LIMITS = {
  ...HEAVY_FILE_CAP,
  // Held downloads last through a drain, and must not time out in it.
  ATTACHE_DRAIN_TIMEOUT: "2",
  ATTACHE_FETCH_TIMEOUT: "20",
  ATTACHE_MAX_FILE_BYTES: "20000000",
};

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

/** Deals every fault once before any comes again. */
export function dealFaults(runner: Runner, count: number, dice: Prose): FaultName[] {
  const all = Object.keys(FAULTS) as FaultName[];
  const names = runner === "redis" ? all : all.filter((name) => !/Redis|worker/.test(name));
  const deck: FaultName[] = [];
  return Array.from({ length: count }, () => {
    if (deck.length === 0) deck.push(...names);
    return deck.splice(dice.integer(0, deck.length - 1), 1)[0] as FaultName;
  });
}

async function timeRefusal(caller: Caller, { body }: BatchLine): Promise<number | undefined> {
  const start = performance.now();
  const answer = await caller.send("/v1/prepare", body).catch(() => undefined);
  return answer?.status === 503 ? secondsSince(start) : undefined;
}

/** Submits a batch, and strikes while it is being uploaded or worked on. */
async function strike(
  { deployment, caller, host, dice }: Scene,
  fault: FaultName,
  lines: BatchLine[],
  isAwaited: boolean,
): Promise<{ id: string; outcome: Strike }> {
  // Held downloads keep the batch unfinished, however fast the machine is.
  const release = host.hold();
  const submitted = dice.random() < 0.5 ? caller.submit(lines) : caller.upload(lines);
  await sleep(dice.integer(0, LONGEST_LEAD_MS));
  const repair = await FAULTS[fault](deployment);
  release();
  const refusal = timeRefusal(caller, lines[0] as BatchLine);
  const outageMs = dice.random() ** 5 * LONGEST_OUTAGE_MS;
  if (repair !== nothing && deployment.services.some(({ isRunning }) => isRunning)) {
    await sleep(outageMs);
  }
  await repair();
  const repairedAt = performance.now();
  const id = await submitted;
  if (isAwaited) await caller.ended(id);
  const recoverySeconds = isAwaited ? secondsSince(repairedAt) : undefined;
  return { id, outcome: { fault, recoverySeconds, refusalSeconds: await refusal } };
}

/** Its last requests ask again about the first files, which an earlier group holds. */
async function makeSample({ caller, host }: Scene, number: number, files: number): Promise<Sample> {
  const mixed = await mixedLines(number * files, files - 1, host);
  const bytes = await pdfOf([`Minutes ${number}`], { userPassword: PASSWORD });
  const locked = lineAbout("locked", { filename: "locked.pdf", bytes }, { password: PASSWORD });
  const again = mixed.slice(0, 3).map((line) => ({ ...line, custom_id: `${line.custom_id}-2` }));
  const lines = [...mixed, locked, ...again];
  return { lines, undisturbed: await caller.run(lines) };
}

/** Compares a batch's results, and checks that its inputs go, and then all the rest. */
async function checkAndDelete(
  { deployment, caller }: Scene,
  id: string,
  { undisturbed }: Sample,
): Promise<void> {
  assert.deepEqual(await caller.results(id), undisturbed);
  const succeeded = undisturbed.filter(({ status }) => status === "succeeded").length;
  const total = undisturbed.length;
  const counts = { total, pending: 0, succeeded, failed: total - succeeded };
  assert.deepEqual((await caller.batch(id)).requests, counts);
  await waitFor(`the inputs of ${id} to go`, async () => {
    return (await leftInputs(deployment, id)).length === 0;
  });
  await caller.delete(id);
}

async function checkErased({ deployment }: Scene, ids: string[]): Promise<void> {
  await waitFor("deleted batches to leave the store and Redis", async () => {
    const keys = String(await deployment.redis?.command("KEYS", "*batch_*"));
    const left = ids.filter((id) => existsSync(batchFolder(deployment, id)) || keys.includes(id));
    assert.deepEqual(left, []);
    return true;
  });
}

function hostileLines(host: FileHost): BatchLine[] {
  const kinds = Object.keys(BAD_DOWNLOADS) as BadDownload[];
  return [
    ...kinds.map((kind) => lineAbout(kind, host.badUrl(kind))),
    lineAbout("heavy", heavyFile()),
  ];
}

async function disturb(scene: Scene, options: ChaosOptions): Promise<Strike[]> {
  const { caller, host, dice } = scene;
  const { runner, files, faults, log } = options;
  const samples: Sample[] = [];
  while (samples.length < Math.min(SAMPLES, faults)) {
    samples.push(await makeSample(scene, samples.length, files));
  }
  const hostileId = await caller.submit(hostileLines(host));
  const ids: string[] = [];
  const open = new Map<string, Sample>();
  const strikes: Strike[] = [];
  for (const [round, fault] of dealFaults(runner, faults, dice).entries()) {
    log(`${runner} ${round + 1}/${faults}: ${fault}`);
    const sample = samples[round % samples.length] as Sample;
    const isAwaited = dice.random() < (round < TIMED_ROUNDS ? 0.75 : 0.1);
    const { id, outcome } = await strike(scene, fault, sample.lines, isAwaited);
    ids.push(id);
    open.set(id, sample);
    strikes.push(outcome);
    assert.deepEqual((await caller.batchIds()).sort(), [hostileId, ...open.keys()].sort());
    for (const [oldest, itsSample] of open) {
      if (open.size < MOST_OPEN_BATCHES && round < faults - 1) break;
      await checkAndDelete(scene, oldest, itsSample);
      open.delete(oldest);
    }
  }
  assert.deepEqual(
    (await caller.results(hostileId)).map((line) => line.status === "failed" && line.error.code),
    [...Object.values(BAD_DOWNLOADS), "parse_crashed"],
  );
  await checkErased(scene, ids);
  return strikes;
}

/**
 * Runs some batches once in peace, and then again and again, with a fault for each. Throws if a
 * request is lost, doubled, stuck or changed, or if anything stays that should be erased. The seed
 * fixes the faults and their timing, but not what the processes are doing at that instant.
 */
export async function runChaos(options: ChaosOptions): Promise<Strike[]> {
  const { cli, runner, seed } = options;
  const host = await startFileHost();
  const environment = { ...LIMITS, ATTACHE_FETCH_ALLOW: host.origin };
  const redis = { appendOnly: true };
  const deployment = await startDeployment({ cli, runner, workers: 2, redis, environment });
  const scene = { deployment, host, caller: new Caller(deployment.api), dice: new Prose(seed) };
  try {
    return await disturb(scene, options);
  } catch (error) {
    for (const { logs } of deployment.services) options.log(logs.slice(-LOGGED_LINES).join("\n"));
    throw error;
  } finally {
    await Promise.all([deployment.close(), host.close()]);
  }
}
