export { openRuntime, type Runtime, type RuntimeOptions } from "./open-runtime.ts";
