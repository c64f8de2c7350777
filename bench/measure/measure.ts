import { descendantCpuSeconds, descendants, memoryOf } from "./process-tree.ts";

/** Sampling takes CPU from the side that is measured, so a long run is sampled less often. */
const SAMPLE_MS = { least: 25, most: 200, shareOfRun: 0.05 };

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

/** What `work` costs. Only one side runs at a time, so every descendant process belongs to it. */
export async function measure<Result>(
  work: () => Promise<Result>,
): Promise<{ result: Result; cost: Cost }> {
  let peakMegabytes = 0;
  function sample(): void {
    const memories = descendants().map(memoryOf);
    const sum = memories.reduce((total, { now }) => total + now, 0);
    peakMegabytes = Math.max(peakMegabytes, sum, ...memories.map(({ peak }) => peak));
  }
  let sampler = setTimeout(function again() {
    sample();
    const { least, most, shareOfRun } = SAMPLE_MS;
    const share = (performance.now() - start) * shareOfRun;
    sampler = setTimeout(again, Math.min(Math.max(share, least), most));
  }, SAMPLE_MS.least);
  const cpuBefore = descendantCpuSeconds();
  const start = performance.now();
  const result = await work().finally(() => clearTimeout(sampler));
  const seconds = (performance.now() - start) / 1000;
  sample();
  return {
    result,
    cost: { seconds, cpuSeconds: descendantCpuSeconds() - cpuBefore, peakMegabytes },
  };
}
