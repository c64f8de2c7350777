import { readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lineAbout } from "./batch-lines.ts";
import { canRun, FaultScene, RUNNERS } from "./fault-scene.ts";
import { FAULTS } from "./faults.ts";
import { batchFolder, succeededIds } from "./left-inputs.ts";
import { waitFor } from "./wait-for.ts";

const environment = { ATTACHE_DRAIN_TIMEOUT: "1" };

describe.each(RUNNERS)("on the %s runner", (runner) => {
  describe.skipIf(!canRun(runner))("a batch", () => {
    const scene = new FaultScene({ runner, environment });

    // The open downloads never end by themselves, so SIGTERM has to keep its deadline.
    const ofWorkers = runner === "redis" ? ["worker killed", "worker sent SIGTERM"] : [];
    test.each(["server killed", "server sent SIGTERM", "parsers killed", ...ofWorkers])(
      "survives: %s",
      (name) => scene.survives(async () => (await FAULTS[name](scene.deployment))()),
    );

    test("loses the inputs that a kill left just after an outcome, though the queue is lost too", () =>
      scene.survives(async (id) => {
        const { deployment } = scene;
        await Promise.all(deployment.services.map((service) => service.stop()));
        await deployment.redis?.flush();
        const folder = batchFolder(deployment, id);
        const [ended] = await succeededIds(deployment, id);
        await writeFile(join(folder, "bytes", ended), "raw bytes");
        await deployment.start();
      }));

    test("that is still being uploaded when the server is killed is never seen", async () => {
      const { caller, deployment, lines } = scene;
      const drafts = () => readdir(batchFolder(deployment, "."));
      await waitFor("earlier batches to go", async () => (await drafts()).length === 0);
      const body = new ReadableStream({
        start: (upload) => upload.enqueue(Buffer.from(`${JSON.stringify(lines[0])}\n`)),
      });
      const headers = { "content-type": "application/x-ndjson" };
      const sent = caller.send("/v1/batches", {}, { body, headers, duplex: "half" }).catch(String);
      const draft = await waitFor("the draft", async () => (await drafts())[0]);
      await (await FAULTS["server killed"](deployment))();
      expect(await sent).toContain("fetch failed");
      expect(JSON.parse((await caller.send("/v1/batches")).text).data).toEqual([]);
      expect((await caller.send(`/v1/batches/${draft}`)).status).toBe(404);
      await rm(batchFolder(deployment, draft), { recursive: true });
    });

    test("keeps its results over a restart, and a call under way is answered before it", async () => {
      const { caller, deployment, host, lines } = scene;
      const { api } = deployment;
      const id = await caller.submit(lines);
      await caller.ended(id);
      await api.stop();
      await api.start({ ATTACHE_DRAIN_TIMEOUT: "60" });
      const release = host.hold();
      const url = host.publish({ filename: "late.txt", bytes: Buffer.from("Just in time") });
      const answer = caller.send("/v1/prepare", lineAbout("late", url).body);
      await waitFor("its download", () => host.requests.at(-1)?.url.includes("late.txt"));
      const exitCode = api.stop("SIGTERM");
      await waitFor("the drain", () => api.logs.at(-1).includes("draining"));
      release();
      expect(await answer).toEqual({ status: 200, text: expect.stringContaining("Just in time") });
      expect(await exitCode).toBe(0);
      await api.start();
      await scene.expectUndisturbed(id);
    });
  });
});
