const ENTRY_BYTES = 128;
const HEADER_TABLE_SECTORS = 109;
/** Where the header holds the number of table sectors, and the first sector of two chains. */
const HEADER = { tableSectors: 44, directory: 48, smallTable: 60 } as const;
/** Where an entry names its neighbours and its child. */
const ENTRY_LINKS = [68, 72, 76];
const LAST_REAL_ID = 0xfffffffa;

/**
 * The names directly under a compound file's root ([MS-CFB]). Deeper ones belong to embedded
 * objects. It touches only the directory, and throws a RangeError where that is broken.
 */
export function listRootStreams(bytes: Buffer): string[] {
  const { sectorBytes, offsetsFrom } = sectorsOf(bytes);
  const sectors = offsetsFrom(HEADER.directory);
  const entriesPerSector = sectorBytes / ENTRY_BYTES;
  const offsetOf = (id: number): number =>
    (sectors[Math.floor(id / entriesPerSector)] ?? bytes.length) +
    (id % entriesPerSector) * ENTRY_BYTES;

  const names: string[] = [];
  // A set is visited as it grows, and takes each entry once even where the tree has a cycle.
  const ids = new Set([bytes.readUInt32LE(offsetOf(0) + 76)]);
  for (const id of ids) {
    if (id > LAST_REAL_ID) continue;
    const entry = offsetOf(id);
    ids.add(bytes.readUInt32LE(entry + 68)).add(bytes.readUInt32LE(entry + 72));
    names.push(bytes.toString("utf16le", entry, entry + 64).split("\0", 1)[0] ?? "");
  }
  return names;
}

/** Whether links between sectors or entries run in a circle, which some libraries follow for ever. */
export function hasCycle(bytes: Buffer): boolean {
  const { sectorBytes, nextOf, offsetsFrom } = sectorsOf(bytes);
  const within = (field: number, step: number): number[] =>
    offsetsFrom(field).flatMap((start) =>
      Array.from({ length: sectorBytes / step }, (_, index) => start + index * step),
    );
  const idAt = (offset: number): number => bytes.readUInt32LE(offset);
  const listed = (idAt(HEADER.tableSectors) * sectorBytes) / 4;
  const length = Math.min(listed, Math.ceil(bytes.length / sectorBytes) - 1);
  const links = within(HEADER.directory, ENTRY_BYTES)
    .filter((entry) => bytes[entry + 66] !== 0)
    .flatMap((entry) => ENTRY_LINKS.map((link) => idAt(entry + link)))
    .filter((id) => id <= LAST_REAL_ID);
  return (
    // In a tree, one link leads to each entry, and none to the root.
    new Set([0, ...links]).size <= links.length ||
    hasEndlessChain(Array.from({ length }, (_, sector) => nextOf(sector))) ||
    hasEndlessChain(within(HEADER.smallTable, 4).map(idAt))
  );
}

function hasEndlessChain(table: number[]): boolean {
  const reachedFrom = new Map<number, number>();
  return table.some((_, start) => {
    let id = start;
    for (; id < table.length && !reachedFrom.has(id); id = table[id] ?? Infinity) {
      reachedFrom.set(id, start);
    }
    return reachedFrom.get(id) === start;
  });
}

function sectorsOf(bytes: Buffer) {
  const sectorBytes = bytes.readUInt16LE(30) === 12 ? 4096 : 512;
  const idsPerSector = sectorBytes / 4;
  const idAt = (sector: number, index: number): number =>
    bytes.readUInt32LE((sector + 1) * sectorBytes + index * 4);

  const tableSector = (position: number): number => {
    if (position < HEADER_TABLE_SECTORS) return bytes.readUInt32LE(76 + position * 4);
    // The list goes on in a chain of sectors, each ending with the id of the next.
    const link = idsPerSector - 1;
    let sector = bytes.readUInt32LE(68);
    let index = position - HEADER_TABLE_SECTORS;
    for (; index >= link; index -= link) sector = idAt(sector, link);
    return idAt(sector, index);
  };

  const nextOf = (sector: number): number =>
    idAt(tableSector(Math.floor(sector / idsPerSector)), sector % idsPerSector);

  const offsetsFrom = (field: number): number[] => {
    const chain = new Set([bytes.readUInt32LE(field)]);
    for (const sector of chain) if (sector <= LAST_REAL_ID) chain.add(nextOf(sector));
    return [...chain].flatMap((id) => (id <= LAST_REAL_ID ? (id + 1) * sectorBytes : []));
  };
  return { sectorBytes, nextOf, offsetsFrom };
}
