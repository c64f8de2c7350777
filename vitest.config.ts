import { defineConfig } from "vitest/config";

const FOLDERS = "{packages,services,testing,scripts,bench}";
/** They start Redis, S3 or a browser, run OCR or many cases, or wait on real timers. */
const SLOW = [
  "packages/answers/src/{folder/folder-run,sending/open-model}.test.ts",
  "packages/converter/src/invariants.test.ts",
  "packages/fetcher/src/create-fetcher.test.ts",
  "packages/parser/src/{encryption/decrypt-office,formats/readers,ocr/read-scan,pictures/pictures}.test.ts",
  "packages/pipeline/src/jobs/parse-files.test.ts",
  "packages/pipeline/src/queue/{job,redis}-queue.test.ts",
  "packages/storage/src/s3/s3-store.test.ts",
  "testing/round-trips/round-trips.test.ts",
];
const timeouts = { testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: "quick",
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: ["**/node_modules/**", "**/*.process.test.ts", ...SLOW],
          ...timeouts,
        },
      },
      { test: { name: "slow", include: SLOW, ...timeouts } },
      {
        test: {
          name: "process",
          include: [`${FOLDERS}/**/*.process.test.ts`],
          globalSetup: "testing/bundle-setup.mjs",
          ...timeouts,
        },
      },
    ],
  },
});
