/** Does the work for all items at once. It fails only when none of it is still running. */
export async function forAll<Item>(
  items: Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  for (const result of await Promise.allSettled(items.map(work))) {
    if (result.status === "rejected") throw result.reason;
  }
}
