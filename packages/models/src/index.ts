export { inputBudget, type ModelWindow, outputRoom, tokenRatioOf } from "./input-budget.ts";
export { type HostedModel, knownWindow } from "./known-window.ts";
export { createModelAgent, type ProxySettings, readProxySettings } from "./model-agent.ts";
export { readTooLong, smallerBudget, type TooLong } from "./too-long.ts";
export {
  authorization,
  basePath,
  createUpstream,
  type JsonBody,
  type Upstream,
  type UpstreamSettings,
} from "./upstream.ts";
export { createWindowFinder, listModels, type WindowFinder } from "./upstream-window.ts";
