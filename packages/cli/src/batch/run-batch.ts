import { createWriteStream, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Backend, ExportCaps } from "@attache/library/backend";
import type { ExportFile } from "@attache/protocol";
import type { BatchInput } from "./batch-input.ts";
import { type OutputFolder, REPORTS } from "./output-folder.ts";
import { ProgressBar } from "./progress-bar.ts";
import { reviewResults } from "./review-results.ts";
import { type Summary, summarise } from "./summary.ts";

const MB = 1024 * 1024;

export interface BatchRun {
  backend: Backend;
  input: BatchInput;
  out: OutputFolder;
  caps: ExportCaps;
}

async function saveFiles(
  { backend: { batches }, out, caps }: BatchRun,
  id: string,
  files: ExportFile[],
  bar: ProgressBar,
): Promise<void> {
  const total = Math.ceil(files.reduce((sum, { bytes }) => sum + bytes, 0) / MB);
  let written = 0;
  async function* counted(file: ExportFile): AsyncGenerator<Uint8Array> {
    for await (const chunk of batches.download(id, caps, file)) {
      written += chunk.length;
      bar.show("Writing", Math.ceil(written / MB), total, "MB");
      yield chunk;
    }
  }
  for (const file of files) {
    await pipeline(
      counted(file),
      createWriteStream(out.stage(file.name), { highWaterMark: 4 * MB }),
    );
  }
}

/** Runs the batch to its end, and stages its batch files and what `collect` needs. */
export async function runBatch(run: BatchRun): Promise<{ id: string; summary: Summary }> {
  const { backend, input, out, caps } = run;
  const { batches } = backend;
  const bar = new ProgressBar();
  try {
    const { id } = await input.submit(backend, bar);
    out.removeResults();
    const batch = await batches.wait(id, ({ attachments, requests }) => {
      const [{ total, pending }, unit] =
        attachments.pending > 0 ? [attachments, "files"] : [requests, "requests"];
      bar.show("Parsing", total - pending, total, unit);
    });
    const { files, skipped } = await batches.export(id, caps);
    await saveFiles(run, id, files, bar);
    const review = await reviewResults(input, batches.reports(id), skipped, out);
    if (input.asked)
      writeFileSync(out.stage(REPORTS.asked), `${JSON.stringify(input.asked, null, 2)}\n`);
    const lookalikes = out
      .lookalikes()
      .map((name) => `${name} in ${out.path} is not from this run`);
    return { id, summary: summarise(batch, files, review, [...input.notes, ...lookalikes]) };
  } finally {
    bar.stop();
  }
}
