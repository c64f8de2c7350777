import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { drawPdf, type Pen } from "../../testing/documents/pdf.ts";
import { alternate, type Side } from "../measure/alternate.ts";
import { formatNumber } from "../report/report.ts";
import { row, WALL_TIME } from "../report/row.ts";
import type { Bench, Scenario } from "../scenario.ts";
import { bare } from "../sides/bare.ts";

/** In points. */
const CELL = { width: 40, height: 10, type: 6 };

/** One page with a square table of words and figures, as a large sheet prints. */
function crowdedPdf(spans: number): Promise<Buffer> {
  const side = Math.ceil(Math.sqrt(spans));
  const draw = (pen: Pen): void => {
    pen.fontSize(CELL.type);
    for (let at = 0; at < spans; at++) {
      const [column, line] = [at % side, Math.floor(at / side)];
      const text = column % 4 === 0 ? `Item ${at}` : `${(at * 37) % 9973}.50`;
      pen.text(text, (column + 1) * CELL.width, (line + 1) * CELL.height, { lineBreak: false });
    }
  };
  return drawPdf([draw], { size: [(side + 2) * CELL.width, (side + 2) * CELL.height], margin: 0 });
}

function reading(bench: Bench, spans: number, warmUps: string[]): Side {
  return async (scratch) => {
    const path = join(scratch, "crowded.pdf");
    await writeFile(path, await crowdedPdf(spans));
    return bare(bench, "attache", { paths: [path] }, { warmUps })(scratch);
  };
}

export const crowdedPage: Scenario = {
  summary: "one PDF page of 40,000 spans, beside one of 4,000",
  async *run(bench) {
    const few = bench.inputs.scaled(4000, 10);
    // Warm, since start-up would flatter the fuller page.
    const warmUps = await bench.inputs.warmUps(["pdf"]);
    const sides = { many: reading(bench, 10 * few, warmUps), few: reading(bench, few, warmUps) };
    const runs = await alternate(bench, sides, { sameInput: false });
    yield row({
      work: `Reader, a PDF page of ${formatNumber(10 * few)} spans`,
      metric: WALL_TIME,
      attache: runs.many,
      beside: [`${formatNumber(few)} spans`, runs.few],
      target: { atMost: 12 },
    });
  },
};
