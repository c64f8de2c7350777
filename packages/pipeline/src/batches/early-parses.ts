import { DEFAULT_OPTIONS, type ResolvedOptions } from "@attache/protocol";
import type { Context } from "../context.ts";
import { addTasks } from "../groups/task.ts";
import { BYTES_IN_A_JOB, FILES_IN_A_JOB } from "../groups/tasks-of-group.ts";
import type { Attachment, Content } from "../records/attachment.ts";
import type { Defaults } from "../records/batch.ts";
import { OwnerKeys } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";

/** How long an upload waits for others to share its job. A short body has ended by then. */
const GATHER_MS = 200;

/**
 * Has a batch's uploads parsed with its default options while the body is still arriving, before
 * any request has named them. It only saves time: whatever it leaves, the groups' jobs do.
 */
export class EarlyParses {
  readonly #context: Context;
  readonly #owner: Owner;
  readonly #keys: OwnerKeys;
  readonly #options: ResolvedOptions;
  /** The SHA-256 of each file, with the number of its job. */
  readonly #jobOf = new Map<string, number>();
  #jobs = 0;
  #files: Attachment[] = [];
  #bytes = 0;
  #timer: NodeJS.Timeout | undefined;
  #added: Promise<unknown> = Promise.resolve();
  #stopped: Promise<Set<string>> | undefined;

  constructor(context: Context, owner: Owner, { options }: Defaults) {
    this.#context = context;
    this.#owner = owner;
    this.#keys = new OwnerKeys(owner);
    this.#options = { ...DEFAULT_OPTIONS, ...options };
  }

  get hasJobs(): boolean {
    return this.#jobs > 0;
  }

  add(id: string, content: Content): void {
    if (this.#stopped || this.#jobOf.has(content.sha256)) return;
    if (this.#files.length >= FILES_IN_A_JOB || this.#bytes >= BYTES_IN_A_JOB) this.#addJob();
    const { ocr, ocr_languages: ocrLanguages, pictures, cache } = this.#options;
    const kind = "file";
    this.#files.push({
      id,
      kind,
      origin: "bytes",
      content,
      ocr,
      ocrLanguages,
      pictures,
      cache,
      hasSecret: false,
    });
    this.#jobOf.set(content.sha256, this.#jobs);
    this.#bytes += content.bytes;
    this.#timer ??= setTimeout(() => this.#addJob(), GATHER_MS);
  }

  /** Lets no further file begin. Gives the SHA-256 of each file whose job has begun. */
  stop(): Promise<Set<string>> {
    clearTimeout(this.#timer);
    this.#stopped ??= this.#added.then(async () => {
      if (!this.hasJobs) return new Set();
      const { store } = this.#context;
      await store.remove(this.#keys.early("wanted"));
      const begun = new Set(await store.list(this.#keys.early("begun")));
      return new Set(
        [...this.#jobOf].flatMap(([sha256, job]) => (begun.has(`${job}`) ? sha256 : [])),
      );
    });
    return this.#stopped;
  }

  #addJob(): void {
    const { store, records } = this.#context;
    const [files, number] = [this.#files, this.#jobs++];
    clearTimeout(this.#timer);
    [this.#files, this.#bytes, this.#timer] = [[], 0, undefined];
    const add = async () => {
      if (number === 0) await store.put(this.#keys.early("wanted"), "");
      await records.write(this.#keys.early(`files/${number}`), files);
      await addTasks(this.#context, this.#owner, [{ kind: "parse-early", number }]);
    };
    this.#added = this.#added.then(add).catch(() => {});
  }
}
