import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** npm and npx pass on a Ctrl-C that the terminal has sent already. */
const ECHO_MS = 500;

let finish: (() => void) | undefined;
let firstAt: number | undefined;

function onSignal(signal: (typeof SIGNALS)[number]): void {
  const code = 128 + constants.signals[signal];
  if (firstAt !== undefined && Date.now() - firstAt < ECHO_MS) return;
  if (!finish || firstAt !== undefined) process.exit(code);
  firstAt = Date.now();
  process.once("exit", () => {
    process.exitCode = code;
  });
  finish();
}

/** Unlike death by a signal, an exit removes the temporary folders. */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) process.on(signal, onSignal);
}

/** From now on, the first signal only asks the command to end, and a second one ends it. */
export function finishOnSignal(askToEnd: () => void): void {
  finish = askToEnd;
}
