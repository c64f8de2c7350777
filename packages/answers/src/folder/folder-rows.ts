import { AttacheError, type Document, type Rows, type Warning } from "@attache/protocol";
import pLimit from "p-limit";
import { digestOf } from "../digest-of.ts";
import type { RowSender, RowToAsk } from "../plan/ask-rows.ts";
import type { Planner } from "../plan/planner.ts";
import { groupRows, nameOf, type PlacedFile, type Row } from "../rows/group-rows.ts";
import type { RowFile } from "../rows/row-text.ts";
import type { ReplyFolder } from "./reply-folder.ts";
import { upgradeShelf } from "./second-format.ts";

export interface SourceFile extends PlacedFile {
  /** Throws an AttacheError for a file that cannot be read. */
  read(): Promise<{ document: Document; sha256: string }>;
}

export interface Pass {
  planner: Planner;
  files: SourceFile[];
  rows: Rows | undefined;
  replies: ReplyFolder;
  /** How many files are read at once. */
  readers: number;
  /** `shelf` is where the row's replies are kept. */
  senderFor(shelf: string, row: { name: string; hasOldReplies(): boolean }): RowSender;
  /** Once it is, only rows that may have replies are read. */
  isStopped(): boolean;
  onFile?(): void;
  onWarning?(path: string, warning: Warning): void;
}

const SHELF_LENGTH = 16;

/** The rows of some files, each of which opens with the replies that a folder holds for it. */
export function* folderRows(pass: Pass): Generator<RowToAsk> {
  const { planner, replies } = pass;
  const unvisited = new Set(replies.names());
  const limit = pLimit(pass.readers);

  async function readFile(file: Row["files"][number]): Promise<RowFile & { sha256?: string }> {
    const { path, read } = pass.files[file.index] as SourceFile;
    try {
      const { document, sha256 } = await read().finally(pass.onFile);
      for (const warning of document.warnings) pass.onWarning?.(path, warning);
      return { ...file, document, sha256 };
    } catch (error) {
      if (!(error instanceof AttacheError) || [401, 403, 503].includes(error.status)) throw error;
      return { ...file, error: { ...error.toJSON(), param: null } };
    }
  }

  async function open({ name, files: members }: Row): ReturnType<RowToAsk["open"]> {
    if (pass.isStopped() && unvisited.size === 0) return undefined;
    const files = await limit.map(members, readFile);
    // A file's replies follow it when it is moved, and a folder's stay as files are added.
    const lone = files.find((file) => !file.name && "document" in file);
    const shelf = digestOf(lone ? [lone.sha256, nameOf(name)] : name).slice(0, SHELF_LENGTH);
    // Stored format 2 had one shelf for all the copies of a file, whatever their names.
    const older = lone?.sha256?.slice(0, SHELF_LENGTH) ?? shelf;
    const shelves = [...new Set([older, shelf])];
    function read(): ReturnType<typeof upgradeShelf> {
      const kept = shelves.flatMap((each) => replies.read(each));
      if (!lone || !("document" in lone)) return { kept, hasUnmatched: false };
      return upgradeShelf(planner, { name: nameOf(name), document: lone.document }, kept);
    }
    for (const each of shelves) unvisited.delete(each);
    return {
      files,
      shelf: {
        // Read when the row's turn comes, since a copy of its file may be asked before then.
        get kept() {
          return read().kept;
        },
        keep: (call) => replies.put(shelf, call),
      },
      send: pass.senderFor(shelf, { name, hasOldReplies: () => read().hasUnmatched }),
    };
  }

  for (const [index, row] of groupRows(pass.files, pass.rows).entries())
    yield { index, name: row.name, open: () => open(row) };
}
