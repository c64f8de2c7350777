import { readRequest } from "@attache/converter";
import { filenameOfUrl } from "@attache/fetcher";
import { AttacheError } from "@attache/protocol";
import type { Context } from "../context.ts";
import { OpenGroup } from "../groups/open-group.ts";
import { readPlan } from "../groups/read-plan.ts";
import { type Secret, uploadNameOf } from "../records/attachment.ts";
import type { Defaults } from "../records/batch.ts";
import { attachmentsOf, type GroupRequest } from "../records/group.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { required } from "../records/records.ts";
import { upgradeBatch } from "../upgrade/upgrade-batch.ts";
import { createBatch } from "./create-batch.ts";
import { exportRequestOf } from "./export-requests.ts";
import type { FoundBatch } from "./find-batch.ts";
import type { UsedAttachment } from "./group-writer.ts";
import { readAsked, storesQuestions } from "./read-asked.ts";
import { readEnd } from "./read-progress.ts";
import { countResultGroups, readEntries } from "./read-results.ts";
import { LISTED_FILES, listedName } from "./submission.ts";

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

/** Each request that failed, with the group that holds each of its attachments. */
async function* listFailures(
  context: Context,
  source: FoundBatch,
): AsyncGenerator<{ request: GroupRequest; holderOf(id: string): number }> {
  const asked = storesQuestions(source) ? await readAsked(context, source) : undefined;
  const groupOf = new Map(
    asked?.files.flatMap((file) => ("group" in file ? [[file.attachment, file.group]] : [])),
  );
  for (let number = 0; number < countResultGroups(source); number++) {
    const failed = (await readEntries(context, source, number)).filter(
      ({ summary }) => !summary.success,
    );
    const group =
      asked || failed.length === 0
        ? undefined
        : await OpenGroup.open(context, source.owner, number);
    const holderOf = (id: string) => groupOf.get(id) ?? group?.record.lenders[id] ?? number;
    for (const {
      summary: { index },
    } of failed) {
      const request = asked ? exportRequestOf(asked, number, index) : group?.record.requests[index];
      yield { request: required(request), holderOf };
    }
  }
}

function namesOf(request: GroupRequest, defaults: Defaults, used: UsedAttachment[]): string[] {
  if ("error" in request) return [];
  return readRequest(request.body, defaults).files.flatMap(({ file }, at) => {
    const { attachment, secret } = required(used[at]);
    const ofUrl = secret?.url ? filenameOfUrl(secret.url) : attachment.outcome?.filename;
    return listedName(file.filename ?? ofUrl ?? uploadNameOf(file.file_url) ?? "") || [];
  });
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
  const { id: retryOf, defaults, name, metadata } = record;
  return createBatch(context, owner.tenant, { defaults }, async (newBatch) => {
    const copied = new Map<string, UsedAttachment>();
    const firstFiles = new Set<string>();
    let holder: SourceGroup | undefined;
    async function carryOver(id: string, group: number): Promise<UsedAttachment> {
      if (holder?.group.number !== group) holder = await readGroup(context, source, group);
      const used = await copyAttachment(context, holder, id, newBatch.keys);
      const change = amended[id];
      if (change) Object.assign(used.attachment, { pages: change.pages, cache: change.cache });
      copied.set(id, used);
      return used;
    }
    for await (const { request, holderOf } of listFailures(context, source)) {
      const used: UsedAttachment[] = [];
      for (const id of attachmentsOf(request))
        used.push(copied.get(id) ?? (await carryOver(id, holderOf(id))));
      await newBatch.groups.add(request, used);
      if (firstFiles.size < LISTED_FILES)
        for (const each of namesOf(request, defaults, used)) firstFiles.add(each);
    }
    return {
      name,
      retryOf,
      firstFiles: [...firstFiles].slice(0, LISTED_FILES),
      metadata,
      warnings: [],
      amended: [],
      webhook: await records.read(keys.webhook),
    };
  });
}
