import type { Context } from "../context.ts";
import { planGroup } from "../groups/read-plan.ts";
import type { BatchRecord, PlannedGroup } from "../records/batch.ts";
import { attachmentsOf, type Group, type GroupRequest, lostRequests } from "../records/group.ts";
import { OwnerKeys } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import type { Owner } from "../records/owner.ts";
import { required, undefinedIfDamaged } from "../records/records.ts";
import { CHUNK_REQUESTS, FIRST_FOLDERS, type FirstPlan, firstKeys } from "./first-format.ts";
import { upgradeAttachment } from "./upgrade-attachment.ts";

/** Each chunk's requests in turn. Those of a damaged chunk fail, and are as many as are missing. */
async function* readChunks(
  { records }: Context,
  keys: OwnerKeys,
  record: BatchRecord,
): AsyncGenerator<[number, GroupRequest[]]> {
  const numbers = Array.from({ length: record.chunks }, (_, number) => number);
  const read = (number: number) =>
    records.read(firstKeys(keys).manifest(number)).catch(undefinedIfDamaged);
  let missing: number | undefined;
  for (const number of numbers) {
    const requests = await read(number);
    if (requests) {
      yield [number, requests];
      continue;
    }
    const lengths = () => mapStored(numbers, async (each) => (await read(each))?.length ?? 0);
    missing ??= (await lengths()).reduce((rest, length) => rest - length, record.requests);
    const length = Math.min(missing, CHUNK_REQUESTS);
    missing -= length;
    yield [number, lostRequests(number, length)];
  }
}

async function writeGroups(
  context: Context,
  owner: Owner,
  record: BatchRecord,
  plan: FirstPlan,
): Promise<PlannedGroup[]> {
  const { records } = context;
  const keys = new OwnerKeys(owner);
  const planned: PlannedGroup[] = [];
  const holders = new Map<string, number>();
  for await (const [number, requests] of readChunks(context, keys, record)) {
    const ids = [...new Set(requests.flatMap(attachmentsOf))];
    const lenders = ids.flatMap((id) => (holders.has(id) ? [[id, holders.get(id)]] : []));
    const own = await mapStored(
      ids.filter((id) => !holders.has(id)),
      (id) => upgradeAttachment(context, owner, required(plan[id])),
    );
    for (const { attachment } of own) holders.set(attachment.id, number);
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
  const readPlan = async () => required(await records.readSealed(keys.plan));
  const plan = await readPlan();
  if (plan.version === 1) {
    const groups = await writeGroups(context, owner, record, plan.data as FirstPlan);
    // A process that finished first has removed records, so this one's plan may be wrong.
    if ((await readPlan()).version !== 1) return;
    if (!(await store.stat(keys.cancelled))) await store.put(keys.wanted, "", { synced: true });
    await records.write(keys.plan, { groups, amended: {} }, { synced: true });
    log.info({ batch_id: owner.id }, "batch upgraded");
  }
  await removeFirstRecords(context, keys);
}
