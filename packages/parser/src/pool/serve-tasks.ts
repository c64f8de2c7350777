import { setImmediate } from "node:timers/promises";
import { AttacheError } from "@attache/protocol/core";
import { bindingError } from "../binding-error.ts";
import type { Answer, FromChild, ToChild } from "./child-messages.ts";
import { startWatchdog } from "./start-watchdog.ts";

export interface TaskHandler<Task, Result> {
  run(task: Task): Promise<Result>;
  /** Steps that make later tasks start faster. They run only between tasks. */
  warmUps: Array<() => Promise<unknown>>;
}

/** Makes this process a child of the pool: it takes one task at a time until its parent goes. */
export function serveTasks<Task, Result>(handler: TaskHandler<Task, Result>): void {
  const [parentPid = 0, memoryBytes = 0] = process.argv.slice(2).map(Number);
  const setBusy = startWatchdog(parentPid, memoryBytes);
  let current: Promise<void> | undefined;

  async function serve(task: Task): Promise<void> {
    setBusy(true);
    await send({ type: "taken" });
    const answer = await answerTo(() => handler.run(task));
    const sent = send({ type: "answer", answer, residentBytes: process.memoryUsage.rss() });
    setBusy(false);
    await sent;
  }

  async function warm(): Promise<void> {
    for (const step of handler.warmUps) {
      await setImmediate();
      await current;
      // The task that needs what failed to load will report it.
      await step().catch(() => undefined);
    }
  }

  process.on("message", (message: ToChild<Task>) => {
    if (message.type === "warm") void warm();
    else current = serve(message.task);
  });
  // A terminal signals the whole group, but it is for the parent to drain.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
  // `process.exit` would wait for threads that are stuck.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
}

function send<Result>(message: FromChild<Result>): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

async function answerTo<Result>(run: () => Promise<Result>): Promise<Answer<Result>> {
  try {
    return { result: await run() };
  } catch (error) {
    const known = error instanceof AttacheError ? error : bindingError(error);
    if (known) return { error: known.toJSON() };
    // Its message may quote the file, so only its kind is passed on.
    const { code, name } = Object(error);
    const message = `The parser failed through no fault of the file (${code ?? name}). Check that Attache is installed completely.`;
    return { error: new AttacheError("internal_error", message).toJSON() };
  }
}
