import { QUESTIONS } from "../inputs/questions.ts";
import { alternate } from "../measure/alternate.ts";
import { CPU_TIME, row } from "../report/row.ts";
import type { Scenario } from "../scenario.ts";
import { batchSide } from "../sides/folder-command.ts";

const BUDGET = ["--max-input-tokens", "8000"];

export const relevantPassages: Scenario = {
  summary: "questions about long files with the relevant passages, beside cutting the files",
  async *run(bench) {
    const files = await bench.inputs.filings(20);
    const sides = {
      relevant: batchSide(bench, files, [...BUDGET, "--overflow", "relevant"]),
      cut: batchSide(bench, files, [...BUDGET, "--overflow", "cut"]),
    };
    // The sides show different passages, so their words need not agree.
    const { relevant, cut } = await alternate(bench, sides, { sameInput: false });
    yield row({
      work: `\`--overflow relevant\`, ${files.paths.length} long files by ${QUESTIONS.length} questions`,
      metric: CPU_TIME,
      attache: relevant,
      beside: ["`cut`", cut],
      target: { atMost: 1.3 },
    });
  },
};
