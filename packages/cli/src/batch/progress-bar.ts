import { SingleBar } from "cli-progress";

const SETTLING_MS = 2000;

/** One line on standard error, which shows only on a terminal. */
export class ProgressBar {
  readonly #bar = new SingleBar({
    format: "{step} [{bar}] {value}/{total} {unit}{left}",
    barsize: 24,
    clearOnComplete: true,
    // Otherwise an interrupt would leave the terminal without line wrapping.
    linewrap: true,
  });
  readonly isShown = Boolean(process.stderr.isTTY);
  #isStarted = false;
  #since = { step: "", value: 0, time: 0 };

  show(step: string, value: number, total: number, unit: string): void {
    if (!this.isShown) return;
    const fields = { step: step.padEnd(7), unit, left: this.#timeLeft(step, value, total) };
    if (!this.#isStarted) this.#bar.start(total, value, fields);
    this.#isStarted = true;
    this.#bar.setTotal(total);
    this.#bar.update(value, fields);
  }

  stop(): void {
    if (this.#isStarted) this.#bar.stop();
    this.#isStarted = false;
  }

  /** By the pace since the step's first seconds, in which an earlier run's work is counted off. */
  #timeLeft(step: string, value: number, total: number): string {
    const now = Date.now();
    if (step !== this.#since.step || value < this.#since.value) {
      this.#since = { step, value, time: now + SETTLING_MS };
    }
    if (now <= this.#since.time) this.#since.value = value;
    const done = value - this.#since.value;
    if (done === 0 || value >= total) return "";
    const seconds = Math.ceil(((now - this.#since.time) * (total - value)) / done / 1000);
    if (seconds < 100) return `, ${seconds} s left`;
    return seconds < 6000
      ? `, ${Math.round(seconds / 60)} min left`
      : `, ${(seconds / 3600).toFixed(1)} h left`;
  }
}
