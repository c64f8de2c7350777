/** Maps in order, with at most `ahead` results made and not yet taken. */
export async function* readAhead<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  ahead: number,
  read: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const begun: Promise<Result>[] = [];
  for await (const item of items) {
    const result = read(item);
    // A failure is thrown in its turn, or not at all if the reader has left by then.
    result.catch(() => {});
    if (begun.push(result) >= ahead) yield await (begun.shift() as Promise<Result>);
  }
  for (let next = begun.shift(); next; next = begun.shift()) yield await next;
}
