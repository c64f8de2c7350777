import { AttacheError, describeLimit } from "@attache/protocol";
import type { Context } from "../context.ts";
import { Journal } from "../groups/journal.ts";
import { addTasks, faultMark } from "../groups/task.ts";
import { tasksOfFiles } from "../groups/tasks-of-group.ts";
import type { Attachment, Outcome } from "../records/attachment.ts";
import { OwnerKeys } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import type { Owner } from "../records/owner.ts";
import { required } from "../records/records.ts";

const POLL_MS = 400;
/** The queue may have been emptied. It ignores the jobs that it still has. */
const ADD_AGAIN_MS = 3000;

export interface CallFile {
  group: number;
  attachment: Attachment;
}

/** Waits for the outcomes of a call's attachments, woken by notices and by a slow poll. */
export class OutcomeWaiter {
  readonly #context: Context;
  readonly #owner: Owner;
  readonly #files: (CallFile & { journal: Journal })[];
  readonly #signal: AbortSignal | undefined;
  readonly #unsubscribe: () => void;
  #progressAt = Date.now();
  #addedAt = 0;
  #hasNews = false;
  #wake: (() => void) | undefined;

  constructor(context: Context, owner: Owner, files: CallFile[], signal: AbortSignal | undefined) {
    this.#context = context;
    this.#owner = owner;
    const keys = new OwnerKeys(owner);
    this.#files = files.map((file) => ({
      ...file,
      journal: new Journal(context.records, keys, file.group),
    }));
    this.#signal = signal;
    this.#unsubscribe = context.queue.subscribe((notice) => {
      if (notice.owner !== owner.id) return;
      // OCR has its own time for each page, so a long scan does not run out the call's.
      if (notice.kind === "progress") this.#progressAt = Date.now();
      else this.#alert();
    });
    signal?.addEventListener("abort", this.#alert);
  }

  addJobs(): Promise<void> {
    this.#addedAt = Date.now();
    const tasks = this.#files.flatMap(({ group, attachment, journal }) =>
      tasksOfFiles(group, [attachment], journal),
    );
    return addTasks(this.#context, this.#owner, tasks);
  }

  async outcomeOf(id: string): Promise<Outcome> {
    const { journal } = required(this.#files.find(({ attachment }) => attachment.id === id));
    for (;;) {
      this.#signal?.throwIfAborted();
      this.#hasNews = false;
      const outcome = (await journal.refresh()).outcomes.get(id);
      if (outcome) return outcome;
      if (!this.#hasNews) await this.#sleep();
      if (!this.#hasNews) await this.#checkOnWork();
    }
  }

  close(): void {
    this.#unsubscribe();
    this.#signal?.removeEventListener("abort", this.#alert);
  }

  readonly #alert = (): void => {
    this.#hasNews = true;
    this.#wake?.();
  };

  async #sleep(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      timer = setTimeout(resolve, POLL_MS);
    });
    clearTimeout(timer);
  }

  async #checkOnWork(): Promise<void> {
    const context = this.#context;
    const { limits } = context.settings;
    if (Date.now() - this.#progressAt > limits.callSeconds * 1000) {
      throw new AttacheError(
        "timeout",
        `The files were not ready within ${describeLimit("callSeconds", limits)}. Check that a worker is running, or send them as a batch.`,
      );
    }
    const fault = await context.queue.getMark(faultMark(this.#owner));
    if (fault) throw new AttacheError("unavailable", fault);
    if (Date.now() - this.#addedAt < ADD_AGAIN_MS) return;
    await mapStored(this.#files, ({ journal }) => journal.refresh());
    await this.addJobs();
  }
}
