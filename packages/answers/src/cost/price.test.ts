import { expect, onTestFinished, test, vi } from "vitest";
import { lookUpPrice } from "./price.ts";
import { Spending } from "./spending.ts";
import { NO_USAGE } from "./usage.ts";

test("a price that changes with the hour is paid as it stands, and set aside at its highest", () => {
  vi.useFakeTimers({ now: new Date("2026-12-01T23:00:00Z") });
  onTestFinished(() => void vi.useRealTimers());
  const model = "deepseek-chat";
  const spending = new Spending(model, lookUpPrice({ model, url: "https://api.deepseek.com/v1" }));
  const used = { ...NO_USAGE, output_tokens: 1e6 };
  expect([
    spending.pay(used).cost,
    spending.mostCost({ inputTokens: 0, outputLimit: 1e6 }),
  ]).toEqual([0.55, 1.1]);
  vi.setSystemTime(new Date("2026-12-02T02:00:00Z"));
  expect(spending.pay(used).cost).toBe(1.1);
});

test.each([
  ["gpt-5", "https://api.openai.com/v1", 0.5, false],
  ["gpt-5", "https://team.openai.azure.com/openai/v1", 0.5, false],
  ["gemini-3.5-flash", "https://generativelanguage.googleapis.com", 0.5, false],
  ["grok-4", "https://api.x.ai/v1", 1, true],
])("a batch for %s at %s costs %d of the full price", (model, url, share, lacksBatchPrice) => {
  const [full, batch] = [false, true].map((isBatch) => lookUpPrice({ model, url, isBatch }));
  expect(batch?.now().output_mtok).toEqual(
    share === 1 ? full?.now().output_mtok : Number(full?.now().output_mtok) * share,
  );
  expect(batch?.lacksBatchPrice).toBe(lacksBatchPrice);
});
