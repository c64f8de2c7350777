import { expect, onTestFinished, test, vi } from "vitest";
import { askAbout, inlineFile, serverForTest } from "../../../../testing/api-caller.ts";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";

test("a call through the whole server is relayed, and puts no warning in its log", async () => {
  const upstream = await startLoopbackServer((_request, response) => response.end("The answer"));
  onTestFinished(upstream.close);
  const { api } = await serverForTest({ ATTACHE_UPSTREAM_URL: upstream.origin });
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  const answer = await api.post("/v1/chat/completions", askAbout([inlineFile("a.txt", "Text")]));
  expect(answer.text).toBe("The answer");
  expect(warn).not.toHaveBeenCalled();
});
