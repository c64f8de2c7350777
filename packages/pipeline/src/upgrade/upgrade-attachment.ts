import type { Context } from "../context.ts";
import { hostOf } from "../intake/intake.ts";
import type { Attachment, Attempt, Secret } from "../records/attachment.ts";
import { cacheKey, OwnerKeys } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { type RecordKey, undefinedIfDamaged } from "../records/records.ts";
import { cacheEntriesOfAttempt, type FirstAttachment, firstKeys } from "./first-format.ts";

/**
 * Work that was under way is done again, by today's parser. Only records of format 1 go: another
 * process may have upgraded the batch meanwhile, and its jobs write under the same keys.
 */
async function dropUnfinishedWork({ records, store }: Context, owner: Owner, id: string) {
  const keys = new OwnerKeys(owner);
  const read = (key: string) => records.readSealed(key).catch(undefinedIfDamaged);
  const attempt = await read(keys.attempt(id, 1));
  if (attempt?.version !== 1) return;
  if (((await read(keys.draft(id)))?.version ?? 1) === 1) {
    await store.removeFolder(keys.scans(id));
    await store.remove(keys.draft(id));
  }
  for (const entry of cacheEntriesOfAttempt(attempt.data as Attempt)) {
    await store.remove(cacheKey(owner.tenant, entry));
  }
  await store.remove(keys.attempt(id, 1));
}

/** Format 1 did not sync its writes, so a power cut may have emptied any record. */
export async function upgradeAttachment(
  context: Context,
  owner: Owner,
  { chunks: _chunks, ...attachment }: FirstAttachment,
): Promise<{ attachment: Attachment; secret?: Secret }> {
  const { id, origin, hasSecret } = attachment;
  const first = firstKeys(new OwnerKeys(owner));
  const read = <Data>(key: RecordKey<Data>) => context.records.read(key).catch(undefinedIfDamaged);
  const outcome = await read(first.outcome(id));
  if (outcome && !outcome.error) return { attachment: { ...attachment, outcome } };
  const secret = hasSecret ? await read(first.secret(id)) : undefined;
  const download = origin === "url" ? await read(first.download(id)) : undefined;
  if (!outcome) await dropUnfinishedWork(context, owner, id);
  const host = secret?.url && hostOf(secret.url);
  return { attachment: { ...attachment, host, outcome, download }, secret };
}
