import { mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { scannedPdfOf, scanOf } from "../documents/scan.ts";
import { lineAbout, mixedLines } from "./batch-lines.ts";
import { canRun, FaultScene } from "./fault-scene.ts";
import { FAULTS } from "./faults.ts";
import { waitFor } from "./wait-for.ts";
import { watchParsers } from "./watch-parsers.ts";

async function expectUnavailable({ caller, deployment }) {
  const [line] = await mixedLines(1000, 1);
  const answers = [
    await caller.send("/v1/prepare", line.body),
    await caller.send("/v1/batches", { requests: [line] }),
    await caller.send("/readyz"),
  ];
  for (const { status, text } of answers) {
    expect(status).toBe(503);
    const message = expect.stringMatching(/^Redis is unavailable: /);
    expect(JSON.parse(text).error).toMatchObject({ code: "unavailable", message });
  }
  expect((await fetch(`${deployment.workers[0].url}/readyz`)).status).toBe(503);
  expect((await caller.send("/healthz")).status).toBe(200);
}

async function survivesOutage(scene, name) {
  const pids = scene.deployment.services.map(({ pid }) => pid);
  await scene.survives(async (id, release) => {
    const repair = await FAULTS[name](scene.deployment);
    release();
    try {
      await expectUnavailable(scene);
      expect((await scene.caller.send(`/v1/batches/${id}`)).status).toBe(200);
    } finally {
      await repair();
    }
  });
  await Promise.all(scene.deployment.services.map((service) => service.ready()));
  expect(scene.deployment.services.map(({ pid }) => pid)).toEqual(pids);
}

async function saysStoreIsNotShared(worker) {
  const text = await (await fetch(`${worker.url}/readyz`)).text();
  return /cannot see the API's store.*ATTACHE_DATA_DIR/.test(text);
}

describe.skipIf(!canRun("redis"))("with two workers, and a Redis that keeps its data", () => {
  const scene = new FaultScene({ runner: "redis", workers: 2, redis: { appendOnly: true } });

  test.each(["Redis restarted", "Redis frozen"])("the API says why, then recovers: %s", (name) =>
    survivesOutage(scene, name),
  );

  test("while Redis is full, new work is refused, and a batch is cancelled and deleted", async () => {
    const { caller, deployment, host, lines } = scene;
    const release = host.hold();
    const id = await caller.submit(lines);
    const repair = await FAULTS["Redis full"](deployment);
    try {
      const submit = () => caller.send("/v1/batches", { requests: lines.slice(0, 1) });
      await waitFor("a refusal", async () => (await caller.send("/readyz")).status === 503);
      expect(await submit()).toEqual({ status: 503, text: expect.stringContaining("maxmemory") });
      expect((await caller.send(`/v1/batches/${id}/cancel`, {})).text).toContain('"cancelled"');
      await caller.delete(id);
      expect((await caller.send(`/v1/batches/${id}`)).status).toBe(404);
    } finally {
      release();
      await repair();
    }
    await waitFor("readiness", async () => (await caller.send("/readyz")).status === 200);
  });

  test("while Redis is nearly full, new work is refused, and an accepted batch ends", async () => {
    const { caller, deployment } = scene;
    await scene.survives(async () => {
      await deployment.redis.fill(0.85);
      await waitFor("a refusal", async () => (await caller.send("/readyz")).status === 503);
      await waitFor(
        "the worker's",
        async () => !(await fetch(`${deployment.workers[0].url}/readyz`)).ok,
      );
      await expectUnavailable(scene);
    });
    await deployment.redis.command("CONFIG", "SET", "maxmemory", 0);
    await deployment.redis.flush();
  });

  test("a batch and a waiting call survive an emptied Redis", async () => {
    const { caller, deployment, lines, undisturbed } = scene;
    let answer: Promise<unknown>;
    await scene.survives(async () => {
      for (const worker of deployment.workers) worker.signal("SIGSTOP");
      answer = caller.send("/v1/prepare", lines[2].body);
      await waitFor("the call's job", async () => {
        return (await deployment.redis.command("KEYS", "*call-fetch:call_*")).length;
      });
      await FAULTS["Redis emptied"](deployment);
      for (const worker of deployment.workers) worker.signal("SIGCONT");
    });
    expect(JSON.parse((await answer).text).request).toEqual(undisturbed[2].request);
  });

  test("a frozen worker's jobs go to the other, and its late work doubles nothing", () =>
    scene.survives(async (id, release) => {
      const thaw = await FAULTS["worker frozen"](scene.deployment);
      release();
      await scene.caller.ended(id).finally(thaw);
      await watchParsers(scene.deployment.workers);
    }));

  test("a scan is spread over both, and survives the death of one", async () => {
    const { caller, deployment } = scene;
    const words = ["harbour", "orchard", "railway", "village", "pension", "turbine"];
    const pages = await Promise.all(words.map((word) => scanOf(`The ${word} report is late.`)));
    const lines = [lineAbout("scan", { filename: "scan.pdf", bytes: await scannedPdfOf(pages) })];
    const busyParser = await watchParsers(deployment.workers);
    const id = await caller.submit(lines);
    await Promise.all(deployment.workers.map((worker) => busyParser([worker])));
    await FAULTS["worker killed"](deployment);
    const results = await caller.results(id);
    await caller.delete(id);
    expect(JSON.stringify(results[0].request)).toMatch(new RegExp(words.join(".*")));
    expect(results).toEqual(await caller.run(lines));
  });

  test("a worker on another store says so, and takes no job", async () => {
    const { caller, deployment, lines } = scene;
    const [stray] = deployment.workers;
    const elsewhere = await mkdtemp(join(tmpdir(), "attache-elsewhere-"));
    onTestFinished(() => stray.stop().then(() => rm(elsewhere, { recursive: true })));
    await stray.stop();
    await stray.start({ ATTACHE_DATA_DIR: elsewhere });
    await waitFor("its reason", () => saysStoreIsNotShared(stray));
    await scene.expectUndisturbed(await caller.submit(lines));
  });

  test("workers that lose the store say so, and keep its jobs for later", () =>
    scene.survives(async (_id, release) => {
      const { api, workers, dataDirectory } = scene.deployment;
      // The API would give the empty store a new identity, so it must not see the loss.
      api.signal("SIGSTOP");
      await rename(dataDirectory, `${dataDirectory}-away`);
      release();
      for (const worker of workers) await waitFor("its reason", () => saysStoreIsNotShared(worker));
      await waitFor("a refused job", () =>
        workers.some(({ logs }) => logs.some((line) => /cannot see.*job failed/.test(line))),
      );
      for (const worker of workers) worker.signal("SIGSTOP");
      await rm(dataDirectory, { recursive: true, force: true });
      await rename(`${dataDirectory}-away`, dataDirectory);
      for (const service of [api, ...workers]) service.signal("SIGCONT");
    }));
});

describe.skipIf(!canRun("redis"))("with a Redis Cluster that keeps nothing", () => {
  const scene = new FaultScene({ runner: "redis", redis: { cluster: true } });

  test("a batch survives a restart, and all keys are in one slot", async () => {
    await survivesOutage(scene, "Redis restarted");
    const keys = await scene.deployment.redis.command("KEYS", "*");
    expect(new Set(keys.map((key) => key.split(":")[0]))).toEqual(new Set(["{attache}"]));
  });
});
