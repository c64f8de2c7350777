import type { FileSet } from "../inputs/inputs.ts";
import { QUESTIONS } from "../inputs/questions.ts";
import { alternate, type Side } from "../measure/alternate.ts";
import { measure } from "../measure/measure.ts";
import { readBatchOutput } from "../measure/read-output.ts";
import { formatNumber } from "../report/report.ts";
import { CPU_TIME, FILES_A_SECOND, figure, row } from "../report/row.ts";
import type { Bench, Scenario } from "../scenario.ts";
import type { BatchForm } from "../sides/api.ts";
import { bare } from "../sides/bare.ts";
import { withDeployment } from "../sides/deployment.ts";

const FILES = 1000;
/** Each run is long, and a median of fewer moves with the machine. */
const STEADY = { leastRounds: 3 };

function onRedis(bench: Bench, files: FileSet, form: BatchForm, workers = 2): Side {
  return (dataDirectory) =>
    withDeployment(bench, { dataDirectory, workers }, async ({ api, workerCpuSeconds }) => {
      await api.warmUp(await bench.inputs.warmUps(), "batch");
      const before = workerCpuSeconds();
      const { result: id, cost } = await measure(() => api.runBatch(files, form));
      const figures = { workerMs: ((workerCpuSeconds() - before) * 1000) / files.paths.length };
      return { ...cost, figures, output: await readBatchOutput(api.exported(id), files) };
    });
}

const withOneQuestion = (files: FileSet) => ({ ...files, questions: QUESTIONS.slice(0, 1) });
const nameOf = ({ paths }: FileSet) => `${formatNumber(paths.length)} mixed files`;

export const redisBatch: Scenario = {
  summary: "a batch through HTTP, Redis and two workers, beside bare parsers",
  async *run(bench) {
    const files = await bench.inputs.mixed(FILES);
    const warmUps = await bench.inputs.warmUps();
    const many = `${QUESTIONS.length} questions`;
    // The bare side runs in the middle of each round, and serves every row.
    const sides = {
      "1 request each": onRedis(bench, withOneQuestion(files), "requests"),
      "1 question": onRedis(bench, withOneQuestion(files), "questions"),
      bare: bare(bench, "attache", files, { warmUps, processes: 2 }),
      [many]: onRedis(bench, files, "questions"),
      [`${QUESTIONS.length} requests each`]: onRedis(bench, files, "requests"),
    };
    const { bare: bareRuns = [], ...runs } = await alternate<string>(bench, sides, STEADY);
    for (const [asked, attache] of Object.entries(runs)) {
      yield row({
        work: `${nameOf(files)} on Redis, ${asked}`,
        metric: FILES_A_SECOND,
        attache,
        beside: ["its parsers, bare in two processes", bareRuns],
        target: { atLeast: 0.7 },
      });
    }
    yield row({
      work: `${nameOf(files)} on Redis, CPU with ${many}`,
      metric: CPU_TIME,
      attache: runs[many] ?? [],
      beside: ["1 question", runs["1 question"] ?? []],
      target: { atMost: 1.1 },
    });
  },
};

export const workerCost: Scenario = {
  summary: "the CPU that workers spend on a file, with one, two and four of them",
  async *run(bench) {
    const files = withOneQuestion(await bench.inputs.mixed(FILES));
    const sides = {
      "one worker": onRedis(bench, files, "questions", 1),
      "two workers": onRedis(bench, files, "questions", 2),
      "four workers": onRedis(bench, files, "questions", 4),
    };
    const runs = await alternate(bench, sides, STEADY);
    for (const [workers, attache] of Object.entries(runs)) {
      yield row({
        work: `${nameOf(files)} on Redis, CPU for a file with ${workers}`,
        metric: figure("workerMs", "ms"),
        attache,
        beside: workers === "one worker" ? undefined : ["one worker", runs["one worker"]],
      });
    }
  },
};
