export type { QuestionsFile, SentForm } from "./answers/add-questions.ts";
export type { ExportCaps } from "./batches/export-batch.ts";
export type { ResultsFilter } from "./batches/render-results.ts";
export type { Submission } from "./batches/submission.ts";
export type { TenantBatches } from "./batches/tenant-batches.ts";
export type { Call, Prepared, ReadFile } from "./calls/call.ts";
export {
  type Log,
  NO_TELEMETRY,
  type PipelineDependencies,
  type PipelineSettings,
  type Telemetry,
} from "./context.ts";
export { DECRYPTED_PREFIX } from "./intake/parse-cache.ts";
export { parseJson } from "./intake/parse-json.ts";
export { readJsonLines } from "./intake/read-json-lines.ts";
export type { Consumer } from "./jobs/consume-jobs.ts";
export { Pipeline } from "./pipeline.ts";
export type { JobQueue, LaneStats } from "./queue/job-queue.ts";
export { createLocalQueue } from "./queue/local-queue.ts";
export { CACHE_FOLDER } from "./records/keys.ts";
export { OPEN_TENANT, tenantOf } from "./records/owner.ts";
