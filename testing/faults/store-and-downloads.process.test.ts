import { readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { SCRATCH_FOLDER } from "../../packages/storage/src/keys.ts";
import { startLoopbackServer } from "../loopback-server.ts";
import { lineAbout, mixedLines } from "./batch-lines.ts";
import { canRun, FaultScene, RUNNERS } from "./fault-scene.ts";
import { FAULTS } from "./faults.ts";
import { waitFor } from "./wait-for.ts";

const environment = { ATTACHE_FETCH_TIMEOUT: "10", ATTACHE_MAX_FILE_BYTES: "1000000" };

/** Permissions do not stop root. A file in the place of the folder for new files does. */
async function makeUnwritable({ dataDirectory }) {
  const scratch = join(dataDirectory, SCRATCH_FOLDER);
  await waitFor("the swap", async () => {
    await rm(scratch, { recursive: true, force: true });
    await writeFile(scratch, "");
    return true;
  });
  return () => rename(scratch, `${dataDirectory}/swapped`);
}

describe.each(RUNNERS)("on the %s runner", (runner) => {
  describe.skipIf(!canRun(runner))("a batch", () => {
    const scene = new FaultScene({ runner, environment });

    test.each([
      ["full", FAULTS["store full"], "The store is full"],
      ["unwritable", makeUnwritable, "ATTACHE_DATA_DIR"],
    ])("waits while the store is %s, and new work is told why", (_name, fault, reason) =>
      scene.survives(async (id, release) => {
        const { caller, deployment } = scene;
        const { logs } = deployment.workers[0];
        logs.length = 0;
        const repair = await fault(deployment);
        try {
          release();
          await waitFor("a failed job", () => logs.some((line) => line.includes("job failed")));
          const [line] = await mixedLines(1000, 1);
          const refusal = { status: 503, text: expect.stringContaining(reason) };
          expect(await caller.send("/v1/prepare", line.body)).toEqual(refusal);
          expect(await caller.send("/v1/batches", { requests: [line] })).toEqual(refusal);
          expect(await caller.send("/readyz")).toEqual(refusal);
          expect((await caller.batch(id)).status).toBe("processing");
          expect((await caller.send(`/v1/batches/${id}/results`)).status).toBe(200);
        } finally {
          await repair();
        }
      }),
    );

    test("can be deleted while the store is full", async () => {
      const { caller, deployment, lines } = scene;
      const id = await caller.submit(lines);
      await caller.results(id);
      const repair = await FAULTS["store full"](deployment);
      await caller.delete(id).finally(repair);
      expect((await caller.send(`/v1/batches/${id}`)).status).toBe(404);
    });

    test("loses only the requests whose download is bad", async () => {
      const { caller, deployment, host, lines, undisturbed } = scene;
      const unlisted = await startLoopbackServer((_request, response) => response.end("private"));
      onTestFinished(unlisted.close);
      const bad = [
        ["drip", "fetch_failed", "ATTACHE_FETCH_TIMEOUT"],
        ["short", "fetch_failed", "before the whole answer had arrived"],
        ["long", "fetch_failed", "more than its Content-Length"],
        ["loop", "fetch_failed", "ATTACHE_MAX_REDIRECTS"],
        ["bomb", "too_large", "ATTACHE_MAX_FILE_BYTES"],
        ["missing", "fetch_failed", "404"],
        ["detour", "url_not_allowed", "redirected"],
      ];
      const to = `&to=${unlisted.origin}`;
      const badLines = bad.map(([kind]) => lineAbout(kind, host.badUrl(kind) + to));
      const results = await caller.run([...badLines, ...lines]);
      expect(results.slice(0, bad.length)).toMatchObject(
        bad.map(([, code, cause]) => ({
          error: { code, message: expect.stringContaining(cause) },
        })),
      );
      expect(results.slice(bad.length)).toEqual(undisturbed);
      expect(unlisted.requests).toEqual([]);
      const endless = host.requests.filter(({ url }) => /drip|bomb/.test(url));
      await waitFor("the hang-ups", () => endless.every(({ socket }) => socket.destroyed));
      const logs = deployment.services.flatMap((service) => service.logs);
      expect(JSON.stringify([results, logs])).not.toContain("signature");
      expect(await readdir(join(deployment.dataDirectory, SCRATCH_FOLDER))).toEqual([]);
    });
  });
});
