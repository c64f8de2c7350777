import { createModelAgent } from "@attache/models";
import type { Endpoint } from "./choose-endpoint.ts";
import { asRefusal, type Provider } from "./provider.ts";

function loadSdk({ target }: Endpoint) {
  if (target === "anthropic") return import("./anthropic.ts");
  return target === "gemini" ? import("./gemini.ts") : import("./openai.ts");
}

/** Loads the one SDK that the endpoint needs. */
export async function openProvider(
  endpoint: Endpoint,
): Promise<Provider & { close(): Promise<void> }> {
  const [agent, { createModelFetch }, sdk] = await Promise.all([
    createModelAgent(endpoint.proxy),
    import("./model-fetch.ts"),
    loadSdk(endpoint),
  ]);
  const { post, batches } = sdk.openProvider(endpoint, createModelFetch(agent));
  return {
    post: (body, signal) =>
      post(body, signal).catch((error) => {
        throw asRefusal(error);
      }),
    batches,
    close: () => agent.destroy(),
  };
}
