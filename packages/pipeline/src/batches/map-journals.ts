import type { Context } from "../context.ts";
import { Journal } from "../groups/journal.ts";
import { mapStored } from "../records/map-stored.ts";
import type { FoundBatch } from "./find-batch.ts";

/** What `read` makes of each group's journal, in order. By default, it reads all the groups. */
export async function mapJournals<Result>(
  { store, records }: Context,
  { keys, record }: FoundBatch,
  read: (journal: Journal, group: number) => Result | Promise<Result>,
  groups = [...Array(record.chunks).keys()],
): Promise<Result[]> {
  // One listing spares a look for each group that has not begun.
  const names = groups.length > 1 ? await store.list(keys.subfolder("settled")) : undefined;
  const begun = new Set(names?.map((name) => Number.parseInt(name, 10)) ?? groups);
  return mapStored(groups, async (group) => {
    const journal = new Journal(records, keys, group);
    return read(begun.has(group) ? await journal.refresh() : journal, group);
  });
}
