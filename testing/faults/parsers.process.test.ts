import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lineAbout, mixedLines } from "./batch-lines.ts";
import { canRun, FaultScene, RUNNERS } from "./fault-scene.ts";
import { FAULTS } from "./faults.ts";
import { batchFolder } from "./left-inputs.ts";
import { HEAVY_FILE_CAP, heavyFile } from "./mixed-files.ts";
import { isRunning } from "./read-process.ts";
import { waitFor } from "./wait-for.ts";
import { watchParsers } from "./watch-parsers.ts";

const heavy = lineAbout("heavy", heavyFile());
const ends = (pid) => waitFor("the parser to end", () => !isRunning(pid), 60_000);

describe.each(RUNNERS)("on the %s runner", (runner) => {
  describe.skipIf(!canRun(runner))("a parser", () => {
    const scene = new FaultScene({ runner, environment: HEAVY_FILE_CAP });

    /** Starts work, and gives it with the parser that is busy on it. */
    async function startParse(start) {
      const busyParser = await watchParsers(scene.deployment.workers);
      const work = start();
      return { work, pid: await busyParser() };
    }

    /** A stopped process does no more than one that is stuck in native code. */
    async function hangParse(start) {
      const started = await startParse(start);
      process.kill(started.pid, "SIGSTOP");
      return started;
    }

    async function expectOnlyHeavyFailed(id, code, message) {
      const error = { code, message: expect.stringContaining(message) };
      const [first, ...neighbours] = await scene.caller.results(id);
      expect(first).toMatchObject({ custom_id: "heavy", status: "failed", error });
      expect(neighbours).toEqual(scene.undisturbed);
      await scene.caller.delete(id);
    }

    test("that eats memory costs one attachment", async () => {
      const id = await scene.caller.submit([heavy, ...scene.lines]);
      await expectOnlyHeavyFailed(id, "parse_crashed", "ATTACHE_MAX_PARSE_MEMORY_BYTES");
    });

    test("that crashes on a file every time costs one attachment", async () => {
      const { caller, deployment, host, lines } = scene;
      // With its neighbours held back, a parser can only be busy with the heavy file.
      const downloads = lines.filter((line) => JSON.stringify(line).includes("file_url"));
      const release = host.hold();
      const { work } = await startParse(() => caller.submit([heavy, ...downloads]));
      const id = await work;
      await waitFor("the attachment to fail", async () => {
        for (const { pid, residentBytes } of deployment.workers[0].parsers()) {
          if (residentBytes > 200 * 2 ** 20) process.kill(pid, "SIGSEGV");
        }
        return (await caller.batch(id)).attachments.failed;
      });
      release();
      const [first, ...neighbours] = await caller.results(id);
      const message = expect.stringContaining("stopped unexpectedly");
      expect(first.error).toMatchObject({ code: "parse_crashed", message });
      expect(neighbours).toEqual(scene.undisturbed.filter((_, index) => index % 3 === 2));
      await caller.delete(id);
    });

    test("is stopped by a cancel", async () => {
      const { caller, lines } = scene;
      const { work, pid } = await hangParse(() => caller.submit([heavy]));
      const other = await caller.submit(lines);
      expect(await caller.cancel(await work)).toMatchObject({ status: "cancelled" });
      await ends(pid);
      expect(await caller.results(await work)).toMatchObject([{ error: { code: "cancelled" } }]);
      await scene.expectUndisturbed(other);
    });

    test("is stopped when its caller hangs up, and the call's files go", async () => {
      const { caller, deployment, lines } = scene;
      const hangUp = new AbortController();
      const { signal } = hangUp;
      const { pid } = await hangParse(() =>
        caller.send("/v1/prepare", heavy.body, { signal }).catch(String),
      );
      hangUp.abort();
      await ends(pid);
      const calls = join(deployment.dataDirectory, "calls");
      await waitFor("its files to go", async () => (await readdir(calls)).length === 0);
      await scene.expectUndisturbed(await caller.submit(lines));
    });

    test("is kept for calls, and batches share the others", async () => {
      const { caller, deployment, lines } = scene;
      const { work } = await hangParse(() => caller.submit([heavy]));
      const large = await caller.submit(await mixedLines(2000, 150));
      const small = await caller.submit(lines);
      const [question] = await mixedLines(3000, 1);
      expect((await caller.send("/v1/prepare", question.body)).status).toBe(200);
      expect((await caller.batch(large)).attachments.pending).toBe(150);

      await caller.cancel(await work);
      await Promise.all([caller.ended(small), caller.ended(large)]);
      const [smallTimes, largeTimes] = await Promise.all(
        [small, large].map(async (id) => {
          const folder = join(batchFolder(deployment, id), "documents");
          const stats = (await readdir(folder)).map((name) => stat(join(folder, name)));
          return (await Promise.all(stats)).map(({ mtimeMs }) => mtimeMs);
        }),
      );
      const smallEnd = Math.max(...smallTimes);
      expect(largeTimes.filter((time) => time < smallEnd).length).toBeLessThan(75);
      await scene.expectUndisturbed(small);
    });

    test("that is busy does not outlive a killed parent, and one that hangs costs one attachment", async () => {
      const { caller, deployment, lines } = scene;
      const [worker] = deployment.workers;
      const { work } = await startParse(() => caller.submit([heavy]));
      await FAULTS["worker killed"](deployment);
      await worker.start({ ATTACHE_PARSE_TIMEOUT: "8" });
      await caller.cancel(await work);

      const { work: hung, pid } = await hangParse(() => caller.submit([heavy]));
      const other = await caller.submit(lines);
      const error = { code: "parse_timeout", message: expect.stringContaining("8 seconds") };
      expect(await caller.results(await hung)).toMatchObject([{ error }]);
      await ends(pid);
      await scene.expectUndisturbed(other);
    });
  });
});
