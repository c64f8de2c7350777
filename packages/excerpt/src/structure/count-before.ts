/** How many items come before the first that fails `isBefore`, found by halving. */
export function countBefore<Item>(
  items: ArrayLike<Item>,
  isBefore: (item: Item) => boolean,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
