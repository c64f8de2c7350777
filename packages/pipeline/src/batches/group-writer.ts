import type { Context } from "../context.ts";
import { planGroup } from "../groups/read-plan.ts";
import { addTasks, type Task } from "../groups/task.ts";
import { BYTES_IN_A_JOB, FILES_IN_A_JOB, tasksOfGroup } from "../groups/tasks-of-group.ts";
import type { Attachment, Secret } from "../records/attachment.ts";
import type { Defaults, PlannedGroup } from "../records/batch.ts";
import type { Group, GroupRequest } from "../records/group.ts";
import { OwnerKeys } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { EarlyParses } from "./early-parses.ts";

/** A group ends at the next new file once it has this much, and in any case at twice as much. */
const GROUP_REQUESTS = 320;
const GROUP_CHARACTERS = 500_000;

export interface UsedAttachment {
  attachment: Attachment;
  secret?: Secret;
}

/** Cuts a new batch's requests into groups, and has each group's files parsed while the rest arrives. */
export class GroupWriter {
  readonly planned: PlannedGroup[] = [];
  readonly early: EarlyParses;
  #hasStartedJobs = false;
  readonly #context: Context;
  readonly #owner: Owner;
  readonly #keys: OwnerKeys;
  readonly #defaults: Defaults;
  readonly #mayStartJobs: boolean;
  readonly #groupOf = new Map<string, number>();
  readonly #kept: Task[] = [];
  #group!: Group;
  #secrets!: Record<string, Secret>;
  #bytes = 0;
  #characters = 0;
  #synced: Promise<unknown> = Promise.resolve();

  constructor(context: Context, owner: Owner, defaults: Defaults, mayStartJobs: boolean) {
    this.#context = context;
    this.#owner = owner;
    this.#keys = new OwnerKeys(owner);
    this.#defaults = defaults;
    this.#mayStartJobs = mayStartJobs;
    this.early = new EarlyParses(context, owner, defaults);
    if (!mayStartJobs) void this.early.stop();
    this.#beginGroup();
  }

  get hasStartedJobs(): boolean {
    return this.#hasStartedJobs || this.early.hasJobs;
  }

  get attachments(): number {
    return this.#groupOf.size;
  }

  groupOf(attachment: string): number | undefined {
    return this.#groupOf.get(attachment);
  }

  /** The attachments' bytes, or their Documents if they have an outcome, are in the store already. */
  async add(request: GroupRequest, used: UsedAttachment[]): Promise<void> {
    await this.addFiles(used);
    this.#group.requests.push(request);
    this.#characters += JSON.stringify(request).length;
  }

  /** The same for files that no request names. */
  async addFiles(used: UsedAttachment[]): Promise<void> {
    await this.early.stop();
    const bringsFile = used.some(({ attachment }) => !this.#groupOf.has(attachment.id));
    if (this.#isFull(bringsFile)) await this.#writeGroup();
    const number = this.planned.length;
    for (const { attachment, secret } of used) {
      const { id, content, hasSecret } = attachment;
      const holder = this.#groupOf.get(id);
      if (holder !== undefined) {
        if (holder < number) this.#group.lenders[id] = holder;
        continue;
      }
      this.#groupOf.set(id, number);
      this.#group.attachments.push(attachment);
      this.#bytes += content?.bytes ?? 0;
      if (hasSecret && secret) this.#secrets[id] = secret;
    }
  }

  /** Resolves when all that was added would survive a power cut. */
  async finish(): Promise<void> {
    const { requests, attachments } = this.#group;
    if (requests.length + attachments.length > 0) await this.#writeGroup({ isLast: true });
    await this.#synced;
  }

  /** The jobs that had to wait until the batch was accepted. */
  async remainingTasks(): Promise<Task[]> {
    // A job erases no input before then, so one has to come back to each group that was settled.
    const names = this.#hasStartedJobs
      ? await this.#context.store.list(this.#keys.subfolder("settled"))
      : [];
    const settled = new Set(names.map((name) => Number.parseInt(name, 10)));
    return [...this.#kept, ...[...settled].map((group): Task => ({ kind: "settle", group }))];
  }

  #isFull(bringsFile: boolean): boolean {
    const { requests, attachments } = this.#group;
    const fill = Math.max(requests.length / GROUP_REQUESTS, this.#characters / GROUP_CHARACTERS);
    if (!bringsFile) return fill >= 2;
    return fill >= 1 || attachments.length >= FILES_IN_A_JOB || this.#bytes >= BYTES_IN_A_JOB;
  }

  #beginGroup(): void {
    this.#group = { defaults: this.#defaults, attachments: [], lenders: {}, requests: [] };
    this.#secrets = {};
    this.#bytes = 0;
    this.#characters = 0;
  }

  async #writeGroup({ isLast = false } = {}): Promise<void> {
    const { records, store } = this.#context;
    const keys = this.#keys;
    const group = this.#group;
    const number = this.planned.length;
    const early = await this.early.stop();
    for (const attachment of group.attachments)
      if (attachment.content && early.has(attachment.content.sha256)) attachment.isEarly = true;
    const written: string[] = [keys.group(number)];
    await records.write(keys.group(number), group);
    if (Object.keys(this.#secrets).length > 0) {
      await records.write(keys.secrets(number), this.#secrets);
      written.push(keys.secrets(number));
    }
    for (const { id, content, outcome } of group.attachments) {
      if (content && !outcome) written.push(keys.bytes(id));
      else if (outcome && !outcome.error) written.push(keys.document(id));
    }
    // The disk works while the next group arrives. `finish` hears of a failure.
    this.#synced = this.#synced.then(() => store.sync(written));
    this.#synced.catch(() => {});
    planGroup(this.planned, group);
    this.#beginGroup();
    await this.#startOrKeep(number, group, isLast);
  }

  /** No URL is fetched for a batch that may yet be refused, and later requests may choose more pages. */
  async #startOrKeep(number: number, group: Group, isLast: boolean): Promise<void> {
    const tasks = tasksOfGroup(number, group);
    const mayStart = this.#mayStartJobs && !isLast && !group.attachments.some(({ pages }) => pages);
    const parses = mayStart ? tasks.filter(({ kind }) => kind === "parse") : [];
    this.#hasStartedJobs ||= parses.length > 0;
    this.#kept.push(...tasks.filter((task) => !parses.includes(task)));
    await addTasks(this.#context, this.#owner, parses).catch(() => this.#kept.push(...parses));
  }
}
