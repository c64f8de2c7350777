import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:tls";
import { inspect } from "node:util";
import { RedisQueueBackend, Worker } from "bullmq";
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
  queue.consume("parse", { jobs: 2 }, async (data) => void seen.jobs.push(data));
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
    queue.removeMark("m"),
    queue.stats(),
  ]);
  expect(results.map(({ reason }) => reason?.code)).toEqual(Array(7).fill("unavailable"));
  expect(inspect(results, { depth: 9 })).not.toContain(password);
  await expect(queue.check()).rejects.toThrow(/^Redis is unavailable: /);
}

describe.skipIf(!hasRedis).each([{ cluster: false }, { cluster: true }])("%o", (options) => {
  test("takes jobs though a wait for them, or a reconnection, never ends", async () => {
    const never = () => new Promise(() => {});
    const wait = vi.spyOn(RedisQueueBackend.prototype, "waitForJob");
    const reconnect = vi.spyOn(RedisQueueBackend.prototype, "reconnectBlocking");
    onTestFinished(() => void vi.restoreAllMocks());
    wait.mockRejectedValueOnce(new Error("Connection is closed.")).mockImplementationOnce(never);
    reconnect.mockImplementationOnce(never);
    const queue = await connect((await start(options)).url);
    const seen = await consumeAndListen(queue);
    await until(() => expect(wait).toHaveBeenCalledTimes(2));
    await expectWorking(queue, seen, "late");
  });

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
    dying.consume("parse", { jobs: 1 }, handler);
    await dying.add("parse", ownerOf("a"), numberedJobs("a", 1));
    await until(() => expect(handler).toHaveBeenCalled());
    await dying.close();
    const id = await redis.command("LINDEX", "{attache}:parse:active", 0);
    await redis.command("HSET", `{attache}:parse:${id}`, "stc", 1_000_000);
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
    // Spare turns are used up by any worker that runs.
    await until(async () => expect(await redis.command("LLEN", "{attache}:parse:wait")).toBe(0));
    await queue.drain(10_000);
    const lasting = [];
    for (const key of await redis.command("KEYS", "*")) {
      if ((await redis.command("TTL", key)) === -1) lasting.push(key.split(":").at(-1));
    }
    const bullMqKeys = ["events", "id", "marker", "meta", "pc", "stalled"];
    expect(lasting.filter((name) => !bullMqKeys.includes(name))).toEqual([]);
    await until(async () => expect(await redis.command("XLEN", "{attache}:parse:events")).toBe(0));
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

  test("when Redis is full, it refuses new work, and runs and drops what it has", async () => {
    const redis = await start();
    const queue = await connect(redis.url);
    await queue.add("parse", ownerOf("a"), numberedJobs("a", 2));
    await queue.add("parse", ownerOf("dropped"), numberedJobs("dropped", 2));
    await redis.command("CONFIG", "SET", "maxmemory", 1);
    await expect(queue.check()).rejects.toThrow("Give Redis more memory");
    await queue.drop(ownerOf("dropped"));
    const seen = [];
    queue.consume("parse", { jobs: 1 }, async (data) => {
      if (seen.push(data) === 1) await queue.add("parse", ownerOf("a"), numberedJobs("next", 1));
    });
    await until(() => expect(seen).toEqual(["a0", "a1", "next0"]));
    await until(async () => expect(await queue.hasJobs(ownerOf("a"))).toBe(false));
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

test("BullMQ is pinned, and has the methods that the consumer wraps", () => {
  const manifest = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  expect(manifest.dependencies.bullmq).toMatch(/^\d+\.\d+\.\d+$/);
  const { processJob, moveToActive } = Worker.prototype;
  const { waitForJob, reconnectBlocking } = RedisQueueBackend.prototype;
  const methods = [processJob, moveToActive, waitForJob, reconnectBlocking];
  expect(methods).toEqual(Array(4).fill(expect.any(Function)));
});

test("refuses a URL of another kind, without repeating it", async () => {
  const opening = createRedisQueue({ url: `http://:${password}@127.0.0.1`, onError() {} });
  await expect(opening).rejects.toThrow(/^ATTACHE_REDIS_URL must be redis:(?!.*sesame)/);
});

test("the delay between attempts doubles up to five seconds", () => {
  expect([1, 2, 6, 7, 5000].map(retryDelay)).toEqual([100, 200, 3200, 5000, 5000]);
});
