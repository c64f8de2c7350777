import type { KeptCall, Shelf } from "@attache/answers";
import type { Context } from "../context.ts";
import { mapStored } from "../records/map-stored.ts";
import { undefinedIfDamaged } from "../records/records.ts";

/** A row's shelf is a folder with a record for each paid call, named in their order. */
export async function openShelf({ store, records }: Context, folder: string): Promise<Shelf> {
  const names = await store.list(folder);
  const calls = await mapStored(names, (name) =>
    records.read<KeptCall>(`${folder}/${name}`).catch(undefinedIfDamaged),
  );
  let count = names.length;
  return {
    kept: calls.filter((call) => call !== undefined),
    keep: (call) =>
      records.write(`${folder}/${String(count++).padStart(7, "0")}-${call.key}`, call),
  };
}

export async function copyShelf({ store }: Context, from: string, to: string): Promise<void> {
  for (const name of await store.list(from)) await store.copy(`${from}/${name}`, `${to}/${name}`);
}
