import type { Backend } from "@attache/library/backend";
import { readNamed } from "@attache/library/source-file";
import { AttacheError, type Document } from "@attache/protocol";
import { LRUCache } from "lru-cache";
import type { ServedPath } from "./folders.ts";

/** Past this, the least used text is read back from the parse cache on disk. */
export const MOST_CHARACTERS = 200_000_000;

export const lengthOf = ({ sections }: Document): number =>
  sections.reduce((sum, { markdown }) => sum + markdown.length, 1);

/** Parses each file once, until it changes. A Document that stays in memory keeps its search index. */
export class Documents {
  readonly #parsed: LRUCache<string, { document: Document } | { error: AttacheError }, ServedPath>;

  constructor(backend: Backend, passwords: string[]) {
    this.#parsed = new LRUCache({
      maxSize: MOST_CHARACTERS,
      sizeCalculation: (parsed) => ("error" in parsed ? 1000 : lengthOf(parsed.document)),
      // A parse that outlasts its call goes on, so that the next call finds it done.
      ignoreFetchAbort: true,
      async fetchMethod(_key, _stale, { context: { name, realPath } }) {
        const file = { path: name, upload: () => ({ path: realPath }) };
        try {
          return await readNamed(file, { backend, options: {}, passwords });
        } catch (error) {
          if (!(error instanceof AttacheError) || error.retryable) throw error;
          return { error };
        }
      },
    });
  }

  async read(file: ServedPath): Promise<Document> {
    const { name, realPath, version, member } = file;
    if (file.isFolder)
      throw new AttacheError("invalid_request", `${name} is a folder. Name a file.`);
    const parsed = await this.#parsed.forceFetch(`${version} ${realPath}`, { context: file });
    if ("error" in parsed) throw parsed.error;
    if (!member) return parsed.document;
    const sections = parsed.document.sections.filter(({ file }) =>
      `${file}/`.startsWith(`${member}/`),
    );
    if (sections.length > 0) return { ...parsed.document, sections };
    const message = `${name} has no member ${JSON.stringify(member)}. outline names them.`;
    throw new AttacheError("not_found", message);
  }
}
