import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  ApiCaller,
  inlineFile,
  linesAbout,
  PATIENCE,
  serverForTest,
} from "../../../testing/api-caller.ts";
import { docxOf } from "../../../testing/documents/docx.ts";
import { startLoopbackServer } from "../../../testing/loopback-server.ts";
import { hasRedis, startRedis } from "../../../testing/redis-server.ts";
import { freePorts } from "../../../testing/server-process.ts";

const metricsOf = async (api) => (await api.get("/metrics")).text.split("\n");

async function startWithRedis(environment) {
  const redis = await startRedis();
  onTestFinished(redis.close);
  return { redis, ...(await serverForTest({ ATTACHE_REDIS_URL: redis.url, ...environment })) };
}

test("metrics count requests, parses, the cache and failures", async () => {
  const { api } = await serverForTest();
  for (const content of [docxOf(["Text"]), docxOf(["Text"]), " "])
    await api.post("/v1/parse", content);
  await api.get("/v1/batches/secret-name");
  const lines = await metricsOf(api);
  expect(lines).toEqual(
    expect.arrayContaining([
      'attache_request_seconds_count{method="POST",route="/v1/parse",status="200"} 2',
      'attache_request_seconds_count{method="GET",route="/v1/batches/:id",status="404"} 1',
      'attache_parse_seconds_count{format="docx"} 1',
      'attache_failures_total{subject="attachment",code="no_text"} 1',
      'attache_failures_total{subject="call",code="no_text"} 1',
      "attache_cache_hits_total 1",
      "attache_cache_misses_total 2",
      'attache_queue_depth{lane="parse"} 0',
      'attache_queue_age_seconds{lane="parse"} 0',
    ]),
  );
  expect(lines.join()).not.toContain("secret-name");
});

test("a parser that is killed counts as a restart", async () => {
  const { api } = await serverForTest({ ATTACHE_PARSE_TIMEOUT: "0.001" });
  expect((await api.post("/v1/parse", docxOf(["Text"]))).body.error.code).toBe("parse_timeout");
  await vi.waitFor(
    async () =>
      expect(await metricsOf(api)).toContain('attache_child_restarts_total{reason="timeout"} 1'),
    PATIENCE,
  );
});

describe.skipIf(!hasRedis)("with Redis", () => {
  test("a worker serves its own metrics, also while Redis is down", async () => {
    const [port] = await freePorts(1);
    const { api, redis } = await startWithRedis({ ATTACHE_WORKER_PORT: String(port) });
    const worker = new ApiCaller(`http://127.0.0.1:${port}`);
    await api.post("/v1/parse", "Text");
    const parsed = 'attache_parse_seconds_count{format="text"} 1';
    expect(await metricsOf(worker)).toEqual(expect.arrayContaining([parsed, "attache_queue_up 1"]));
    await redis.stop();
    expect(await metricsOf(worker)).toEqual(expect.arrayContaining([parsed, "attache_queue_up 0"]));
  });

  test("a trace runs from the caller through the queue to the worker", async () => {
    const spans = [];
    const collector = await startLoopbackServer(async (request, response) => {
      const { resourceSpans } = JSON.parse((await request.toArray()).join(""));
      spans.push(
        ...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans)),
      );
      response.end("{}");
    });
    onTestFinished(collector.close);
    const { api } = await startWithRedis({ OTEL_EXPORTER_OTLP_ENDPOINT: collector.origin });
    const [traceId, callerId] = ["ab".repeat(16), "cd".repeat(8)];
    await api.post("/v1/parse?password=sesame", "Text", {
      traceparent: `00-${traceId}-${callerId}-01`,
    });
    await api.post("/v1/batches", { requests: linesAbout([inlineFile("a.txt", "More")]) });
    const named = (name) => spans.find((span) => span.name === name);
    const parseUnder = (name) =>
      spans.find((span) => span.name === "parse" && span.parentSpanId === named(name)?.spanId);
    await vi.waitUntil(() => ["POST /v1/parse", "POST /v1/batches"].every(parseUnder), PATIENCE);
    expect(named("POST /v1/parse")).toMatchObject({ traceId, parentSpanId: callerId });
    expect(parseUnder("POST /v1/parse").traceId).toBe(traceId);
    expect(parseUnder("POST /v1/batches").traceId).toBe(named("POST /v1/batches").traceId);
    expect(collector.requests[0].url).toBe("/v1/traces");
    expect(JSON.stringify(spans)).not.toContain("sesame");
  });

  test("the queue board is off by default, and takes only its own password", async () => {
    const basic = (password) => ({ authorization: `Basic ${btoa(`operator:${password}`)}` });
    const without = await startWithRedis({});
    expect((await without.api.get("/admin/queues", basic("board"))).status).toBe(404);

    const { api } = await startWithRedis({
      ATTACHE_BOARD_PASSWORD: "board",
      ATTACHE_API_KEYS: "key",
    });
    for (const headers of [{}, basic("key"), { authorization: "Bearer key" }]) {
      expect((await api.get("/admin/queues/api/queues", headers)).status).toBe(401);
    }
    expect((await api.get("/admin/queues", basic("board"))).text).toContain("Attache queues");
    const { queues } = (await api.get("/admin/queues/api/queues", basic("board"))).body;
    expect(queues).toContainEqual(expect.objectContaining({ name: "parse", readOnlyMode: true }));
  });
});
