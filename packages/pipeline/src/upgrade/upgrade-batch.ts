import type { Context } from "../context.ts";
import { planGroup } from "../groups/read-plan.ts";
import { hostOf } from "../intake/intake.ts";
import type { Attachment, Secret } from "../records/attachment.ts";
import type { BatchRecord, PlannedGroup } from "../records/batch.ts";
import type { Group } from "../records/group.ts";
import { OwnerKeys } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import type { Owner } from "../records/owner.ts";
import { type RecordKey, required, undefinedIfDamaged } from "../records/records.ts";
import { FIRST_FOLDERS, type FirstPlan, firstKeys } from "./first-format.ts";

/** Format 1 did not sync its writes, so a power cut may have emptied any record. */
async function upgradeAttachment(
  { records, store }: Context,
  keys: OwnerKeys,
  { chunks: _chunks, ...attachment }: FirstPlan[string],
): Promise<{ attachment: Attachment; secret?: Secret }> {
  const { id, origin, hasSecret } = attachment;
  const first = firstKeys(keys);
  const read = <Data>(key: RecordKey<Data>) => records.read(key).catch(undefinedIfDamaged);
  const outcome = await read(first.outcome(id));
  if (outcome && !outcome.error) return { attachment: { ...attachment, outcome } };
  const secret = hasSecret ? await read(first.secret(id)) : undefined;
  const download = origin === "url" ? await read(first.download(id)) : undefined;
  // Work that was under way is done again, by today's parser.
  await store.remove(keys.document(id));
  await store.remove(keys.draft(id));
  await store.removeFolder(keys.scans(id));
  const host = secret?.url && hostOf(secret.url);
  return { attachment: { ...attachment, host, outcome, download }, secret };
}

async function writeGroups(
  context: Context,
  keys: OwnerKeys,
  record: BatchRecord,
  plan: FirstPlan,
): Promise<PlannedGroup[]> {
  const { records } = context;
  const planned: PlannedGroup[] = [];
  for (let number = 0; number < record.chunks; number++) {
    const requests = required(await records.read(firstKeys(keys).manifest(number)));
    const ids = new Set(
      requests.flatMap((request) => ("error" in request ? [] : request.attachments)),
    );
    const used = [...ids].map((id) => required(plan[id]));
    const own = await mapStored(
      used.filter(({ chunks }) => chunks[0] === number),
      (attachment) => upgradeAttachment(context, keys, attachment),
    );
    const lenders = used.flatMap(({ id, chunks: [lender = number] }) =>
      lender < number ? [[id, lender]] : [],
    );
    const secrets = own.flatMap(({ attachment, secret }) =>
      secret ? [[attachment.id, secret]] : [],
    );
    const group: Group = {
      defaults: record.defaults,
      attachments: own.map(({ attachment }) => attachment),
      lenders: Object.fromEntries(lenders),
      requests,
    };
    if (secrets.length > 0)
      await records.create(keys.secrets(number), Object.fromEntries(secrets), { synced: true });
    await records.create(keys.group(number), group, { synced: true });
    planGroup(planned, group);
  }
  return planned;
}

async function removeFirstRecords({ store }: Context, keys: OwnerKeys): Promise<void> {
  const secrets = `${keys.folder}/secrets`;
  const ofAttachments = (await store.list(secrets)).filter((name) => name.startsWith("a"));
  await mapStored(ofAttachments, (name) => store.remove(`${secrets}/${name}`));
  for (const folder of FIRST_FOLDERS) await store.removeFolder(`${keys.folder}/${folder}`);
}

/**
 * Gives a batch of format 1 the records that jobs, a cancel and a retry need; reading one needs
 * none. The new plan is written last, so this can be repeated after an interruption.
 */
export async function upgradeBatch(
  context: Context,
  owner: Owner,
  record: BatchRecord,
): Promise<void> {
  if (record.version !== undefined) return;
  const { records, store, log } = context;
  const keys = new OwnerKeys(owner);
  const plan = required(await records.readSealed(keys.plan));
  if (plan.version === 1) {
    const groups = await writeGroups(context, keys, record, plan.data as FirstPlan);
    if (!(await store.stat(keys.cancelled))) await store.put(keys.wanted, "", { synced: true });
    await records.write(keys.plan, { groups, amended: {} }, { synced: true });
    log.info({ batch_id: owner.id }, "batch upgraded");
  }
  await removeFirstRecords(context, keys);
}
