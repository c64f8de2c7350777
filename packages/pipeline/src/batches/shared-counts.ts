import type { Context } from "../context.ts";
import type { GroupCounts } from "../groups/journal.ts";
import type { Counts } from "../queue/job-queue.ts";
import type { Owner } from "../records/owner.ts";

/*
 * The queue keeps each group's counts and their sum, so that progress reads nothing from the store.
 * The part `whole` says that no group is missing from the sum: it goes when the queue is emptied.
 */

const GROUPS_AT_ONCE = 500;

function ifWhole(sum: Counts | undefined): GroupCounts | undefined {
  return sum?.whole ? (sum as GroupCounts) : undefined;
}

/** Tells the queue of all a batch's groups. */
export async function announceCounts(
  { queue }: Context,
  owner: Owner,
  groups: GroupCounts[],
): Promise<void> {
  const parts = [...groups.entries()];
  for (let start = 0; start < parts.length; start += GROUPS_AT_ONCE) {
    await queue.setCounts(owner, Object.fromEntries(parts.slice(start, start + GROUPS_AT_ONCE)));
  }
  await queue.setCounts(owner, { whole: { version: 0, whole: 1 } });
}

/** Gives the batch's new sum, if the queue knows it. */
export async function reportCounts(
  { queue }: Context,
  owner: Owner,
  group: number,
  counts: GroupCounts,
): Promise<GroupCounts | undefined> {
  return ifWhole(await queue.setCounts(owner, { [group]: counts }));
}

export async function sumOfGroups(
  { queue }: Context,
  owner: Owner,
): Promise<GroupCounts | undefined> {
  return ifWhole(await queue.sumOfCounts(owner));
}
