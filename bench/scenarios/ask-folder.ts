import { buffer } from "node:stream/consumers";
import { startLoopbackServer } from "../../testing/loopback-server.ts";
import type { FileSet } from "../inputs/inputs.ts";
import { MODEL, QUESTIONS } from "../inputs/questions.ts";
import { alternate, type Side } from "../measure/alternate.ts";
import { countWords } from "../measure/text-check.ts";
import { formatNumber } from "../report/report.ts";
import { PEAK_MEMORY, row, WALL_TIME } from "../report/row.ts";
import type { Bench, Scenario } from "../scenario.ts";
import { batchSide, runOnFolder } from "../sides/folder-command.ts";

const CLAIM = { quotes: ["of the"], formula: null, answer: "Something" };
const content = JSON.stringify(Object.fromEntries(QUESTIONS.map((_, at) => [`q${at + 1}`, CLAIM])));
const COMPLETION = JSON.stringify({
  choices: [{ message: { content }, finish_reason: "stop" }],
  usage: { prompt_tokens: 1, completion_tokens: 1 },
});

/** `attache ask`, with a model that answers at once and counts the words under each first question. */
function askSide(bench: Bench, files: FileSet): Side {
  return async (scratch) => {
    const firsts: Buffer[] = [];
    const model = await startLoopbackServer(async (request, response) => {
      const body = await buffer(request);
      if (body.subarray(-8000).includes(QUESTIONS[0] as string)) firsts.push(body);
      model.requests.length = 0;
      response.setHeader("content-type", "application/json").end(COMPLETION);
    });
    const { cost } = await runOnFolder(bench, files, scratch, ({ folder, questions, out }) => [
      "cli.js",
      "ask",
      ...["--files", folder, "--questions", questions, "--model", MODEL, "--out", out],
      ...["--base-url", model.origin, ...(files.real ? ["--ocr", "off"] : [])],
    ]).finally(model.close);
    const words = firsts.map((body) => countWords(JSON.parse(`${body}`).messages.at(-1).content));
    return { ...cost, output: { files: files.paths.length, real: files.real, words } };
  };
}

export const askFolder: Scenario = {
  summary: "`attache ask` with an instant model, beside `attache batch` and beside fewer files",
  async *run(bench) {
    const files = await bench.inputs.mixed(1000);
    const few = { ...files, paths: files.paths.slice(0, Math.ceil(files.paths.length / 4)) };
    const { ask, batch } = await alternate(bench, {
      ask: askSide(bench, files),
      batch: batchSide(bench, files),
    });
    const { quarter } = await alternate(bench, { quarter: askSide(bench, few) });
    const work = `\`attache ask\`, ${formatNumber(files.paths.length)} files by ${QUESTIONS.length} questions`;
    const shared = { work, attache: ask };
    yield row({
      ...shared,
      metric: WALL_TIME,
      beside: ["`attache batch`", batch],
      target: { atMost: 1.2 },
    });
    yield row({
      ...shared,
      metric: PEAK_MEMORY,
      beside: ["a quarter of the files", quarter],
      target: { atMost: 1.25 },
    });
  },
};
