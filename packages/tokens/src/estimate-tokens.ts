import { countShortText } from "./count-tokens.ts";
import { splitWindows, type TextWindow } from "./split-windows.ts";

/** Up to this length an exact count costs no more than a sample. */
const EXACT_CHARACTERS = 4096;
const FIRST_SAMPLES = 48;
const MOST_SAMPLES = 4096;
/** An error of 5% is then four standard errors away. */
const STANDARD_ERROR = 0.0125;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

interface Sample {
  guess: number;
  tokens: number;
}

/**
 * Estimates the o200k tokens of a document's parts, within 5% in total. A cheap pass guesses every
 * window, and exact counts of windows spread over the whole correct those guesses. Sampling goes
 * on until the correction is certain enough, so uneven text gets more of it.
 */
export function estimateTokens(texts: string[]): number[] {
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  if (characters <= EXACT_CHARACTERS) return texts.map(countShortText);

  const windows = splitWindows(texts);
  const samples = new Map<TextWindow, Sample>();
  let nextCheck = FIRST_SAMPLES;
  for (const window of inSpreadOrder(windows)) {
    const text = texts[window.textIndex]?.slice(window.start, window.end) ?? "";
    samples.set(window, { guess: window.guess, tokens: countShortText(text) });
    if (samples.size < nextCheck) continue;
    const error = standardError([...samples.values()], windows.length);
    if (error <= STANDARD_ERROR || samples.size >= MOST_SAMPLES) break;
    nextCheck = Math.ceil(nextCheck * 1.25);
  }

  const correction = ratioOf([...samples.values()]);
  const estimates = texts.map(() => 0);
  for (const window of windows) {
    const tokens = samples.get(window)?.tokens ?? window.guess * correction;
    estimates[window.textIndex] = (estimates[window.textIndex] ?? 0) + tokens;
  }
  return roundKeepingSum(estimates);
}

/** Every item once, in an order whose every beginning is spread evenly over all of them. */
function* inSpreadOrder<Item>(items: Item[]): Generator<Item> {
  const taken = new Uint8Array(items.length);
  for (let step = 0; step < items.length; step++) {
    let index = Math.floor(((0.5 + step * GOLDEN_RATIO) % 1) * items.length);
    while (taken[index]) index = (index + 1) % items.length;
    taken[index] = 1;
    yield items[index] as Item;
  }
}

function ratioOf(samples: Sample[]): number {
  const tokens = samples.reduce((sum, sample) => sum + sample.tokens, 0);
  return tokens / samples.reduce((sum, sample) => sum + sample.guess, 0);
}

/** The relative standard error of a ratio estimate, sampled without replacement. */
function standardError(samples: Sample[], population: number): number {
  const ratio = ratioOf(samples);
  let squares = 0;
  let total = 0;
  for (const { guess, tokens } of samples) {
    squares += (tokens - ratio * guess) ** 2;
    total += tokens;
  }
  return Math.sqrt(squares * (1 - samples.length / population)) / total;
}

function roundKeepingSum(values: number[]): number[] {
  let carried = 0;
  return values.map((value) => {
    const rounded = Math.max(0, Math.round(value + carried));
    carried += value - rounded;
    return rounded;
  });
}
