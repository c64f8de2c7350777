import { formatOf } from "../inputs/real-files.ts";
import { alternate } from "../measure/alternate.ts";
import { formatNumber } from "../report/report.ts";
import { CPU_TIME, FILES_A_SECOND, row, WALL_TIME } from "../report/row.ts";
import type { Scenario } from "../scenario.ts";
import { bare } from "../sides/bare.ts";
import { batchSide, scriptSide } from "../sides/folder-command.ts";

export const pdfReader: Scenario = {
  summary: "the PDF reader and `attache batch`, beside bare liteparse and a script",
  async *run(bench) {
    const mixed = await bench.inputs.mixed(400);
    const files = { ...mixed, paths: mixed.paths.filter((path) => formatOf(path) === "pdf") };
    if (files.paths.length === 0) return bench.log("  skipped: there is no PDF");
    const name = `${formatNumber(files.paths.length)} ${files.real ? "real" : "generated"} PDFs without OCR`;
    const runs = await alternate(bench, {
      attache: bare(bench, "attache", files),
      liteparse: bare(bench, "liteparse", files),
      batch: batchSide(bench, files),
      pair: bare(bench, "liteparse", files, { processes: 2 }),
      script: scriptSide(bench, files),
    });
    yield row({
      work: `Reader, ${name}`,
      metric: CPU_TIME,
      attache: runs.attache,
      beside: ["liteparse", runs.liteparse],
      target: { atMost: 1.6 },
    });
    const batch = { work: `\`attache batch\`, ${name}`, attache: runs.batch };
    yield row({
      ...batch,
      metric: WALL_TIME,
      beside: ["liteparse in two processes", runs.pair],
      target: { atMost: 1.9 },
    });
    yield row({
      ...batch,
      metric: FILES_A_SECOND,
      beside: ["a script", runs.script],
      target: { atLeast: 2 },
    });
  },
};
