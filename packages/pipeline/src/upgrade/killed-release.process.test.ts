import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import {
  ApiCaller,
  askAbout,
  inlineFile,
  linesOf,
  PATIENCE,
  storedFiles,
} from "../../../../testing/api-caller.ts";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { hasRedis, startRedis } from "../../../../testing/redis-server.ts";
import { startTestServer } from "../../../../testing/test-server.ts";
import { restoreRedis, restoreStore } from "../../../../testing/upgrade/snapshot.ts";

// What a release left when it was killed; testing/upgrade/record-release.ts says what it was doing.
describe.each([
  [1, "embedded"],
  [1, "redis"],
  [2, "redis"],
])("after an upgrade from format %i, on the %s runner", (format, runner) => {
  describe.skipIf(runner === "redis" && !hasRedis)("of a killed release", () => {
    const deliveries = [];
    let [fixture, host, redis, folder, server, api] = [];
    const resultsOf = async (id) => (await api.get(`/v1/batches/${id}/results`)).body;

    beforeAll(async () => {
      host = await startLoopbackServer(async (request, response) => {
        const { url, headers } = request;
        if (url === "/hook") deliveries.push({ headers, body: await text(request) });
        if (url !== "/held/d.txt") response.end(`The text of ${url}`);
      });
      const path = new URL(`fixtures/format-${format}-killed.json.gz`, import.meta.url);
      const recorded = gunzipSync(await readFile(path)).toString();
      fixture = JSON.parse(recorded.replaceAll(JSON.parse(recorded).origin, host.origin));
      folder = await mkdtemp(join(tmpdir(), "attache-upgrade-"));
      await restoreStore(folder, fixture.store);
      redis = runner === "redis" ? await startRedis() : undefined;
      if (redis) await restoreRedis(redis, fixture.redis);
      server = await startTestServer({
        ATTACHE_DATA_DIR: folder,
        ATTACHE_REDIS_URL: redis?.url,
        ATTACHE_FETCH_ALLOW: host.origin,
      });
      api = new ApiCaller(server.url);
    });
    afterAll(async () => {
      await server?.close();
      await Promise.all([host?.close(), redis?.close(), rm(folder, { recursive: true })]);
    });

    const namesOf = ({ files, skipped }) => [files.map(({ name }) => name), skipped];
    async function expectSameAnswers() {
      for (const [path, answer] of Object.entries(fixture.answers)) {
        // The first format exported Cohere's requests in a form that Cohere does not take.
        if (format === 1 && path.includes("export/cohere")) continue;
        const now = await api.get(path);
        if (path.endsWith("export")) expect(namesOf(now.body)).toEqual(namesOf(JSON.parse(answer)));
        else if (/results$|export\//.test(path)) expect(now.text).toBe(answer);
        else expect(now.body).toMatchObject(JSON.parse(answer));
      }
    }

    test("ended batches give the same results and exports, byte for byte", expectSameAnswers);

    test("a batch in flight ends with each request once, and keeps the results that it had", async () => {
      const { running, untouched } = fixture.ids;
      const { requests, attachments } = await api.waitFor(running);
      const results = await resultsOf(running);
      expect(results).toEqual(expect.arrayContaining(linesOf(fixture.settled)));
      expect(new Set(results.map(({ custom_id }) => custom_id)).size).toBe(requests.total);
      expect(results).toHaveLength(requests.total);
      expect([requests.failed, attachments.failed]).toEqual([196, 0]);
      const resultOf = (id) => results.find(({ custom_id }) => custom_id === id);
      const requestOf = (id) => JSON.stringify(resultOf(id).request);
      expect(requestOf("scan")).toMatch(/Alpha.*Bravo.*Charlie/);
      expect(requestOf("locked")).toMatch(/The locked text.*held\/b.txt/);
      expect(requestOf("borrows")).toMatch(/The shared text.*held\/a.txt/);
      expect(resultOf("cut").attachments).toMatchObject([
        { status: "truncated" },
        { status: "ok" },
      ]);
      expect(host.requests.map(({ url }) => url)).not.toContain("/ready/a.txt");
      expect((await api.waitFor(untouched)).requests).toMatchObject({ total: 1, succeeded: 1 });
    });

    test("its export has the forms of its targets, and the sizes that it states", async () => {
      const { running, ended } = fixture.ids;
      await api.waitFor(running);
      const { files } = (await api.get(`/v1/batches/${running}/export`)).body;
      const earlier = JSON.parse(fixture.answers[`/v1/batches/${ended}/export`]).files;
      const fieldsOf = (content) => Object.keys(JSON.parse(content.split(/(?<=})\n(?={)/)[0]));
      for (const { url, bytes, target } of files) {
        const { text: content } = await api.get(url);
        expect(Buffer.byteLength(content)).toBe(bytes);
        const like = earlier.find((file) => file.target === target);
        expect(fieldsOf(content)).toEqual(fieldsOf(fixture.answers[like.url]));
      }
    });

    test("a batch in flight can be cancelled", async () => {
      const { toCancel } = fixture.ids;
      expect((await api.post(`/v1/batches/${toCancel}/cancel`)).body.status).toBe("cancelled");
      expect(await resultsOf(toCancel)).toMatchObject([{ error: { code: "cancelled" } }]);
    });

    test.each(["failed", "cancelled"])("a %s batch is retried with its texts", async (name) => {
      const { id } = (await api.post(`/v1/batches/${fixture.ids[name]}/retry`)).body;
      await api.waitFor(id);
      expect(JSON.stringify(await resultsOf(id))).toMatch(/The kept half.*The text of/);
      await expectSameAnswers();
    });

    test("an idempotency key still names its batch, and no other body", async () => {
      const send = (body) => api.post("/v1/batches", body, { "idempotency-key": "ended" });
      expect((await send(fixture.repeated)).body.id).toBe(fixture.ids.ended);
      expect((await send({ ...fixture.repeated, metadata: {} })).status).toBe(409);
    });

    test("pending webhooks arrive once, signed with their batches' secrets", async () => {
      await vi.waitUntil(() => deliveries.length >= 2, PATIENCE);
      const ids = deliveries.map(({ headers, body }) => {
        const secret = fixture.secrets[JSON.parse(body).data.id];
        return new Webhook(secret).verify(body, headers).data.id;
      });
      expect(ids.sort()).toEqual([fixture.ids.notifying, fixture.ids.running]);
    });

    test("a Document that the earlier parser cached is parsed again", async () => {
      const body = askAbout([inlineFile("late.txt", "The late text")]);
      expect(storedFiles(join(folder, "cache"), "The late text")).toHaveLength(1);
      const cached = async () => (await api.post("/v1/prepare", body)).body.attachments[0].cached;
      expect([await cached(), await cached()]).toEqual([false, true]);
    });

    test("deleting the batches leaves nothing of them in the store or in Redis", async () => {
      for (const { id } of (await api.get("/v1/batches")).body.data) {
        await api.send("DELETE", `/v1/batches/${id}`);
      }
      await vi.waitFor(async () => {
        const files = storedFiles(folder).filter((path) => !/^(identity|expiry)/.test(path));
        expect(files).toEqual(storedFiles(folder, "The late text"));
        const keys = (await redis?.command("KEYS", "*batch_*")) ?? [];
        expect(keys.filter((key) => !key.includes(":mark:"))).toEqual([]);
      }, PATIENCE);
    });
  });
});
