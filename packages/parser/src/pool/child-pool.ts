import { Slot, type SlotOptions, type TimeBudget } from "./slot.ts";

export interface TaskOptions {
  budget: TimeBudget;
  signal?: AbortSignal;
  urgent?: boolean;
  onStart?(): void;
}

type Waiter<Task, Result> = (slot: Slot<Task, Result>) => void;

/** Shares `size` children among all tasks, urgent ones first, and keeps one more for those alone. */
export class ChildPool<Task, Result> {
  readonly #reserved: Slot<Task, Result>;
  readonly #slots: Array<Slot<Task, Result>>;
  readonly #busy = new Set<Slot<Task, Result>>();
  readonly #urgent = new Set<Waiter<Task, Result>>();
  readonly #ordinary = new Set<Waiter<Task, Result>>();

  constructor(options: SlotOptions & { size: number }) {
    this.#reserved = new Slot({ ...options, yields: false });
    const shared = Array.from({ length: options.size }, () => new Slot<Task, Result>(options));
    this.#slots = [this.#reserved, ...shared];
  }

  get started(): boolean {
    return this.#slots.some(({ started }) => started);
  }

  async run(task: Task, { budget, signal, urgent = false, onStart }: TaskOptions): Promise<Result> {
    signal?.throwIfAborted();
    const slot = this.#takeFreeSlot(urgent) ?? (await this.#waitForSlot(urgent, signal));
    try {
      onStart?.();
      return await slot.run(task, budget, signal);
    } finally {
      this.#release(slot);
    }
  }

  warm(): void {
    for (const slot of this.#slots) slot.warm();
  }

  start(): void {
    for (const slot of this.#slots) if (slot !== this.#reserved) slot.start();
  }

  /** Ends every child. Running, waiting and later tasks fail as `unavailable`. */
  async close(): Promise<void> {
    await Promise.all(this.#slots.map((slot) => slot.close()));
  }

  #takeFreeSlot(urgent: boolean): Slot<Task, Result> | undefined {
    const free = this.#slots.filter(
      (slot) => !this.#busy.has(slot) && (urgent || slot !== this.#reserved),
    );
    const slot = free.find(({ started }) => started) ?? free[0];
    if (slot) this.#busy.add(slot);
    return slot;
  }

  #waitForSlot(urgent: boolean, signal?: AbortSignal): Promise<Slot<Task, Result>> {
    const queue = urgent ? this.#urgent : this.#ordinary;
    return new Promise((resolve, reject) => {
      const waiter: Waiter<Task, Result> = (slot) => {
        queue.delete(waiter);
        signal?.removeEventListener("abort", giveUp);
        resolve(slot);
      };
      const giveUp = (): void => {
        queue.delete(waiter);
        reject(signal?.reason);
      };
      queue.add(waiter);
      signal?.addEventListener("abort", giveUp, { once: true });
    });
  }

  #release(slot: Slot<Task, Result>): void {
    const [urgent] = this.#urgent;
    const [ordinary] = slot === this.#reserved ? [] : this.#ordinary;
    const next = urgent ?? ordinary;
    if (next) next(slot);
    else this.#busy.delete(slot);
  }
}
