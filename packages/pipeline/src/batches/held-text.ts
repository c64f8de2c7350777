import pLimit from "p-limit";

export const BLOCK_BYTES = 256 * 1024;
const STALL_MS = 1000;

/** For all readers together: rendering a text takes several times its size. */
const loading = pLimit(4);

/** A text on its way to a reader. A long one is let go while the reader stalls, and read again. */
export class HeldText {
  readonly #read: () => Promise<Buffer>;
  #bytes: Buffer | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(read: () => Promise<Buffer>) {
    this.#read = read;
  }

  async load(): Promise<this> {
    this.#bytes ??= await loading(this.#read);
    if (this.#bytes.length > BLOCK_BYTES) {
      this.#timer = this.#timer?.refresh() ?? setTimeout(() => this.release(), STALL_MS).unref();
    }
    return this;
  }

  /** At most a block from this offset on, which keeps nothing else in memory. */
  async blockAt(offset: number): Promise<Buffer> {
    await this.load();
    const bytes = this.#bytes as Buffer;
    if (bytes.length <= BLOCK_BYTES) return offset === 0 ? bytes : Buffer.alloc(0);
    return Buffer.from(bytes.subarray(offset, offset + BLOCK_BYTES));
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#bytes = undefined;
  }
}
