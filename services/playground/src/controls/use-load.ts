import { AttacheError } from "@attache/client";
import { useEffect, useState } from "preact/hooks";

export type Loader<Value> = (signal: AbortSignal) => Promise<Value>;

export interface Loading<Value> {
  isLoading: boolean;
  /** The last one, which stays while the next is loading. */
  value?: Value;
  error?: Error;
}

interface Repeating<Value> {
  /** Whether to try again for as long as the server is out of reach. */
  reconnects?: boolean;
  /** How long after a value to load the next. Nothing ends it. */
  againAfterMs?(value: Value): number | undefined;
}

const RECONNECT_MS = 2000;

export const isOutage = (error: unknown): boolean =>
  error instanceof AttacheError && error.code === "unavailable";

/** Runs `load` whenever it is another function, and abandons the run before. */
export function useLoad<Value>(
  load: Loader<Value>,
  { reconnects = true, againAfterMs }: Repeating<Value> = {},
): Loading<Value> {
  const [last, setLast] = useState<{ load?: Loader<Value>; value?: Value; error?: Error }>({});

  useEffect(() => {
    const running = new AbortController();
    const { signal } = running;
    let timer: number | undefined;
    async function run(): Promise<void> {
      let waitMs: number | undefined;
      try {
        const value = await load(signal);
        if (signal.aborted) return;
        setLast({ load, value });
        waitMs = againAfterMs?.(value);
      } catch (error) {
        if (signal.aborted) return;
        waitMs = reconnects && isOutage(error) ? RECONNECT_MS : undefined;
        setLast(({ value }) => ({ load, error: error as Error, ...(waitMs && { value }) }));
      }
      if (waitMs !== undefined) timer = window.setTimeout(run, waitMs);
    }
    run();
    return () => {
      running.abort();
      clearTimeout(timer);
    };
  }, [load]);

  const isLoading = last.load !== load;
  return { isLoading, value: last.value, error: isLoading ? undefined : last.error };
}
