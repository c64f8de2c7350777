/** Lets callers in, first come first served, while the load is below a limit that may change. */
export class Gate {
  readonly #waiting: { weight: number; admit(): void }[] = [];
  #limit: number;
  #load = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  set limit(limit: number) {
    this.#limit = limit;
    this.#admit();
  }

  enter(weight = 1): Promise<void> {
    return new Promise((admit) => {
      this.#waiting.push({ weight, admit });
      this.#admit();
    });
  }

  leave(): void {
    this.#load--;
    this.#admit();
  }

  #admit(): void {
    while (this.#load < this.#limit) {
      const next = this.#waiting.shift();
      if (!next) return;
      this.#load += next.weight;
      next.admit();
    }
  }
}
