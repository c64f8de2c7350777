import type { JobQueue, LaneStats } from "@attache/pipeline";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120];

interface Description {
  name: string;
  help: string;
  labelNames: string[];
  registers: Registry[];
}

/** One process's Prometheus metrics. No label holds a tenant, an id or a name. */
export class Metrics {
  readonly #registry = new Registry();
  readonly requestSeconds = this.#histogram("request_seconds", "Time to answer a request.", [
    "method",
    "route",
    "status",
  ]);
  readonly parseSeconds = this.#histogram("parse_seconds", "Time to parse a file.", ["format"]);
  readonly modelSeconds = this.#histogram(
    "model_call_seconds",
    "Time of a run's call to the upstream.",
    ["result"],
  );
  readonly failures = this.#counter("failures_total", "Failed attachments, requests and calls.", [
    "subject",
    "code",
  ]);
  readonly cacheHits = this.#counter("cache_hits_total", "Files found in the parse cache.");
  readonly cacheMisses = this.#counter("cache_misses_total", "Files not in the parse cache.");
  readonly childRestarts = this.#counter("child_restarts_total", "Parser processes that ended.", [
    "reason",
  ]);
  readonly #queueUp = this.#gauge("queue_up", "1 if the queue answered this scrape.");
  readonly #laneGauges: Record<keyof LaneStats, Gauge> = {
    waiting: this.#gauge("queue_depth", "Jobs that wait.", ["lane"]),
    running: this.#gauge("queue_running", "Jobs under way.", ["lane"]),
    oldestSeconds: this.#gauge("queue_age_seconds", "Age of the oldest waiting job.", ["lane"]),
  };

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  /** A queue that is down must not hide the other metrics, nor leave its last figures standing. */
  async scrape(queue: JobQueue | undefined): Promise<string> {
    const lanes = await queue?.stats().catch(() => undefined);
    this.#queueUp.set(lanes ? 1 : 0);
    for (const [field, gauge] of Object.entries(this.#laneGauges)) {
      gauge.reset();
      for (const [lane, stats] of Object.entries(lanes ?? {})) {
        gauge.set({ lane }, stats[field as keyof LaneStats]);
      }
    }
    return this.#registry.metrics();
  }

  #describe(name: string, help: string, labelNames: string[] = []): Description {
    return { name: `attache_${name}`, help, labelNames, registers: [this.#registry] };
  }

  #counter(name: string, help: string, labels?: string[]): Counter {
    return new Counter(this.#describe(name, help, labels));
  }

  #gauge(name: string, help: string, labels?: string[]): Gauge {
    return new Gauge(this.#describe(name, help, labels));
  }

  #histogram(name: string, help: string, labels: string[]): Histogram {
    return new Histogram({ ...this.#describe(name, help, labels), buckets: SECONDS });
  }
}
