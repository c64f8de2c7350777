import { AttacheError } from "@attache/protocol";
import type { BlobStore, WriteOptions } from "@attache/storage";
import { LRUCache } from "lru-cache";

/** Raise it, and migrate in `upgrade/`, when a stored record or a job payload changes shape. */
export const FORMAT_VERSION = 3;

const REMEMBERED_BYTES = 8 * 1024 * 1024;
const REMEMBERED_MS = 30_000;

export interface Sealed {
  version: number;
  data: unknown;
}

export function seal(data: unknown): Sealed {
  return { version: FORMAT_VERSION, data };
}

/** The bytes of a record whose data is JSON already. */
export function sealJson(json: Buffer): Buffer {
  const opening = Buffer.from(`{"version":${FORMAT_VERSION},"data":`);
  return Buffer.concat([opening, json, Buffer.from("}")]);
}

/** A newer format is `unavailable`, so that its job waits for an upgraded process. */
export function unseal<Data>({ version, data }: Sealed): Data {
  if (version <= FORMAT_VERSION) return data as Data;
  throw new AttacheError(
    "unavailable",
    `The data has format version ${version}, and this release reads ${FORMAT_VERSION}. Upgrade Attache.`,
  );
}

/** A record that is there but cannot be read, such as one that a failing disk left empty. */
export class DamagedRecord extends AttacheError {
  constructor() {
    super(
      "internal_error",
      "A stored record of this batch or call is damaged. Delete the batch, and send it again.",
    );
  }
}

/** For `catch`, where a damaged record is as good as none. */
export function undefinedIfDamaged(error: unknown): undefined {
  if (error instanceof DamagedRecord) return undefined;
  throw error;
}

function decode(bytes: Buffer): Sealed {
  try {
    const sealed = JSON.parse(bytes.toString());
    if (typeof sealed.version === "number" && sealed.data) return sealed;
  } catch {
    // That error would quote the record.
  }
  throw new DamagedRecord();
}

export function decodeRecord<Data>(bytes: Buffer): Data {
  return unseal<Data>(decode(bytes));
}

/** A store key that knows the type of the record under it. */
export type RecordKey<Data> = string & { readonly holds?: Data };

/** Versioned JSON records in the store. */
export class Records {
  readonly #store: BlobStore;
  readonly #remembered = new LRUCache<string, object>({
    maxSize: REMEMBERED_BYTES,
    ttl: REMEMBERED_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(store: BlobStore) {
    this.#store = store;
  }

  async read<Data>(key: RecordKey<Data>): Promise<Data | undefined> {
    const sealed = await this.readSealed(key);
    return sealed && unseal<Data>(sealed);
  }

  async readSealed(key: string): Promise<Sealed | undefined> {
    const bytes = await this.#store.get(key);
    return bytes && decode(bytes);
  }

  /** Reads a record that never changes. It may still be answered shortly after its removal. */
  async recall<Data extends object>(key: RecordKey<Data>): Promise<Data | undefined> {
    const remembered = this.#remembered.get(key);
    if (remembered) return remembered as Data;
    const bytes = await this.#store.get(key);
    if (!bytes) return undefined;
    const data = decodeRecord<Data>(bytes);
    this.#remembered.set(key, data, { size: Math.min(bytes.length, REMEMBERED_BYTES / 2) });
    return data;
  }

  write<Data>(key: RecordKey<Data>, data: NoInfer<Data>, options?: WriteOptions): Promise<void> {
    return this.#store.put(key, JSON.stringify(seal(data)), options);
  }

  /** Writes once, and says whether this call was the one. */
  create<Data>(
    key: RecordKey<Data>,
    data: NoInfer<Data>,
    options?: WriteOptions,
  ): Promise<boolean> {
    return this.#store.create(key, JSON.stringify(seal(data)), options);
  }

  /** Writes once, or over a damaged record, and gives the one that stands. */
  async keepFirst<Data>(key: RecordKey<Data>, data: NoInfer<Data>): Promise<Data> {
    if (await this.create(key, data)) return data;
    const first = await this.read(key).catch(undefinedIfDamaged);
    if (!first) await this.write(key, data);
    return first ?? data;
  }
}

/** For a record that is missing only when its owner was removed in the meantime. */
export function required<Data>(data: Data | undefined): Data {
  if (data !== undefined) return data;
  throw new AttacheError("not_found", "The data was deleted, or expired, while it was being read.");
}
