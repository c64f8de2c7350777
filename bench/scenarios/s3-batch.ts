import { request as forward } from "node:http";
import { startLoopbackServer } from "../../testing/loopback-server.ts";
import type { FileSet } from "../inputs/inputs.ts";
import { QUESTIONS } from "../inputs/questions.ts";
import { alternate, type Side } from "../measure/alternate.ts";
import { measure } from "../measure/measure.ts";
import { readBatchOutput } from "../measure/read-output.ts";
import { formatNumber } from "../report/report.ts";
import { FILES_A_SECOND, figure, row } from "../report/row.ts";
import type { Bench, Scenario } from "../scenario.ts";
import { withDeployment } from "../sides/deployment.ts";

/** A real S3 server, behind a relay that keeps each request. */
async function startCountedS3() {
  // Importing this may install the server, which the other scenarios do not need.
  const s3 = await (await import("../../testing/s3-server.ts")).startS3();
  const relay = await startLoopbackServer((request, response) => {
    const { method, headers, url } = request;
    const sent = forward(s3.endpoint + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(sent.on("error", () => response.destroy()));
  });
  return {
    url: s3.url("bench").replace(new URL(s3.endpoint).host, new URL(relay.origin).host),
    requests: relay.requests,
    close: () => relay.close().then(s3.close),
  };
}

function onRedis(bench: Bench, files: FileSet, warmUps: string[], store: "s3" | "directory"): Side {
  return async (dataDirectory) => {
    const s3 = store === "s3" ? await startCountedS3() : undefined;
    return withDeployment(bench, { dataDirectory, workers: 2, s3Url: s3?.url }, async ({ api }) => {
      await api.warmUp(warmUps, "batch");
      s3?.requests.splice(0);
      const { result: id, cost } = await measure(() => api.runBatch(files));
      const figures = { operations: (s3?.requests.length ?? 0) / files.paths.length };
      return { ...cost, figures, output: await readBatchOutput(api.exported(id), files) };
    }).finally(s3?.close);
  };
}

export const s3Batch: Scenario = {
  summary: "a batch on an S3 store, and its operations for each file, beside a directory store",
  async *run(bench) {
    const files = await bench.inputs.mixed(1000);
    const warmUps = await bench.inputs.warmUps();
    const { s3, directory } = await alternate(bench, {
      s3: onRedis(bench, files, warmUps, "s3"),
      directory: onRedis(bench, files, warmUps, "directory"),
    });
    const work = `${formatNumber(files.paths.length)} mixed files by ${QUESTIONS.length} questions on Redis and S3`;
    yield row({ work, metric: FILES_A_SECOND, attache: s3, beside: ["a directory", directory] });
    yield row({
      work: `${work}, store operations`,
      metric: figure("operations", "for each file"),
      attache: s3,
      target: { atMost: 10 },
    });
  },
};
