import { setTimeout as sleep } from "node:timers/promises";
import { OPEN_TENANT, readJsonLines } from "@attache/pipeline";
import { type BatchResult, DEFAULT_LIMITS } from "@attache/protocol";
import type { Runtime } from "@attache/runtime";
import type { BackendBatches } from "./backend.ts";
import { readUpload } from "./read-upload.ts";

const POLL_MS = 200;
// The queue repeats a job for ever when the disk is full. A command must end instead.
const MOST_FAULTS_WITHOUT_PROGRESS = 10;
const FAULT_PATIENCE_MS = 10_000;

/** Batches on a runtime in this process. `faults` receives the errors of its jobs as they occur. */
export function localBatches(
  { pipeline, pool, tokens }: Runtime,
  faults: unknown[],
): BackendBatches {
  const batches = pipeline.batches(OPEN_TENANT);
  const submit: typeof batches.submit = (settings, fill) => {
    pool.start();
    tokens.warm();
    return batches.submit(settings, fill);
  };
  return {
    ask: (form, uploads) =>
      submit({ options: form.options }, async (submission) => {
        for await (const [path, upload] of uploads())
          await submission.addUpload(path, readUpload(upload));
        const questions = { bytes: Buffer.from(JSON.stringify(form.questions)) };
        await pipeline.answers(OPEN_TENANT).addQuestions(submission, { ...form, questions });
      }),
    submit(lines, uploads) {
      return submit({}, async (submission) => {
        const entries = uploads.entries();
        let stored = 0;
        let number = 0;
        for await (const line of lines()) {
          for (; stored < uploads.size; stored++) {
            const { value } = entries.next();
            if (value) await submission.addUpload(value[0], readUpload(value[1]));
          }
          await submission.addRequest(line, `line ${++number}`);
        }
      });
    },
    async wait(id, onProgress) {
      let pending = Infinity;
      let progressAt = Date.now();
      for (;;) {
        const batch = await batches.get(id);
        onProgress(batch);
        if (batch.status !== "processing") return batch;
        if (batch.requests.pending + batch.attachments.pending < pending) {
          pending = batch.requests.pending + batch.attachments.pending;
          progressAt = Date.now();
          faults.length = 0;
        }
        const isStuck = Date.now() - progressAt > FAULT_PATIENCE_MS;
        if (isStuck && faults.length >= MOST_FAULTS_WITHOUT_PROGRESS) throw faults.at(-1);
        await sleep(POLL_MS);
      }
    },
    async *reports(id) {
      const results = await batches.results(id, { omitRequest: true });
      for await (const { value } of readJsonLines(results, DEFAULT_LIMITS))
        yield value as BatchResult;
    },
    export: (id, caps) => batches.export(id, caps, (name) => name),
    async *download(id, caps, { name }) {
      yield* (await batches.exportFile(id, caps, name)).content;
    },
  };
}
