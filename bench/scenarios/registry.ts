import { askFolder } from "./ask-folder.ts";
import { batchExport } from "./batch-export.ts";
import { cachedFile } from "./cached-file.ts";
import { crowdedPage } from "./crowded-page.ts";
import { folderToBatch, folderToBatchByFormat } from "./folder-to-batch.ts";
import { largeBatch } from "./large-batch.ts";
import { largeFiles } from "./large-files.ts";
import { latency } from "./latency.ts";
import { officeReaders } from "./office-readers.ts";
import { pdfReader } from "./pdf-reader.ts";
import { redisBatch, workerCost } from "./redis-batch.ts";
import { relevantPassages } from "./relevant-passages.ts";
import { s3Batch } from "./s3-batch.ts";
import { startUp } from "./start-up.ts";

export const SCENARIOS = {
  folder: folderToBatch,
  formats: folderToBatchByFormat,
  redis: redisBatch,
  workers: workerCost,
  s3: s3Batch,
  ask: askFolder,
  relevant: relevantPassages,
  "large-files": largeFiles,
  cached: cachedFile,
  latency,
  export: batchExport,
  "start-up": startUp,
  office: officeReaders,
  pdf: pdfReader,
  "crowded-page": crowdedPage,
  "large-batch": largeBatch,
};

export type ScenarioName = keyof typeof SCENARIOS;
