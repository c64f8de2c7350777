import { type RequestDefaults, readRequest } from "@attache/converter";
import {
  AttacheError,
  type AttachmentReport,
  DEFAULT_OPTIONS,
  type Document,
  type FileObject,
  type Options,
  type ParsedFile,
  type Warning,
} from "@attache/protocol";
import type { Context } from "../context.ts";
import { Intake, secretOf } from "../intake/intake.ts";
import { listMentions, type Mention, mentionOfFile } from "../intake/list-mentions.ts";
import { FileTooLarge } from "../intake/store-content.ts";
import { assembleParsed } from "../prepare/assemble-parsed.ts";
import { assembleRequest } from "../prepare/assemble-request.ts";
import { framePrepared } from "../prepare/frame-prepared.ts";
import type { ResolvedAttachment } from "../prepare/resolved-attachment.ts";
import type { Attachment } from "../records/attachment.ts";
import { OwnerKeys } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import { newOwner, type Owner } from "../records/owner.ts";
import { required } from "../records/records.ts";
import { type CallFile, OutcomeWaiter } from "./outcome-waiter.ts";
import { resolveAtOnce } from "./resolve-at-once.ts";
import type { WaitingCalls } from "./waiting-calls.ts";

/** A prepared request, already serialised. */
export interface Prepared {
  /** The JSON of the whole prepared request, and of the provider request alone. */
  json: Buffer[];
  requestJson: Buffer[];
  attachments: AttachmentReport[];
  warnings: Warning[];
  inputTokens: number;
}

export interface ReadFile {
  report: ParsedFile;
  document: Document;
}

/** One synchronous call: its uploads, then one `prepare` or `parse`, then `close`. */
export class Call {
  readonly #context: Context;
  readonly #waitingCalls: WaitingCalls;
  readonly #owner: Owner;
  readonly #keys: OwnerKeys;
  readonly #intake: Intake;
  readonly #signal: AbortSignal | undefined;
  /** Kept, so that a request can be prepared again under another budget. */
  readonly #resolved = new Map<string, ResolvedAttachment>();
  #groups = 0;
  #hasFolder = false;
  #hasUnfinishedJobs = false;

  constructor(context: Context, waitingCalls: WaitingCalls, tenant: string, signal?: AbortSignal) {
    this.#context = context;
    this.#waitingCalls = waitingCalls;
    this.#owner = newOwner("call", tenant);
    this.#keys = new OwnerKeys(this.#owner);
    this.#intake = new Intake(context, this.#keys);
    this.#signal = signal;
  }

  get id(): string {
    return this.#owner.id;
  }

  /** Stores a file that the request names as `cid:NAME`. */
  async addUpload(name: string, stream: AsyncIterable<Buffer>): Promise<void> {
    this.#hasFolder = true;
    await this.#intake.addUpload(name, stream).catch((error) => {
      if (!(error instanceof FileTooLarge)) throw error;
      throw new AttacheError(error.code, `${name}: ${error.message}`);
    });
  }

  async prepare(body: unknown, defaults?: RequestDefaults): Promise<Prepared> {
    const context = this.#context;
    const conversation = readRequest(body, defaults);
    const mentions = listMentions(context, this.#intake.uploads, conversation);
    const attachments = await this.#resolve(mentions, conversation.options.on_error === "fail");
    const { assembled, chunks } = await assembleRequest(context, conversation, attachments);
    assembled.warnings.push(...this.#intake.unusedUploadWarnings());
    const [before, after] = framePrepared(assembled);
    const requestJson = chunks();
    const json = [Buffer.from(before), ...requestJson, Buffer.from(after)];
    return { ...assembled, json, requestJson };
  }

  async parse(file: FileObject, given: Options = {}): Promise<ParsedFile> {
    return (await this.read(file, given)).report;
  }

  /** `parse`, with the whole Document beside its report. */
  async read(file: FileObject, given: Options = {}): Promise<ReadFile> {
    const context = this.#context;
    const options = { ...DEFAULT_OPTIONS, ...given };
    const mention = mentionOfFile(context, this.#intake.uploads, { path: [], file }, options);
    const [attachment] = await this.#resolve([mention], true);
    const resolved = required(attachment);
    const report = await assembleParsed(context, file, resolved, options);
    const document = resolved.document ?? required(await context.texts.document(resolved.key));
    return { report, document };
  }

  /** Frees the call's work and removes its files. What it cannot remove, upkeep does later. */
  async close(): Promise<void> {
    if (!this.#hasFolder) return;
    const { store, queue, log } = this.#context;
    const { id } = this.#owner;
    try {
      if (this.#hasUnfinishedJobs) {
        await store.remove(this.#keys.wanted);
        queue.publish({ owner: id, kind: "stop" });
        // A job that stays is not wanted and ends at once, so the answer need not wait for this.
        queue.drop(this.#owner).catch(() => {});
      }
      await store.removeFolder(this.#keys.folder);
    } catch (error) {
      log.warn({ err: error, call_id: id }, "removing a call's files failed");
    }
  }

  /** One entry for each mention; with `stopAtFailure`, none after the first that failed. */
  async #resolve(mentions: Mention[], stopAtFailure: boolean): Promise<ResolvedAttachment[]> {
    const resolved = this.#resolved;
    const pending = new Map<Attachment, Mention>();
    // All are identified first, since a later mention may choose more pages of the same file.
    const identified = mentions.map((mention) => ({ mention, ...this.#intake.identify(mention) }));
    const ids = identified.map(({ attachment }) => attachment.id);
    for (const { mention, attachment, isNew } of identified) {
      if (!isNew) continue;
      const atOnce = await resolveAtOnce(this.#context, this.#owner, attachment, mention);
      if (atOnce) resolved.set(attachment.id, atOnce);
      else pending.set(attachment, mention);
    }
    if (pending.size > 0) {
      await this.#waitingCalls.admit(this.#owner.tenant, () =>
        this.#resolveByJobs(pending, resolved, stopAtFailure),
      );
    }
    const missingAt = ids.findIndex((id) => !resolved.has(id));
    return ids
      .slice(0, missingAt < 0 ? undefined : missingAt)
      .flatMap((id) => resolved.get(id) ?? []);
  }

  async #resolveByJobs(
    pending: Map<Attachment, Mention>,
    resolved: Map<string, ResolvedAttachment>,
    stopAtFailure: boolean,
  ): Promise<void> {
    const context = this.#context;
    const { store, records, queue } = context;
    const keys = this.#keys;
    await queue.check();
    this.#hasFolder = true;
    // With a group each, the files spread over all workers.
    const files = await mapStored(pending, async ([attachment, mention]): Promise<CallFile> => {
      const group = this.#groups++;
      await Promise.all([
        this.#intake.store(attachment, mention),
        records.write(keys.group(group), {
          defaults: {},
          attachments: [attachment],
          lenders: {},
          requests: [],
        }),
        attachment.hasSecret &&
          records.write(keys.secrets(group), { [attachment.id]: secretOf(mention) }),
      ]);
      return { group, attachment };
    });
    await store.put(keys.wanted, "");
    const waiter = new OutcomeWaiter(context, this.#owner, files, this.#signal);
    try {
      this.#hasUnfinishedJobs = true;
      await waiter.addJobs();
      for (const { id } of pending.keys()) {
        const outcome = await waiter.outcomeOf(id);
        resolved.set(id, { id, outcome, key: this.#keys.document(id) });
        if (outcome.error && stopAtFailure) return;
      }
      this.#hasUnfinishedJobs = false;
    } finally {
      waiter.close();
    }
  }
}
