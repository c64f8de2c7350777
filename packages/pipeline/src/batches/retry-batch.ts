import { AttacheError } from "@attache/protocol";
import type { Context } from "../context.ts";
import { OpenGroup } from "../groups/open-group.ts";
import { readPlan } from "../groups/read-plan.ts";
import type { Secret } from "../records/attachment.ts";
import { attachmentsOf } from "../records/group.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { required } from "../records/records.ts";
import { upgradeBatch } from "../upgrade/upgrade-batch.ts";
import { createBatch } from "./create-batch.ts";
import type { FoundBatch } from "./find-batch.ts";
import type { UsedAttachment } from "./group-writer.ts";
import { mapJournals, readEnd } from "./read-progress.ts";

interface SourceGroup {
  group: OpenGroup;
  secrets: Record<string, Secret>;
}

async function readGroup(
  context: Context,
  { owner, keys }: FoundBatch,
  number: number,
): Promise<SourceGroup> {
  const group = await OpenGroup.open(context, owner, number);
  return { group, secrets: (await context.records.read(keys.secrets(number))) ?? {} };
}

/** One that succeeded brings its text; any other its inputs, so that a URL is fetched afresh. */
async function copyAttachment(
  { store }: Context,
  { group, secrets }: SourceGroup,
  id: string,
  to: OwnerKeys,
): Promise<UsedAttachment> {
  const from = group.keys;
  const attachment = {
    ...required(group.record.attachments.find((each) => each.id === id)),
    download: undefined,
    isEarly: undefined,
  };
  // A batch that ended before it was upgraded has its outcomes in the group alone.
  const outcome = group.journal.outcomes.get(id) ?? attachment.outcome;
  const wasRefused = attachment.origin === "bytes" && !attachment.content;
  if (wasRefused) return { attachment: { ...attachment, outcome } };
  if (outcome && !outcome.error) {
    await store.copy(from.document(id), to.document(id));
    return { attachment: { ...attachment, outcome, hasSecret: false } };
  }
  if (attachment.origin === "bytes") await store.copy(from.bytes(id), to.bytes(id));
  return { attachment: { ...attachment, outcome: undefined }, secret: secrets[id] };
}

/** A new batch of the requests that failed or were cancelled. */
export async function retryBatch(context: Context, source: FoundBatch): Promise<FoundBatch> {
  const { records } = context;
  const { owner, keys, record } = source;
  const end = await readEnd(context, source);
  if (!end) {
    throw new AttacheError("conflict", "The batch is still processing. Wait, or cancel it first.");
  }
  if (end.requests.failed === 0) {
    throw new AttacheError("conflict", "No request of this batch failed, so none can be retried.");
  }
  await upgradeBatch(context, owner, record);
  const { amended } = required(await readPlan(context, keys));
  const { defaults, name, firstFiles, metadata } = record;
  const hasFailures = await mapJournals(
    context,
    source,
    (journal) => journal.counts().succeeded < journal.requests.size,
  );
  return createBatch(context, owner.tenant, { defaults }, async (draft) => {
    const copied = new Map<string, UsedAttachment>();
    async function carryOver(borrower: SourceGroup, id: string): Promise<UsedAttachment> {
      const lender = borrower.group.record.lenders[id];
      const holder = lender === undefined ? borrower : await readGroup(context, source, lender);
      const used = await copyAttachment(context, holder, id, draft.keys);
      const change = amended[id];
      if (change) Object.assign(used.attachment, { pages: change.pages, cache: change.cache });
      copied.set(id, used);
      return used;
    }
    for (const [number, hasFailure] of hasFailures.entries()) {
      if (!hasFailure) continue;
      const from = await readGroup(context, source, number);
      for (const [index, request] of from.group.record.requests.entries()) {
        if (from.group.journal.requests.get(index)?.summary.success) continue;
        const used: UsedAttachment[] = [];
        for (const id of attachmentsOf(request))
          used.push(copied.get(id) ?? (await carryOver(from, id)));
        await draft.groups.add(request, used);
      }
    }
    return {
      name,
      firstFiles,
      metadata,
      warnings: [],
      amended: [],
      webhook: await records.read(keys.webhook),
    };
  });
}
