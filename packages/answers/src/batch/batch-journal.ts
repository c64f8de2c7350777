import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makePrivateFolder, namesIn } from "../folder/private-folder.ts";
import type { BatchIntent } from "../providers/provider.ts";

/** A batch that may exist at the provider, and whose results have not been kept yet. */
export interface OpenBatch extends BatchIntent {
  /** The target and host that it was sent to. */
  service: string;
  /** Absent until the provider's answer to its creation is known. */
  id?: string;
  /** Whether `id` was found by a search, and so may be another program's batch. */
  isGuess?: boolean;
  ruledOut?: string[];
  calls: string[];
  tokens: number;
  mostCost: number;
  hadFormat: boolean;
}

/** A file for each open batch. It is on the disk before the batch is created. */
export class BatchJournal {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  read(): OpenBatch[] {
    return namesIn(this.#path)
      .filter((name) => name.endsWith(".json"))
      .map((name) => JSON.parse(readFileSync(join(this.#path, name), "utf8")));
  }

  write(batch: OpenBatch): void {
    const path = join(this.#path, batch.tag);
    makePrivateFolder(this.#path);
    writeFileSync(path, JSON.stringify(batch), { flush: true });
    renameSync(path, `${path}.json`);
  }

  remove({ tag }: OpenBatch): void {
    rmSync(join(this.#path, `${tag}.json`), { force: true });
  }
}
