import type { Context } from "../context.ts";
import type { Attachment } from "../records/attachment.ts";
import { mapStored } from "../records/map-stored.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import type { OpenGroup } from "./open-group.ts";

/** Jobs may do this at once. The last to write has read every outcome, or writes again. */
async function eraseSecrets({ records, store }: Context, group: OpenGroup): Promise<void> {
  const { journal } = group;
  const key = group.keys.secrets(group.number);
  for (let seen = -1; seen < journal.length; await journal.refresh()) {
    seen = journal.length;
    const secrets = Object.entries((await records.read(key).catch(undefinedIfDamaged)) ?? {});
    const kept = secrets.filter(
      ([id]) => !journal.outcomes.has(id) || journal.outcomes.get(id)?.error,
    );
    if (kept.length === 0) return store.remove(key);
    if (kept.length === secrets.length) return;
    await records.write(key, Object.fromEntries(kept), { synced: true });
  }
}

/** Erases what only a retry would need, of those attachments that have succeeded. */
export async function eraseInputs(
  context: Context,
  group: OpenGroup,
  attachments: Attachment[],
): Promise<void> {
  const { store } = context;
  const { keys, journal } = group;
  const succeeded = attachments.filter(({ id }) => {
    const outcome = journal.outcomes.get(id);
    return outcome && !outcome.error;
  });
  if (succeeded.some(({ hasSecret }) => hasSecret)) await eraseSecrets(context, group);
  await mapStored(succeeded, async ({ id }) => {
    if (journal.outcomes.get(id)?.hadScanSources) await store.removeFolder(keys.scanSources(id));
    await store.remove(keys.bytes(id));
  });
}
