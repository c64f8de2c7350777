import type { Bench } from "../scenario.ts";
import type { Cost } from "./measure.ts";
import { checkEveryFileHasText, checkSidesAgree, type Output, totalWords } from "./text-check.ts";

const DEFAULT_ROUNDS = 5;
/** Unless the rounds are given, a side that has taken this long gets no more than its least. */
const SECONDS_A_SIDE = 15;

export interface Run extends Cost {
  output: Output;
  /** Figures that only this scenario has. */
  figures?: Record<string, number>;
}

/** One run of a side, with an empty folder to work in. */
export type Side = (scratch: string) => Promise<Run>;

/** Runs the sides in turns, reversing the order each round, and checks the text of every run. */
export async function alternate<Name extends string>(
  bench: Pick<Bench, "rounds" | "inScratch" | "log">,
  sides: Record<Name, Side>,
  { sameInput = true, leastRounds = 1 } = {},
): Promise<Record<Name, Run[]>> {
  const turns = Object.entries<Side>(sides).map(([name, side]) => {
    return { name, side, runs: [] as Run[], spentSeconds: 0 };
  });
  const outputs = new Map<string, Output>();
  for (let round = 0; round < (bench.rounds ?? DEFAULT_ROUNDS); round++) {
    for (const turn of round % 2 === 0 ? turns : turns.toReversed()) {
      if (!bench.rounds && round >= leastRounds && turn.spentSeconds > SECONDS_A_SIDE) continue;
      const start = performance.now();
      const run = await bench.inScratch(turn.side);
      turn.spentSeconds += (performance.now() - start) / 1000;
      turn.runs.push(run);
      bench.log(`  ${turn.name}: ${describe(run)}`);
      checkEveryFileHasText(turn.name, run.output);
      if (sameInput) checkSidesAgree(outputs.set(turn.name, run.output));
    }
  }
  return Object.fromEntries(turns.map(({ name, runs }) => [name, runs])) as Record<Name, Run[]>;
}

function describe({ seconds, cpuSeconds, peakMegabytes, output, figures = {} }: Run): string {
  return [
    `${seconds.toFixed(2)} s`,
    `${cpuSeconds.toFixed(2)} s of CPU`,
    `${peakMegabytes.toFixed(0)} MB`,
    `${totalWords(output)} words from ${output.words.filter(Boolean).length} of ${output.files} files`,
    ...Object.entries(figures).map(([name, value]) => `${name} ${Number(value.toPrecision(4))}`),
  ].join(", ");
}
