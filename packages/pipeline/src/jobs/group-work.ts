import pLimit from "p-limit";
import { endIfSettled } from "../batches/end-if-settled.ts";
import { findBatch } from "../batches/find-batch.ts";
import { reportCounts } from "../batches/shared-counts.ts";
import { eraseInputs } from "../groups/erase-inputs.ts";
import { failureOf } from "../groups/failure-of.ts";
import { OpenGroup } from "../groups/open-group.ts";
import { readPlan } from "../groups/read-plan.ts";
import { addTasks, type Task } from "../groups/task.ts";
import { tasksOfFiles } from "../groups/tasks-of-group.ts";
import type { Attachment, Download, Outcome } from "../records/attachment.ts";
import type { OwnerKeys } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import type { StoredDocument } from "../records/stored-document.ts";
import type { WorkerContext } from "./worker-context.ts";

/** How long finished files wait for their neighbours, to share a record with them. */
const GATHER_MS = 1000;
/** And how long they wait to be stored together. */
const STORE_GATHER_MS = 100;
/** Lenders that end their files within this time wake a borrower once. */
const BORROWER_DELAY_MS = 300;

type GroupTask = Extract<Task, { group: number }>;

/** One job's work on a group. What it finishes is written when it ends, or sooner if it is slow. */
export class GroupWork {
  readonly context: WorkerContext;
  readonly owner: Owner;
  readonly group: OpenGroup;
  readonly keys: OwnerKeys;
  /** Aborted when the owner stops, or the process does. */
  readonly signal: AbortSignal;
  /** Those of the task, or all of the group's. */
  readonly attachments: Attachment[];
  readonly #task: GroupTask;
  readonly #followed = new Set<string>();
  readonly #handedOn = new Set<string>();
  readonly #oneWrite = pLimit(1);
  #timer: NodeJS.Timeout | undefined;
  readonly #gathered: (() => void)[] = [];
  #gatherTimer: NodeJS.Timeout | undefined;

  /** Opens the group, has `work` work on it, and writes what came of that, even if it fails. */
  static async run(
    context: WorkerContext,
    {
      owner,
      task,
      signal,
      mayBeLost,
    }: { owner: Owner; task: GroupTask; signal: AbortSignal; mayBeLost?: boolean },
    work: (work: GroupWork) => Promise<void> | void,
  ): Promise<void> {
    const group = await OpenGroup.open(context, owner, task.group, { mayBeLost });
    const running = new GroupWork(context, owner, group, task, signal);
    try {
      await work(running);
    } finally {
      await running.#write();
    }
  }

  private constructor(
    context: WorkerContext,
    owner: Owner,
    group: OpenGroup,
    task: GroupTask,
    signal: AbortSignal,
  ) {
    this.context = context;
    this.owner = owner;
    this.group = group;
    this.keys = group.keys;
    this.signal = signal;
    this.#task = task;
    this.attachments = group.record.attachments.filter(
      ({ id }) => !("files" in task) || task.files.includes(id),
    );
  }

  get openAttachments(): Attachment[] {
    return this.attachments.filter(({ id }) => !this.group.hasEnded(id));
  }

  downloadOf({ id, download }: Attachment): Download | undefined {
    return download ?? this.group.journal.downloads.get(id);
  }

  downloaded({ id }: Attachment, download: Download): void {
    this.group.downloaded(id, download);
    this.#writeSoon();
  }

  /**
   * Has a file wait for the job's others, briefly. Store work costs far less for many files at once,
   * since most of its cost is waking threads.
   */
  gather(): Promise<void> {
    const release = () => {
      clearTimeout(this.#gatherTimer);
      this.#gatherTimer = undefined;
      for (const resolve of this.#gathered.splice(0)) resolve();
    };
    return new Promise((resolve) => {
      if (this.#gathered.push(resolve) >= this.openAttachments.length) release();
      else this.#gatherTimer ??= setTimeout(release, STORE_GATHER_MS);
    });
  }

  end(attachment: Attachment, outcome: Outcome, document?: StoredDocument): void {
    const download = this.downloadOf(attachment);
    const known = {
      content: download?.content ?? attachment.content,
      filename: download?.filename,
      tokens: document?.tokens,
    };
    if (document) this.context.texts.remember(this.keys.document(attachment.id), document);
    this.group.end(attachment.id, { ...known, ...outcome }, document);
    this.#writeSoon();
  }

  /** Throws instead when the fault is not the attachment's own. */
  fail(attachment: Attachment, error: unknown, known?: Outcome): void {
    this.signal.throwIfAborted();
    this.end(attachment, { ...known, error: failureOf(this.context, this.owner, error) });
  }

  #writeSoon(): void {
    // What fails here is tried again, and thrown, when the job ends.
    this.#timer ??= setTimeout(() => this.#write().catch(() => {}), GATHER_MS);
  }

  #write(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#oneWrite(async () => {
      this.signal.throwIfAborted();
      await this.group.settle();
      if (this.#task.kind === "fetch") await this.#handOnDownloads();
      if (this.owner.kind === "batch") return this.#follow();
      if (this.group.journal.isClosed)
        this.context.queue.publish({ owner: this.owner.id, kind: "outcome" });
    });
  }

  async #handOnDownloads(): Promise<void> {
    const { group } = this;
    const arrived = this.attachments.filter(
      (each) => this.downloadOf(each) && !this.#handedOn.has(each.id),
    );
    await addTasks(this.context, this.owner, tasksOfFiles(group.number, arrived, group.journal));
    for (const { id } of arrived) this.#handedOn.add(id);
  }

  /** What follows a batch's outcomes. A repeated job does it again, in case the first was cut short. */
  async #follow(): Promise<void> {
    const { context, owner, group } = this;
    const ended = this.attachments.filter(
      ({ id }) => group.journal.outcomes.has(id) && !this.#followed.has(id),
    );
    // Until there is a plan, later requests may need the same uploads. Its writer adds these jobs.
    const plan = ended.length > 0 ? await readPlan(context, this.keys) : undefined;
    if (plan) {
      await eraseInputs(context, group, ended);
      const borrowers = plan.groups[group.number]?.borrowers ?? [];
      const tasks = borrowers.map((borrower): Task => ({ kind: "settle", group: borrower }));
      await addTasks(context, owner, tasks, { delayMs: BORROWER_DELAY_MS, rerunIfRunning: true });
      for (const { id } of ended) this.#followed.add(id);
    }
    if (group.journal.length === 0) return;
    const sum = await reportCounts(context, owner, group.number, group.journal.counts());
    const batch = sum?.open === 0 && (await findBatch(context, owner));
    if (batch) await endIfSettled(context, batch);
  }
}
