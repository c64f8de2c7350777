import type { FileSet } from "../inputs/inputs.ts";
import { QUESTIONS } from "../inputs/questions.ts";
import { alternate, type Side } from "../measure/alternate.ts";
import { measure } from "../measure/measure.ts";
import { readBatchOutput } from "../measure/read-output.ts";
import { formatNumber } from "../report/report.ts";
import { FILES_A_SECOND, row } from "../report/row.ts";
import type { Scenario } from "../scenario.ts";
import { bare } from "../sides/bare.ts";
import { withDeployment } from "../sides/deployment.ts";

export const redisBatch: Scenario = {
  summary: "a batch through HTTP, Redis and workers, beside bare parsers and beside one worker",
  async *run(bench) {
    const mixed = await bench.inputs.mixed(1000);
    const warmUps = await bench.inputs.warmUps();
    const onRedis =
      (workers: number, files: FileSet): Side =>
      (dataDirectory) =>
        withDeployment(bench, { dataDirectory, workers }, async ({ api }) => {
          await api.warmUp(warmUps, "batch");
          const { result: id, cost } = await measure(() => api.runBatch(files));
          return { ...cost, output: await readBatchOutput(api.exported(id), files) };
        });
    for (const questions of [QUESTIONS.slice(0, 1), QUESTIONS]) {
      const files = { ...mixed, questions };
      const runs = await alternate(bench, {
        "bare parsers": bare(bench, "attache", files, { warmUps, processes: 2 }),
        "two workers": onRedis(2, files),
        "one worker": onRedis(1, files),
      });
      const asked = questions.length > 1 ? ` by ${questions.length} questions` : "";
      const work = `${formatNumber(files.paths.length)} mixed files${asked} through HTTP, Redis and two workers`;
      const shared = { work, metric: FILES_A_SECOND, attache: runs["two workers"] };
      yield row({
        ...shared,
        beside: ["its parsers, bare in two processes", runs["bare parsers"]],
        target: { atLeast: 0.8 },
      });
      yield row({
        ...shared,
        beside: ["one worker", runs["one worker"]],
        target: { atLeast: 1.6 },
      });
    }
  },
};
