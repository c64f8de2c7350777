import { probeServer, type Upstream } from "@attache/models";

export async function probeWindow(upstream: Upstream, url: string, model: string) {
  return (await probeServer(upstream, url, model)).window;
}

export async function probeSlots(upstream: Upstream, model: string) {
  return (await probeServer(upstream, "http://server", model)).slots;
}

export function paceOf(slots: number | undefined, concurrency = slots ?? 16) {
  const isLocal = slots !== undefined || concurrency === 1;
  return { concurrency, questionsAtOnce: isLocal ? concurrency : concurrency * 8 };
}
