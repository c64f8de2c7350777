import type { ExitReason } from "@attache/parser";
import type { JobQueue, Telemetry } from "@attache/pipeline";
import { Metrics } from "./metrics.ts";
import type { Answer, TracingSettings } from "./tracing.ts";

export interface MonitorOptions {
  /** Without it, OpenTelemetry is not even loaded. */
  tracing?: TracingSettings;
}

/** The metrics and traces of one long-running process. */
export interface Monitor extends Telemetry {
  /** Runs `handle`, and returns the function to call when the request has been answered. */
  watchRequest(
    method: string,
    parentTrace: string | undefined,
    handle: () => void,
  ): (answer: Answer & { code?: string }) => void;
  watchQueue(queue: JobQueue): void;
  childEnded(reason: ExitReason): void;
  scrape(): Promise<{ contentType: string; text: string }>;
  close(): Promise<void>;
}

export async function createMonitor(options: MonitorOptions): Promise<Monitor> {
  const metrics = new Metrics();
  const tracing = options.tracing && new (await import("./tracing.ts")).Tracing(options.tracing);
  let watchedQueue: JobQueue | undefined;
  return {
    parsed: (format, seconds) => metrics.parseSeconds.observe({ format }, seconds),
    failed: (subject, code) => metrics.failures.inc({ subject, code }),
    cacheLookedUp: (hit) => (hit ? metrics.cacheHits : metrics.cacheMisses).inc(),
    modelCalled: (result, seconds) => metrics.modelSeconds.observe({ result }, seconds),
    childEnded: (reason) => metrics.childRestarts.inc({ reason }),
    currentTrace: () => tracing?.currentTrace(),
    inSpan: (name, parentTrace, work) => tracing?.traceJob(name, parentTrace, work) ?? work(),
    watchRequest(method, parentTrace, handle) {
      const stopTimer = metrics.requestSeconds.startTimer();
      const endSpan = tracing?.traceRequest(method, parentTrace, handle);
      if (!tracing) handle();
      return (answer) => {
        const { route, status, code } = answer;
        stopTimer({ method, route, status });
        if (code) metrics.failures.inc({ subject: "call", code });
        endSpan?.(answer);
      };
    },
    watchQueue(queue) {
      watchedQueue = queue;
    },
    scrape: async () => ({
      contentType: metrics.contentType,
      text: await metrics.scrape(watchedQueue),
    }),
    close: async () => tracing?.close(),
  };
}
