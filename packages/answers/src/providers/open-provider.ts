import { createModelAgent } from "@attache/models";
import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { Refusal, TIMED_OUT } from "../sending/refusal.ts";
import type { Endpoint } from "./choose-endpoint.ts";
import { asRefusal, type Provider } from "./provider.ts";

/** Beside a call's own deadline, which must come first. */
const SILENCE_MARGIN_MS = 5000;

function loadSdk({ target }: Endpoint) {
  if (target === "anthropic") return import("./anthropic.ts");
  return target === "gemini" ? import("./gemini.ts") : import("./openai.ts");
}

/** Loads the one SDK that the endpoint needs. A batch's uploads and downloads may be silent as long as a call may take. */
export async function openProvider(
  endpoint: Endpoint,
  timeoutSeconds = DEFAULT_LIMITS.modelSeconds,
): Promise<Provider & { close(): Promise<void> }> {
  const [agent, { createModelFetch }, sdk] = await Promise.all([
    createModelAgent(endpoint.proxy),
    import("./model-fetch.ts"),
    loadSdk(endpoint),
  ]);
  const timeoutMs = Math.ceil(timeoutSeconds * 1000);
  const fetch = createModelFetch(agent, endpoint, timeoutMs + SILENCE_MARGIN_MS);
  const { post, batches } = sdk.openProvider(endpoint, fetch);
  return {
    async post(body, signal) {
      const call = new AbortController();
      const drop = () => call.abort();
      const deadline = setTimeout(() => call.abort(new Refusal(0, TIMED_OUT)), timeoutMs);
      if (signal?.aborted) drop();
      signal?.addEventListener("abort", drop);
      try {
        return await post(body, call.signal);
      } catch (error) {
        throw asRefusal(call.signal.reason ?? error);
      } finally {
        clearTimeout(deadline);
        signal?.removeEventListener("abort", drop);
      }
    },
    batches,
    close: () => agent.destroy(),
  };
}
