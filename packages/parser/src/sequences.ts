export function count<T>(
  items: readonly T[],
  matches: (item: T, index: number) => unknown,
): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) if (matches(items[index] as T, index)) total++;
  return total;
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** The first of the items with the highest score. */
export function best<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) {
      winner = item;
      highest = score;
    }
  }
  return winner;
}

/** The value that most characters of the texts have. */
export function prevailing<T extends { text: string }, Value>(
  texts: readonly T[],
  valueIn: (text: T) => Value,
): Value | undefined {
  const weights = new Map<Value, number>();
  for (const text of texts) {
    const value = valueIn(text);
    weights.set(value, (weights.get(value) ?? 0) + text.text.length);
  }
  return best(weights.keys(), (value) => weights.get(value) ?? 0);
}

/** Groups neighbours: an item joins the run before it if it `continues` that run. */
export function runsOf<T>(
  items: readonly T[],
  continues: (previous: T, item: T, run: T[]) => boolean,
): T[][] {
  const runs: T[][] = [];
  let run: T[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as T;
    if (index > 0 && continues(items[index - 1] as T, item, run)) run.push(item);
    else {
      run = [item];
      runs.push(run);
    }
  }
  return runs;
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** What `flatMap` gives. V8's own takes eight times as long, and layout calls it on every line. */
export function gather<T, Part>(
  items: readonly T[],
  partsOf: (item: T, index: number) => readonly Part[],
): Part[] {
  const parts: Part[] = [];
  for (let index = 0; index < items.length; index++) {
    const some = partsOf(items[index] as T, index);
    for (let at = 0; at < some.length; at++) parts.push(some[at] as Part);
  }
  return parts;
}

export function flatten<T>(lists: readonly (readonly T[])[]): T[] {
  return gather(lists, (list) => list);
}

export function without<T>(items: T[], unwanted: readonly T[]): T[] {
  if (unwanted.length === 0) return items;
  const known = new Set(unwanted);
  return items.filter((item) => !known.has(item));
}

/** The index of the first item that has passed a point, where all later ones have too. */
export function firstIndex<T>(items: readonly T[], hasPassed: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (hasPassed(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}
