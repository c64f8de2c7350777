import { type ChildProcess, fork } from "node:child_process";
import type { Socket } from "node:net";
import { constants, getPriority, setPriority } from "node:os";
import { type Answer, type FromChild, OUT_OF_MEMORY, type ToChild } from "./child-messages.ts";
import { COMPILER_FLAGS } from "./compiler-flags.ts";

const NICENESS = 10;
/** Time for a process to start and take its task, on a machine under heavy load. */
const TAKE_TIMEOUT_MS = 30_000;
const MAX_TIMER_MS = 2 ** 31 - 1;
/** Readers make much short-lived garbage. */
const YOUNG_HEAP = "--min-semi-space-size=16";
/** A smaller heap is not worth a full collection, which would find mostly code. */
const FIRST_COLLECTION_MB = 96;
/** A batch's children fill the cores, so the collector's helper threads only add work. */
const NO_HELPERS = "--single-threaded-gc";
const KEPT_ERROR_CHARACTERS = 8192;

export type ExitReason = "recycled" | "timeout" | "memory" | "crashed" | "cancelled";
type EndReason = ExitReason | "closed";

export type Outcome<Result> =
  | { answer: Answer<Result>; residentBytes: number; elapsedMs: number }
  | { ended: EndReason; taken: boolean };

export interface ChildOptions {
  script: string;
  memoryBytes: number;
  /** Lets other processes have the processor first. */
  yields?: boolean;
  onEnd(reason: EndReason): void;
}

interface Assignment<Result> {
  timeoutMs: number;
  timer: NodeJS.Timeout;
  takenAt?: number;
  resolve(outcome: Outcome<Result>): void;
}

function lowerPriority({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
  } catch {
    // A system that refuses costs synchronous calls some speed, and nothing else.
  }
}

/** The parent's side of one child process. It keeps the parent alive only while it has a task. */
export class Child<Task, Result> {
  /** Settles when the process is gone. */
  readonly exited: Promise<void>;
  alive = true;
  answered = 0;
  readonly #process: ChildProcess;
  readonly #onEnd: ChildOptions["onEnd"];
  #assignment: Assignment<Result> | undefined;
  #errorOutput = "";

  constructor({ script, memoryBytes, yields, onEnd }: ChildOptions) {
    this.#onEnd = onEnd;
    const megabytes = Math.ceil(memoryBytes / 2 ** 20);
    this.#process = fork(script, [String(process.pid), String(memoryBytes)], {
      env: {},
      execArgv: [
        `--max-old-space-size=${megabytes}`,
        `--initial-old-space-size=${Math.min(FIRST_COLLECTION_MB, Math.ceil(megabytes / 8))}`,
        YOUNG_HEAP,
        "--expose-gc",
        ...COMPILER_FLAGS,
        ...(yields ? [NO_HELPERS] : []),
      ],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    if (yields) lowerPriority(this.#process);
    this.#process.on("message", (message: FromChild<Result>) => this.#receive(message));
    this.#process.stderr?.setEncoding("latin1").on("data", (text: string) => {
      this.#errorOutput = (this.#errorOutput + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    this.exited = new Promise<void>((resolve) => {
      this.#process.on("close", resolve).on("error", () => resolve());
    }).then(() => this.end(this.#errorOutput.includes(OUT_OF_MEMORY) ? "memory" : "crashed"));
    this.#hold(false);
  }

  warm(): void {
    this.#send({ type: "warm" });
  }

  /** The deadline starts when the process takes the task. */
  run(task: Task, timeoutMs: number): Promise<Outcome<Result>> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.end("crashed"), TAKE_TIMEOUT_MS);
      this.#assignment = { timeoutMs, timer, resolve };
      this.#send({ type: "task", task });
    });
  }

  end(reason: EndReason): void {
    if (!this.alive) return;
    this.alive = false;
    // Whoever waits for `exited` must not find the event loop empty.
    this.#hold(true);
    this.#process.kill("SIGKILL");
    this.#settle({ ended: reason, taken: this.#assignment?.takenAt !== undefined });
    this.#onEnd(reason);
  }

  #receive(message: FromChild<Result>): void {
    const assignment = this.#assignment;
    if (!assignment) return;
    if (message.type === "taken") {
      clearTimeout(assignment.timer);
      assignment.takenAt = performance.now();
      const timeoutMs = Math.min(assignment.timeoutMs, MAX_TIMER_MS);
      assignment.timer = setTimeout(() => this.end("timeout"), timeoutMs);
      return;
    }
    this.answered += 1;
    const { answer, residentBytes } = message;
    const elapsedMs = performance.now() - (assignment.takenAt ?? 0);
    this.#settle({ answer, residentBytes, elapsedMs });
  }

  #settle(outcome: Outcome<Result>): void {
    clearTimeout(this.#assignment?.timer);
    this.#assignment?.resolve(outcome);
    this.#assignment = undefined;
  }

  #send(message: ToChild<Task>): void {
    // A failed send means that the process is gone, which `exited` reports.
    if (this.#process.connected) this.#process.send(message, () => undefined);
  }

  /** While there is a task, its timer holds the event loop. */
  #hold(isHeld: boolean): void {
    const { channel, stderr } = this.#process;
    for (const handle of [this.#process, channel, stderr as Socket | null]) {
      if (isHeld) handle?.ref();
      else handle?.unref();
    }
  }
}
