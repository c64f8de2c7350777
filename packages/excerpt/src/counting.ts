/** Exact o200k counts, one for each text. */
export type TokenCounter = (texts: string[]) => number[] | Promise<number[]>;

/**
 * Work that pauses to have texts counted. Written this way, the searches of many files advance in
 * step, and share one call to the counter for each round.
 */
export type Counting<Result> = Generator<string[], Result, number[]>;

/** Runs the tasks side by side, as `Promise.all` would. */
export function* together<Result>(tasks: Counting<Result>[]): Counting<Result[]> {
  const all = tasks.map((task) => ({ task, step: task.next() }));
  const unfinished = ({ step }: (typeof all)[number]) => !step.done;
  for (
    let running = all.filter(unfinished);
    running.length > 0;
    running = running.filter(unfinished)
  ) {
    const counts = yield running.flatMap(({ step }) => (step.done ? [] : step.value));
    let taken = 0;
    for (const entry of running) {
      if (entry.step.done) continue;
      const start = taken;
      taken += entry.step.value.length;
      entry.step = entry.task.next(counts.slice(start, taken));
    }
  }
  return all.flatMap(({ step }) => (step.done ? [step.value] : []));
}

export async function runCounting<Result>(
  task: Counting<Result>,
  count: TokenCounter,
): Promise<Result> {
  let step = task.next();
  while (!step.done) {
    const distinct = [...new Set(step.value)];
    const counts = await count(distinct);
    const countOf = new Map(distinct.map((text, index) => [text, counts[index] ?? 0]));
    step = task.next(step.value.map((text) => countOf.get(text) ?? 0));
  }
  return step.value;
}
