import { readFile } from "node:fs/promises";
import { alternate } from "../measure/alternate.ts";
import { measure } from "../measure/measure.ts";
import { wordsInAnswer } from "../measure/read-output.ts";
import { countWords } from "../measure/text-check.ts";
import { formatNumber } from "../report/report.ts";
import { row, WALL_TIME } from "../report/row.ts";
import type { Scenario } from "../scenario.ts";
import { inlineRequestFor } from "../sides/api.ts";
import { bare } from "../sides/bare.ts";
import { withDeployment } from "../sides/deployment.ts";

const CASES = [
  { format: "docx", full: 500, unit: "page", peer: "anydoc", atMost: 1.5 },
  { format: "xlsx", full: 50_000, unit: "row", peer: "anydoc", atMost: 1.2 },
  { format: "pptx", full: 600, unit: "slide", peer: "anydoc", atMost: 2 },
  { format: "pdf", full: 200, unit: "page", peer: "liteparse", atMost: 1 },
] as const;

export const largeFiles: Scenario = {
  summary: "one large file through /v1/prepare or /v1/parse, beside a native engine's bare call",
  async *run(bench) {
    for (const { format, full, unit, peer, atMost } of CASES) {
      const size = bench.inputs.scaled(full);
      const path = await bench.inputs.document({ format, seed: 1, size });
      const route = format === "pptx" ? "parse" : "prepare";
      const body = await (route === "parse" ? readFile(path) : inlineRequestFor(path));
      const warmUps = await bench.inputs.warmUps([format]);
      const runs = await alternate(bench, {
        attache: (dataDirectory) =>
          withDeployment(bench, { dataDirectory }, async ({ api }) => {
            await api.warmUp(warmUps, "calls");
            const { result, cost } = await measure(() =>
              route === "parse" ? api.parse(`file.${format}`, body) : api.prepare(body),
            );
            const words =
              route === "parse"
                ? countWords(JSON.parse(result.toString()).text)
                : wordsInAnswer(result);
            return { ...cost, output: { files: 1, words: [words] } };
          }),
        peer: bare(bench, peer, { paths: [path] }, { warmUps }),
      });
      yield row({
        work: `\`/v1/${route}\`, a ${formatNumber(size)}-${unit} ${format.toUpperCase()}`,
        metric: WALL_TIME,
        attache: runs.attache,
        beside: [peer, runs.peer],
        target: { atMost },
      });
    }
  },
};
