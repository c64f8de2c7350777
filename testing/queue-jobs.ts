import { vi } from "vitest";

/** Jobs whose id and data are `name0`, `name1` and so on. */
export function numberedJobs(name: string, count: number): { id: string; data: string }[] {
  return Array.from({ length: count }, (_, index) => ({ id: name + index, data: name + index }));
}

/** Holds handlers until the test opens it. */
export function gate(): { wait(): Promise<void>; open(): void } {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { wait: () => opened, open };
}

/** Waits until an assertion holds. */
export function until<T>(assertion: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(assertion, { timeout: 30_000, interval: 20 });
}

export function ownerOf(id: string): { tenant: string; id: string } {
  return { tenant: "tenant", id };
}
