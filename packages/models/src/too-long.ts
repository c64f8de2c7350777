import { outputRoom } from "./input-budget.ts";
import { saidByAny } from "./servers.ts";

/** What a server said in refusing a prompt as too long, in its own tokens. */
export interface TooLong {
  windowTokens?: number;
  promptTokens?: number;
}

const REFUSAL = saidByAny("tooLong");
const WINDOW = saidByAny("window");
const PROMPT = saidByAny("prompt");

/** Another excerpt holds other text, which may be denser than the refused one. */
const SAFETY = 0.92;
/** The step down where the refusal gives no count. */
const BLIND_STEP = 0.6;

function numberIn(text: string, pattern: RegExp): number | undefined {
  const digits = pattern.exec(text)?.slice(1).find(Boolean);
  return digits ? Number(digits) : undefined;
}

/** Reads an error's body, in the words of any server. */
export function readTooLong(body: string): TooLong | undefined {
  if (!REFUSAL.test(body)) return undefined;
  return { windowTokens: numberIn(body, WINDOW), promptTokens: numberIn(body, PROMPT) };
}

/** The budget to try after a prompt of `sentTokens`, by our count, was refused. */
export function smallerBudget(
  { windowTokens, promptTokens }: TooLong,
  sentTokens: number,
  outputLimit: number | undefined,
): number {
  if (!windowTokens) return Math.floor(sentTokens * BLIND_STEP);
  const room = windowTokens - outputRoom(windowTokens, outputLimit);
  if (!promptTokens) return Math.floor(Math.min(sentTokens, room) * BLIND_STEP);
  return Math.floor(sentTokens * Math.min(room / promptTokens, 1) * SAFETY);
}
