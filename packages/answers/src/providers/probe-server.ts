import { createWindowFinder, knownWindow, type Upstream } from "@attache/models";

const ASKING_MS = 5000;

async function ask(upstream: Upstream, route: string): Promise<Record<string, unknown>> {
  try {
    const { body } = await upstream(route, AbortSignal.timeout(ASKING_MS));
    return Object(await body.json());
  } catch {
    return {};
  }
}

/** The window that a server runs a model with, or else that of the hosted model of this name. */
export async function probeWindow(
  upstream: Upstream,
  url: string,
  model: string,
): Promise<number | undefined> {
  return (
    (await createWindowFinder(upstream)(model)) ?? knownWindow({ model, provider: url })?.tokens
  );
}

/** How many calls llama.cpp or Ollama works on at once. More would only evict its prompt cache. */
export async function probeSlots(upstream: Upstream, model: string): Promise<number | undefined> {
  const { total_slots } = await ask(upstream, `/props?${new URLSearchParams({ model })}`);
  if (typeof total_slots === "number" && total_slots >= 1) return total_slots;
  return Array.isArray((await ask(upstream, "/api/ps")).models) ? 1 : undefined;
}

const USUAL_CONCURRENCY = 16;
/** A file's first question goes alone, so other files must fill the time that it takes. */
const QUESTIONS_A_CALL = 8;

/** `slots` is what `probeSlots` found, and `concurrency` what the user asked for. */
export function paceOf(slots: number | undefined, concurrency = slots ?? USUAL_CONCURRENCY) {
  const isLocal = slots !== undefined || concurrency === 1;
  return { concurrency, questionsAtOnce: isLocal ? concurrency : concurrency * QUESTIONS_A_CALL };
}
