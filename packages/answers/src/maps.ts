/** Makes something about an object when it is first asked for, and keeps it as long as that. */
export function once<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new WeakMap<Key, Made>();
  return (key) => entryOf(made, key, make);
}

/** A map's entry, which is made and added if it is missing. */
export function entryOf<Key, Made>(
  map: Pick<Map<Key, Made>, "has" | "get"> & { set(key: Key, made: Made): unknown },
  key: Key,
  make: (key: Key) => NoInfer<Made>,
): Made {
  if (!map.has(key)) map.set(key, make(key));
  return map.get(key) as Made;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) entryOf(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** Adds a member to a set, and says whether it was missing. */
export const isNew = <Member>(seen: Set<Member>, member: Member): boolean =>
  seen.size < seen.add(member).size;
