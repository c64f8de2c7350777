import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, beforeEach, describe, expect, type Mock, test, vi } from "vitest";
import { gate, numberedJobs, ownerOf, until } from "../../../../testing/queue-jobs.ts";
import { hasRedis, type RedisServer, startRedis } from "../../../../testing/redis-server.ts";
import type { JobQueue } from "./job-queue.ts";
import { createLocalQueue } from "./local-queue.ts";
import { createRedisQueue } from "./redis-queue.ts";

describe("the local queue", () => {
  contract(async (onError) => createLocalQueue({ onError }));
});

describe.skipIf(!hasRedis).each([
  ["Redis", {}],
  ["Redis Cluster", { cluster: true, password: "p@ss/word" }],
])("the queue on %s", (_name, options) => {
  let redis: RedisServer;
  let count = 0;
  beforeAll(async () => {
    redis = await startRedis(options);
    return redis.close;
  });
  contract((onError) => createRedisQueue({ url: redis.url, prefix: `test${count++}`, onError }));
});

function contract(open) {
  let queue: JobQueue;
  let onError: Mock;
  let seen: unknown[];
  const record = async (data) => void seen.push(data);
  const idle = () =>
    until(async () =>
      expect((await queue.stats()).parse).toEqual({ waiting: 0, running: 0, oldestSeconds: 0 }),
    );

  beforeEach(async () => {
    seen = [];
    onError = vi.fn();
    queue = await open(onError);
    return () => queue.close();
  });

  test("runs an owner's jobs in order, across calls, with their data", async () => {
    const jobs = numberedJobs("a", 600);
    await queue.add("parse", ownerOf("a"), jobs.slice(0, 300));
    await queue.add("parse", ownerOf("a"), [...jobs.slice(300), { id: "0", data: { x: [1] } }]);
    await queue.add("parse", ownerOf("a"), []);
    queue.consume("parse", 1, record);
    await idle();
    expect(seen).toEqual([...jobs.map(({ data }) => data), { x: [1] }]);
    expect(onError).not.toHaveBeenCalled();
  });

  test("keeps to each lane's own concurrency", async () => {
    const held = gate();
    queue.consume("parse", 3, (data) => record(data).then(held.wait));
    queue.consume("call-parse", 1, record);
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 10));
    await until(() => expect(seen).toHaveLength(3));
    await queue.add("call-parse", ownerOf("b"), numberedJobs("b", 1));
    await until(() => expect(seen).toEqual(["a0", "a1", "a2", "b0"]));
    const { parse } = await queue.stats();
    expect(parse).toMatchObject({ waiting: 7, running: 3 });
    await until(async () => expect((await queue.stats()).parse.oldestSeconds).toBeGreaterThan(0));
    held.open();
    await idle();
  });

  test("ignores an id that is waiting or running, and takes it again afterwards", async () => {
    const held = gate();
    const add = (owner, data) => queue.add("parse", ownerOf(owner), [{ id: "meta", data }]);
    await add("a", "first");
    await add("a", "while waiting");
    await add("b", "other owner");
    queue.consume("parse", 1, (data) => record(data).then(held.wait));
    await until(() => expect(seen).toEqual(["first"]));
    await add("a", "while running");
    held.open();
    await idle();
    await add("a", "afterwards");
    await idle();
    expect(seen).toEqual(["first", "other owner", "afterwards"]);
  });

  test("reruns a running job once when asked, and never beside itself", async () => {
    const held = gate();
    const rerun = (data) =>
      queue.add("parse", ownerOf("a"), [{ id: "x", data, rerunIfRunning: true }]);
    await queue.add("parse", ownerOf("a"), [{ id: "x", data: "first" }]);
    await rerun("while waiting");
    queue.consume("parse", 4, async (data) => {
      await record(data).then(held.wait);
      seen.push("end");
    });
    await until(() => expect(seen).toEqual(["first"]));
    await rerun("second");
    await rerun("third");
    held.open();
    await idle();
    expect(seen).toEqual(["first", "end", "third", "end"]);
  });

  test("holds a delayed job back", async () => {
    const started = Date.now();
    await queue.add("parse", ownerOf("a"), [{ id: "late", data: "late", delayMs: 300 }]);
    queue.consume("parse", 1, async () => void seen.push(Date.now() - started));
    await idle();
    expect(seen).toHaveLength(1);
    expect(seen[0]).toBeGreaterThanOrEqual(295);
  });

  test("retries a job that throws, whatever the error's name, and reports it", async () => {
    const failure = Object.assign(new Error("no"), { name: "UnrecoverableError" });
    queue.consume("parse", 1, async (data) => {
      if (seen.push(data) < 4) throw failure;
    });
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 1));
    await idle();
    expect(seen).toEqual(["a0", "a0", "a0", "a0"]);
    expect(onError.mock.calls).toEqual(Array(3).fill([failure, "parse job"]));
  });

  test("starts a small owner at once behind a large one that is under way", async () => {
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 1000));
    queue.consume("parse", 1, async (data) => {
      seen.push(data);
      if (data === "a99")
        await queue.add("parse", { tenant: "other", id: "b" }, numberedJobs("b", 3));
    });
    await until(() => expect(seen.length).toBeGreaterThan(106));
    expect(seen.slice(100, 106)).toEqual(["a100", "a101", "b0", "a102", "b1", "a103"]);
  });

  test("starts no job once it is closed", async () => {
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 1000));
    queue.consume("parse", 4, record);
    await until(() => expect(seen.length).toBeGreaterThan(10));
    await queue.close();
    const started = seen.length;
    await sleep(100);
    expect(seen).toHaveLength(started);
  });

  test("interleaves two large owners that are added at the same time", async () => {
    await Promise.all(
      ["a", "b"].map((name) =>
        queue.add("parse", { tenant: name, id: name }, numberedJobs(name, 300)),
      ),
    );
    queue.consume("parse", 1, record);
    await idle();
    const places = seen.map((data, index) => Math.abs(index - 2 * Number(data.slice(1))));
    expect(seen).toHaveLength(600);
    expect(Math.max(...places)).toBeLessThanOrEqual(3);
  });

  test("an owner gains nothing by adding singly", async () => {
    for (const job of numberedJobs("a", 4)) await queue.add("parse", ownerOf("a"), [job]);
    await queue.add("parse", { tenant: "other", id: "b" }, numberedJobs("b", 3));
    queue.consume("parse", 1, record);
    await idle();
    expect(seen.join(" ")).toBe("a0 a1 b0 a2 b1 a3 b2");
  });

  test("a tenant's many large owners keep neither a small one nor another tenant waiting", async () => {
    for (const id of "abcdefgh")
      await queue.add("parse", { tenant: "busy", id }, numberedJobs(id, 100));
    await queue.add("parse", { tenant: "busy", id: "y" }, numberedJobs("y", 1));
    await queue.add("parse", { tenant: "other", id: "z" }, numberedJobs("z", 1));
    queue.consume("parse", 1, record);
    await until(() => expect(seen).toContain("y0"));
    expect(seen.indexOf("z0")).toBe(3);
    expect(seen.indexOf("y0")).toBeLessThan(30);
  });

  test("knows the owners that have a job, delayed, waiting or running", async () => {
    const held = gate();
    expect(await queue.busyOwners()).toEqual(new Set());
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 1));
    await queue.add("parse", ownerOf("b"), numberedJobs("b", 1));
    await queue.add("fetch", ownerOf("c"), [{ id: "x", data: "x", delayMs: 600_000 }]);
    queue.consume("parse", 1, (data) => record(data).then(held.wait));
    await until(() => expect(seen).toEqual(["a0"]));
    expect(await queue.busyOwners()).toEqual(new Set("abc"));
    held.open();
    await idle();
    expect(await queue.busyOwners()).toEqual(new Set("c"));
  });

  test("sums the newest counts of each part, however often they are told", async () => {
    const owner = ownerOf("a");
    await queue.setCounts(owner, { 0: { version: 2, done: 5 }, 1: { version: 1, done: 1 } });
    await queue.setCounts(owner, { 0: { version: 1, done: 3 }, 1: { version: 1, done: 1 } });
    expect(await queue.setCounts(owner, { 1: { version: 2, done: 4 } })).toEqual({
      version: 4,
      done: 9,
    });
    expect(await queue.sumOfCounts(owner)).toEqual({ version: 4, done: 9 });
    await queue.drop(owner);
    expect(await queue.sumOfCounts(owner)).toBeUndefined();
  });

  test("drops one owner's waiting and delayed jobs in every lane, and no other's", async () => {
    const delayed = numberedJobs("late", 300).map((job) => ({ ...job, delayMs: 600_000 }));
    await queue.add("parse", ownerOf("a"), [...numberedJobs("a", 600), ...delayed]);
    await queue.add("fetch", ownerOf("a"), numberedJobs("a", 1));
    await queue.add("parse", ownerOf("a/"), numberedJobs("b", 2));
    await queue.drop(ownerOf("a"));
    await queue.drop(ownerOf("unknown"));
    expect(await queue.stats()).toMatchObject({ parse: { waiting: 2 }, fetch: { waiting: 0 } });
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 1));
    queue.consume("parse", 1, record);
    await idle();
    expect(seen.sort()).toEqual(["a0", "b0", "b1"]);
  });

  test("sets, claims and expires marks", async () => {
    const claims = await Promise.all([1, 2, 3].map(() => queue.claimMark("m", 60_000)));
    expect(claims.filter(Boolean)).toHaveLength(1);
    await queue.setMark("m", "value", 60_000);
    expect(await queue.getMark("m")).toBe("value");
    expect(await queue.claimMark("brief", 20.5)).toBe(true);
    await until(async () => expect(await queue.getMark("brief")).toBeUndefined());
  });

  test("tells each listener once, until it unsubscribes", async () => {
    const unsubscribe = queue.subscribe(record);
    queue.publish({ owner: "a", kind: "stop" });
    await queue.stats();
    unsubscribe();
    queue.publish({ owner: "b", kind: "stop" });
    await queue.stats();
    expect(seen).toEqual([{ owner: "a", kind: "stop" }]);
  });

  test("drains: the running job ends and no other starts", async () => {
    const held = gate();
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 3));
    queue.consume("fetch", 1, record);
    queue.consume("parse", 1, async (data) => {
      await record(data).then(held.wait);
      seen.push("end");
    });
    await until(() => expect(seen).toEqual(["a0"]));
    const drained = queue.drain(60_000);
    await queue.add("fetch", ownerOf("b"), numberedJobs("b", 1));
    held.open();
    await drained;
    expect((await queue.stats()).parse.running).toBe(0);
    expect(seen).toEqual(["a0", "end"]);
  });

  test("gives up a drain at its deadline, and is unavailable once closed", async () => {
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 1));
    queue.consume("parse", 1, (data) => record(data).then(gate().wait));
    await until(() => expect(seen).toEqual(["a0"]));
    await queue.drain(50);
    await queue.check();
    await queue.close();
    await expect(queue.check()).rejects.toMatchObject({ code: "unavailable" });
    await expect(queue.add("parse", ownerOf("a"), numberedJobs("b", 1))).rejects.toMatchObject({
      code: "unavailable",
    });
  });
}
