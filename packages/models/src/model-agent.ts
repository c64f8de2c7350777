import type { Dispatcher } from "undici";

/** Empty where a variable is not set. */
export interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** The usual variables, of which the lower-case spelling wins. Nothing if they name no proxy. */
export function readProxySettings(
  environment: Record<string, string | undefined>,
): ProxySettings | undefined {
  const read = (name: string) => environment[name.toLowerCase()] || environment[name] || "";
  const address = (name: string) => read(name).replace(/^(?!\w+:\/\/|$)/, "http://");
  const [httpProxy, httpsProxy] = [address("HTTP_PROXY"), address("HTTPS_PROXY")];
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy: read("NO_PROXY") } : undefined;
}

/** Connections to model servers and providers, which the operator chose and no guard checks. */
export async function createModelAgent(proxy: ProxySettings | undefined): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = await import("undici");
  // A local model can think for many minutes. The caller decides how long is too long.
  const patience = { headersTimeout: 0, bodyTimeout: 0 };
  if (!proxy) return new Agent(patience);
  // Many proxies tunnel only to port 443, so plain HTTP goes to them as an ordinary request.
  return new EnvHttpProxyAgent({ ...patience, ...proxy, proxyTunnel: false });
}
