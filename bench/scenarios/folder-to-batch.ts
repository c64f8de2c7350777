import { FORMATS } from "../inputs/documents.ts";
import type { FileSet } from "../inputs/inputs.ts";
import { QUESTIONS } from "../inputs/questions.ts";
import { formatOf } from "../inputs/real-files.ts";
import { alternate } from "../measure/alternate.ts";
import { formatNumber } from "../report/report.ts";
import { FILES_A_SECOND, type Row, row } from "../report/row.ts";
import type { Bench, Scenario } from "../scenario.ts";
import { batchSide, scriptSide } from "../sides/folder-command.ts";

const FILES = 1000;
const TARGETS = { mixed: 2.5, pdf: 2, docx: 3, pptx: 1.3, xlsx: 3 };
/** Real files are mostly PDF layout, which the script does not do. */
const REAL_MIXED_TARGET = 1.6;

async function compare(bench: Bench, files: FileSet, kind: keyof typeof TARGETS): Promise<Row> {
  const { attache, script } = await alternate(bench, {
    attache: batchSide(bench, files),
    script: scriptSide(bench, files),
  });
  const name = kind === "mixed" ? kind : kind.toUpperCase();
  return row({
    work: `\`attache batch\`, ${formatNumber(files.paths.length)} ${files.real ? "real" : "generated"} ${name} files by ${QUESTIONS.length} questions`,
    metric: FILES_A_SECOND,
    attache,
    beside: ["a script", script],
    target: { atLeast: files.real && kind === "mixed" ? REAL_MIXED_TARGET : TARGETS[kind] },
  });
}

export const folderToBatch: Scenario = {
  summary: "a mixed folder to OpenAI batch files, beside the script a user would write",
  async *run(bench) {
    yield await compare(bench, await bench.inputs.mixed(FILES), "mixed");
  },
};

export const folderToBatchByFormat: Scenario = {
  summary: "each format of that folder on its own",
  async *run(bench) {
    const files = await bench.inputs.mixed(FILES);
    for (const format of FORMATS) {
      const paths = files.paths.filter((path) => formatOf(path) === format);
      if (paths.length > 0) yield await compare(bench, { ...files, paths }, format);
    }
  },
};
