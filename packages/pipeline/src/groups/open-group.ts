import { randomUUID } from "node:crypto";
import type { ErrorInfo } from "@attache/protocol";
import type { Context } from "../context.ts";
import { createPacer } from "../pacer.ts";
import type { Download, Outcome } from "../records/attachment.ts";
import {
  attachmentsOf,
  type Group,
  type GroupRequest,
  lostRequests,
  type Settlement,
} from "../records/group.ts";
import { OwnerKeys } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import type { Owner } from "../records/owner.ts";
import { DamagedRecord, required, undefinedIfDamaged } from "../records/records.ts";
import type { StoredDocument } from "../records/stored-document.ts";
import { Journal } from "./journal.ts";
import { readPlan } from "./read-plan.ts";
import { type SettledRequest, settleRequest } from "./settle-request.ts";
import { type GroupPlace, storeSettlement } from "./store-settlement.ts";

/** An attachment that has ended. With its Document at hand, settling reads nothing. */
interface Ending {
  outcome: Outcome;
  document?: StoredDocument;
}

type Endings = Map<string, Ending>;

/** Takes the place of a group that the store has lost, so that its batch still ends. */
async function standIn(context: Context, keys: OwnerKeys, number: number): Promise<Group> {
  const length = (await readPlan(context, keys))?.groups[number]?.requests ?? 0;
  return { defaults: {}, attachments: [], lenders: {}, requests: lostRequests(number, length) };
}

/** A group as one job holds it: it gathers what the job has done, and writes that as one record. */
export class OpenGroup implements GroupPlace {
  readonly owner: Owner;
  readonly number: number;
  readonly record: Group;
  readonly mayBeLost: boolean;
  readonly journal: Journal;
  readonly keys: OwnerKeys;
  readonly #context: Context;
  readonly #endings: Endings = new Map();
  readonly #downloads = new Map<string, Download>();
  /** Results made for a settlement whose number another job took. They hold while their inputs do. */
  readonly #assembled = new Map<number, SettledRequest>();

  /** A missing record fails as `not_found`, unless it `mayBeLost`. */
  static async open(context: Context, owner: Owner, number: number, { mayBeLost = false } = {}) {
    const keys = new OwnerKeys(owner);
    const [stored, journal] = await Promise.all([
      context.records
        .read(keys.group(number))
        .then((group) => (mayBeLost ? group : required(group)), undefinedIfDamaged),
      new Journal(context.records, keys, number).refresh(),
    ]);
    const record = stored ?? (await standIn(context, keys, number));
    return new OpenGroup(context, { owner, number, record, mayBeLost }, journal);
  }

  private constructor(context: Context, place: GroupPlace, journal: Journal) {
    this.#context = context;
    this.owner = place.owner;
    this.number = place.number;
    this.record = place.record;
    this.mayBeLost = place.mayBeLost;
    this.keys = new OwnerKeys(place.owner);
    this.journal = journal;
    for (const { id, outcome } of this.record.attachments) if (outcome) this.end(id, outcome);
  }

  hasEnded(id: string): boolean {
    return this.journal.outcomes.has(id) || this.#endings.has(id);
  }

  end(id: string, outcome: Outcome, document?: StoredDocument): void {
    if (!this.hasEnded(id)) this.#endings.set(id, { outcome, document });
  }

  downloaded(id: string, download: Download): void {
    this.#downloads.set(id, download);
  }

  /** Writes what has been gathered, with the results of the requests that it completes. */
  async settle(): Promise<void> {
    await this.#appendAll((endings) => this.#settleReady(endings));
  }

  /** Ends everything that is open with this error. */
  async abandon(error: ErrorInfo): Promise<void> {
    for (const { id } of this.record.attachments) this.end(id, { error });
    await this.#appendAll(async () =>
      this.#openRequests().map(([index, request]) => ({
        index,
        result: "error" in request ? request : { customId: request.customId, error },
      })),
    );
  }

  #openRequests(): [number, GroupRequest][] {
    return [...this.record.requests.entries()].filter(([at]) => !this.journal.requests.has(at));
  }

  /** It looks again after each write: an earlier group may have ended a shared file meanwhile. */
  async #appendAll(settleWith: (endings: Endings) => Promise<SettledRequest[]>): Promise<void> {
    const { journal } = this;
    while (!journal.isClosed) {
      const sequence = journal.length;
      for (const id of journal.downloads.keys()) this.#downloads.delete(id);
      for (const id of journal.outcomes.keys())
        if (this.#endings.delete(id)) this.#assembled.clear();
      const endings = new Map(this.#endings);
      const settled = await settleWith(endings);
      // A refresh in the meantime may have ended the same things.
      if (journal.length !== sequence) continue;
      const settlement = this.#settlementOf(endings, settled);
      const isEmpty = endings.size + settled.length + this.#downloads.size === 0;
      if (isEmpty && settlement.closes === undefined) return;
      const results = settled.map(({ result }) => result);
      if (await storeSettlement(this.#context, this, sequence, settlement, results))
        journal.add(sequence, settlement);
      else await journal.refresh();
    }
  }

  #settlementOf(endings: Endings, settled: SettledRequest[]): Settlement {
    const { record, journal } = this;
    const isLast =
      journal.requests.size + settled.length >= record.requests.length &&
      record.attachments.every(({ id }) => journal.outcomes.has(id) || endings.has(id));
    const ended = journal.outcomes.size + endings.size + journal.requests.size + settled.length;
    return {
      downloads: Object.fromEntries(this.#downloads),
      outcomes: Object.fromEntries([...endings].map(([id, { outcome }]) => [id, outcome])),
      requests: settled.map(({ index, result, success }) => ({
        index,
        customId: result.customId,
        success,
      })),
      results: settled.length > 0 ? randomUUID() : "",
      closes: isLast ? ended : undefined,
    };
  }

  async #settleReady(endings: Endings): Promise<SettledRequest[]> {
    const { record, keys } = this;
    const known: Endings = new Map(endings);
    for (const [id, outcome] of this.journal.outcomes) known.set(id, { outcome });
    const candidates = this.#openRequests().filter(([, request]) =>
      attachmentsOf(request).every((id) => known.has(id) || id in record.lenders),
    );
    await this.#addBorrowed(
      known,
      new Set(candidates.flatMap(([, request]) => attachmentsOf(request))),
    );
    const settled: SettledRequest[] = [];
    const pace = createPacer();
    for (const [index, request] of candidates) {
      if (!attachmentsOf(request).every((id) => known.has(id))) continue;
      const attachments = attachmentsOf(request).map((id) => {
        const { outcome, document } = required(known.get(id));
        return { id, key: keys.document(id), outcome, document: document?.open() };
      });
      const made = this.#assembled.get(index) ?? {
        index,
        ...(await settleRequest(
          this.#context,
          this.owner,
          { request, defaults: record.defaults },
          attachments,
        )),
      };
      this.#assembled.set(index, made);
      settled.push(made);
      await pace();
    }
    return settled;
  }

  /** Adds the outcomes of the files that these requests share with earlier groups, where they have any. */
  async #addBorrowed(known: Endings, needed: Set<string>): Promise<void> {
    const { lenders } = this.record;
    const borrowed = [...needed].filter((id) => id in lenders);
    await mapStored(new Set(borrowed.map((id) => required(lenders[id]))), async (lender) => {
      const ids = borrowed.filter((id) => lenders[id] === lender);
      const journal = new Journal(this.#context.records, this.keys, lender);
      await journal.refresh(({ outcomes }) => ids.every((id) => outcomes.has(id)));
      for (const id of ids) {
        const outcome = journal.outcomes.get(id);
        if (outcome) known.set(id, { outcome });
        else if (journal.isClosed)
          known.set(id, { outcome: { error: new DamagedRecord().toJSON() } });
      }
    });
  }
}
