export { credentialsOf } from "./credentials.ts";
export { inputBudget, type ModelWindow, outputRoom, tokenRatioOf } from "./input-budget.ts";
export { type HostedModel, knownWindow, listedModel } from "./known-window.ts";
export { maskSecrets } from "./mask-secrets.ts";
export { createModelAgent, type ProxySettings, readProxySettings } from "./model-agent.ts";
export {
  createProber,
  listModels,
  type ProbedServer,
  probeServer,
  windowFor,
} from "./probe-server.ts";
export {
  type LimitField,
  limitFieldOf,
  providerAt,
  SERVERS,
  type ServerFacts,
  saidByAny,
  serverAt,
} from "./servers.ts";
export { type SharedWindow, sharedWindowOf } from "./shared-window.ts";
export { readTooLong, smallerBudget, type TooLong } from "./too-long.ts";
export {
  basePath,
  createUpstream,
  type Upstream,
  type UpstreamAnswer,
  type UpstreamSettings,
} from "./upstream.ts";
