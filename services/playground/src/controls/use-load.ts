import { AttacheError } from "@attache/client";
import { type Inputs, useCallback, useEffect, useState } from "preact/hooks";
import { reportOutage } from "../session/outages.ts";

export type Loader<Value> = (signal: AbortSignal) => Promise<Value>;

export interface Loading<Value> {
  isLoading: boolean;
  /** The last one, which stays while the next is loading. */
  value?: Value;
  error?: Error;
}

interface Repeating<Value> {
  /** Whether to wait for a server that is out of reach, which is then no `error`. */
  reconnects?: boolean;
  /** How long after a value to load the next. Nothing ends it. */
  againAfterMs?(value: Value): number | undefined;
}

const RECONNECT_MS = 2000;

const isOutage = (error: unknown): boolean =>
  error instanceof AttacheError && error.code === "unavailable";

/** Runs `loader` whenever one of `inputs` changes, and abandons the run before. */
export function useLoad<Value>(
  loader: Loader<Value>,
  inputs: Inputs,
  { reconnects = true, againAfterMs }: Repeating<Value> = {},
): Loading<Value> {
  const load = useCallback(loader, inputs);
  const [last, setLast] = useState<{ load?: Loader<Value>; value?: Value; error?: Error }>({});

  useEffect(() => {
    const running = new AbortController();
    const { signal } = running;
    let timer: number | undefined;
    let endOutage: (() => void) | undefined;
    async function run(): Promise<void> {
      const endEarlierOutage = endOutage;
      let waitMs: number | undefined;
      try {
        const value = await load(signal);
        if (signal.aborted) return;
        setLast({ load, value });
        waitMs = againAfterMs?.(value);
      } catch (error) {
        if (signal.aborted) return;
        waitMs = reconnects && isOutage(error) ? RECONNECT_MS : undefined;
        if (waitMs) endOutage = reportOutage(error as Error);
        else setLast({ load, error: error as Error });
      }
      endEarlierOutage?.();
      if (waitMs !== undefined) timer = window.setTimeout(run, waitMs);
    }
    run();
    return () => {
      running.abort();
      clearTimeout(timer);
      endOutage?.();
    };
  }, [load]);

  const isLoading = last.load !== load;
  return { isLoading, value: last.value, error: isLoading ? undefined : last.error };
}
