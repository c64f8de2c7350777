import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "node:tls";
import { inspect } from "node:util";
import { RedisQueueBackend } from "bullmq";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { gate, numberedJobs, ownerOf, until } from "../../../../testing/queue-jobs.ts";
import { hasRedis, startRedis } from "../../../../testing/redis-server.ts";
import { createRedisQueue } from "./redis-queue.ts";
import { retryDelay } from "./retry-delay.ts";

const password = "open-sesame";

async function start(options = {}) {
  const redis = await startRedis({ password, ...options });
  onTestFinished(redis.close);
  return redis;
}

async function connect(url, onError = vi.fn()) {
  const queue = await createRedisQueue({ url, onError });
  onTestFinished(queue.close);
  return queue;
}

async function consumeAndListen(queue) {
  const seen = { jobs: [], notices: [] };
  queue.consume("parse", 2, async (data) => void seen.jobs.push(data));
  queue.subscribe(({ owner }) => seen.notices.push(owner));
  return seen;
}

async function expectWorking(producer, seen, name) {
  await until(() => producer.add("parse", ownerOf(name), numberedJobs(name, 1)));
  await until(() => {
    producer.publish({ owner: name, kind: "progress" });
    expect(seen.jobs).toContain(`${name}0`);
    expect(seen.notices).toContain(name);
  });
}

async function expectUnavailable(queue) {
  queue.publish({ owner: "lost", kind: "stop" });
  const results = await Promise.allSettled([
    queue.add("parse", ownerOf("lost"), numberedJobs("lost", 1)),
    queue.drop(ownerOf("lost")),
    queue.setMark("m", "1", 1000),
    queue.claimMark("m", 1000),
    queue.getMark("m"),
    queue.busyOwners(),
    queue.stats(),
  ]);
  expect(results.map(({ reason }) => reason?.code)).toEqual(Array(7).fill("unavailable"));
  expect(inspect(results, { depth: 9 })).not.toContain(password);
  await expect(queue.check()).rejects.toThrow(/^Redis is unavailable: /);
}

describe.skipIf(!hasRedis).each([{ cluster: false }, { cluster: true }])("%o", (options) => {
  test("starts while Redis is down, and outlives a restart, a freeze and a flush", async () => {
    const redis = await start(options);
    await redis.stop();
    const [producer, worker] = await Promise.all([connect(redis.url), connect(redis.url)]);
    const seen = await consumeAndListen(worker);
    await expectUnavailable(producer);
    await redis.start();
    await expectWorking(producer, seen, "started");

    await redis.stop();
    await expectUnavailable(producer);
    await redis.start();
    await expectWorking(producer, seen, "restarted");

    redis.freeze();
    await expectUnavailable(producer);
    redis.thaw();
    await expectWorking(producer, seen, "thawed");

    await redis.flush();
    await expectWorking(producer, seen, "flushed");
  });
});

describe.skipIf(!hasRedis)("the Redis queue", () => {
  test("replaces a worker whose wait for a job never ends", async () => {
    const never = () => new Promise(() => {});
    const wait = vi.spyOn(RedisQueueBackend.prototype, "waitForJob");
    onTestFinished(() => void vi.restoreAllMocks());
    wait.mockImplementationOnce(never);
    const queue = await connect((await start()).url);
    const seen = await consumeAndListen(queue);
    await until(() => expect(wait).toHaveBeenCalled());
    await expectWorking(queue, seen, "late");
  });

  test("keeps waiting jobs over a restart with an append-only file", async () => {
    const redis = await start({ appendOnly: true });
    const queue = await connect(redis.url);
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 2));
    await redis.restart();
    const seen = await consumeAndListen(queue);
    await until(() => expect(seen.jobs).toEqual(["a0", "a1"]));
  });

  test("redelivers the job of a dead worker, however often it has stalled", async () => {
    const redis = await start();
    const [dying, heir] = await Promise.all([connect(redis.url), connect(redis.url)]);
    const handler = vi.fn(gate().wait);
    dying.consume("parse", 1, handler);
    await dying.add("parse", ownerOf("a"), numberedJobs("a", 1));
    await until(() => expect(handler).toHaveBeenCalled());
    await dying.close();
    const id = await redis.command("LINDEX", "{attache}:v3:parse:active", 0);
    await redis.command("HSET", `{attache}:v3:parse:${id}`, "stc", 1_000_000);
    const seen = await consumeAndListen(heir);
    await until(() => expect(seen.jobs).toEqual(["a0"]));
  });

  test("keeps nothing of finished jobs, even after a flush", async () => {
    const redis = await start();
    const queue = await connect(redis.url);
    await redis.flush();
    const seen = await consumeAndListen(queue);
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 500));
    await until(() => expect(seen.jobs).toHaveLength(500));
    await queue.drain(10_000);
    const lasting = [];
    for (const key of await redis.command("KEYS", "*")) {
      if ((await redis.command("TTL", key)) === -1) lasting.push(key.split(":").at(-1));
    }
    const bullMqKeys = ["events", "id", "marker", "meta", "pc", "stalled"];
    expect(lasting.filter((name) => !bullMqKeys.includes(name))).toEqual([]);
    await until(async () =>
      expect(await redis.command("XLEN", "{attache}:v3:parse:events")).toBe(0),
    );
  });

  test("says when the password is wrong, without showing it", async () => {
    const redis = await start({ password: "another" });
    const onError = vi.fn();
    const queue = await connect(redis.url.replace("another", password), onError);
    await consumeAndListen(queue);
    await expect(queue.check()).rejects.toThrow("Check the password in ATTACHE_REDIS_URL");
    expect(onError).toHaveBeenCalled();
    expect(inspect(onError.mock.calls, { depth: 9 })).not.toContain(password);
  });

  test("BullMQ holds each job, with its name and data", async () => {
    const queue = await connect((await start()).url);
    await queue.add("parse", ownerOf("a"), [{ id: "parse-0", data: { group: 0 } }]);
    const jobs = await queue.bullQueues.find(({ name }) => name === "parse").getJobs();
    expect(jobs).toMatchObject([{ name: "parse-0", data: { group: 0 }, priority: 1 }]);
  });

  test("refuses new work before Redis is full, and runs what it has", async () => {
    const redis = await start();
    const queue = await connect(redis.url);
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 1000));
    await redis.fill(0.82);
    await expect(queue.check()).rejects.toThrow("Give Redis more memory");
    const addPages = () => queue.add("parse", ownerOf("a"), numberedJobs("page", 2));
    await expect(addPages()).rejects.toMatchObject({ code: "unavailable" });
    const seen = [];
    queue.consume("parse", 4, async (data) => {
      if (seen.push(data) === 10) await addPages();
    });
    await until(() => expect(seen).toHaveLength(1002));
  });

  test("waits calmly while Redis is full all the same, can drop jobs, and then goes on", async () => {
    const redis = await start();
    const queue = await connect(redis.url);
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 2));
    await queue.add("parse", ownerOf("dropped"), numberedJobs("dropped", 2));
    await redis.command("CONFIG", "SET", "maxmemory", 1);
    const seen = await consumeAndListen(queue);
    await queue.drop(ownerOf("dropped"));
    const refusals = async () =>
      Number(/errorstat_OOM:count=(\d+)/.exec(await redis.command("INFO", "errorstats"))?.[1]);
    await until(async () => expect(await refusals()).toBeGreaterThan(0));
    await sleep(300);
    expect(await refusals()).toBeLessThan(20);
    await redis.command("CONFIG", "SET", "maxmemory", 0);
    await until(() => expect(seen.jobs).toEqual(["a0", "a1"]));
  });

  test("removes an earlier release's keys, and nobody else's", async () => {
    const redis = await start();
    const earlier = ["{attache}:parse:id", "{attache}:lanes:parse:ready"];
    for (const key of [...earlier, "{other}:parse:id"]) await redis.command("SET", key, 1);
    const queue = await connect(redis.url);
    await queue.setMark("kept", "1", 60_000);
    await consumeAndListen(queue);
    await until(async () => expect(await redis.command("EXISTS", ...earlier)).toBe(0));
    expect(await redis.command("GET", "{other}:parse:id")).toBe("1");
    expect(await queue.getMark("kept")).toBe("1");
  });
});

test.each(["rediss", "rediss+cluster"])("%s:// sends the server's name", async (scheme) => {
  const names = [];
  const server = createServer({
    SNICallback(name, answer) {
      names.push(name);
      answer(new Error("This server has no certificate."));
    },
  });
  await once(server.listen(0, "localhost"), "listening");
  onTestFinished(() => void server.close());
  await connect(`${scheme}://localhost:${server.address().port}`);
  await until(() => expect(names[0]).toBe("localhost"));
});

test("refuses a URL of another kind, without repeating it", async () => {
  const opening = createRedisQueue({ url: `http://:${password}@127.0.0.1`, onError() {} });
  await expect(opening).rejects.toThrow(/^ATTACHE_REDIS_URL must be redis:(?!.*sesame)/);
});

test("the delay between attempts doubles up to five seconds", () => {
  expect([1, 2, 6, 7, 5000].map(retryDelay)).toEqual([100, 200, 3200, 5000, 5000]);
});
