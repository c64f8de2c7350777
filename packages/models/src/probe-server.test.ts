import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { startLoopbackServer } from "../../../testing/loopback-server.ts";
import { readProxySettings } from "./model-agent.ts";
import { createProber, listModels } from "./probe-server.ts";
import { createUpstream } from "./upstream.ts";

async function serverWith(routes) {
  const calls = [];
  const server = await startLoopbackServer((request, response) => {
    calls.push(request.url);
    const answer = routes[new URL(request.url, "http://server").pathname]?.();
    response.writeHead(answer ? 200 : 404).end(answer ? JSON.stringify(answer) : "not found");
  });
  onTestFinished(() => server.close());
  const { origin } = server;
  const upstream = createUpstream({ url: `${origin}/v1` });
  const probe = createProber(upstream, origin);
  return { origin, calls, upstream, windowOf: async (model) => (await probe(model)).window };
}

const VLLM = {
  "/v1/models": () => ({
    data: [
      { id: "other", max_model_len: 1024 },
      { id: "qwen", max_model_len: 32_768 },
    ],
  }),
};

it("takes vLLM's window of that model, and asks once for many calls", async () => {
  const { windowOf, calls } = await serverWith(VLLM);
  expect(await Promise.all([windowOf("qwen"), windowOf("qwen")])).toEqual([32_768, 32_768]);
  expect(calls.sort()).toEqual(["/api/ps", "/props?model=qwen", "/v1/models"]);
});

it("takes the window that llama.cpp runs with, not the trained one", async () => {
  const { windowOf } = await serverWith({
    "/v1/models": () => ({ data: [{ id: "qwen", meta: { n_ctx_train: 131_072 } }] }),
    "/props": () => ({ default_generation_settings: { n_ctx: 2048 } }),
  });
  expect(await windowOf("qwen")).toBe(2048);
});

it("has Ollama load the model, to learn the window that it chose", async () => {
  const models = [{ name: "other:latest", context_length: 1024 }];
  const { windowOf } = await serverWith({
    "/api/ps": () => ({ models }),
    "/api/generate": () => ({ done: models.push({ name: "qwen:latest", context_length: 4096 }) }),
  });
  expect(await windowOf("qwen")).toBe(4096);
});

it("reads Together's bare list of models", async () => {
  const { upstream, windowOf } = await serverWith({
    "/v1/models": () => [{ id: "qwen", context_length: 8192 }],
  });
  expect([await listModels(upstream), await windowOf("qwen")]).toEqual([["qwen"], 8192]);
});

it("keeps the window of a server that has become too busy to tell it", async () => {
  const routes = {
    "/props": vi.fn().mockReturnValueOnce({ default_generation_settings: { n_ctx: 2048 } }),
  };
  const { windowOf } = await serverWith(routes);
  await windowOf("qwen");
  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 60_000);
  onTestFinished(() => later.mockRestore());
  await sleep(5);
  expect([await windowOf("qwen"), routes["/props"].mock.calls.length]).toEqual([2048, 2]);
});

it("does not guess", async () => {
  expect(await (await serverWith({})).windowOf("qwen")).toBeUndefined();
});

it("goes through the proxy, unless NO_PROXY names the host", async () => {
  const [proxy, server] = [await serverWith(VLLM), await serverWith(VLLM)];
  const ask = (variables) =>
    listModels(createUpstream({ url: server.origin, proxy: readProxySettings(variables) }));
  await ask({ HTTP_PROXY: proxy.origin });
  expect([proxy.calls, server.calls]).toEqual([[`${server.origin}/v1/models`], []]);
  await ask({ HTTP_PROXY: proxy.origin, NO_PROXY: "127.0.0.1" });
  expect([proxy.calls.length, server.calls]).toEqual([1, ["/v1/models"]]);
});
