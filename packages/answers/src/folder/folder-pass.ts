import { AttacheError, type Document, type Warning } from "@attache/protocol";
import { askFiles, type FileAnswers, type FileToAsk, type Pace } from "../question/ask-files.ts";
import type { Sender } from "../question/call.ts";
import type { Planner } from "../question/planner.ts";
import { rememberReplies } from "../question/remember-replies.ts";
import { ReplyFolder } from "./reply-folder.ts";

export interface SourceFile {
  /** As its answers name it. The model sees only the last part. */
  path: string;
  /** Throws an AttacheError for a file that cannot be read. */
  read(): Promise<{ document: Document; sha256: string }>;
}

export interface Pass {
  planner: Planner;
  files: SourceFile[];
  replies: ReplyFolder;
  pace: Pace;
  /** `shelf` is where the call's reply is kept. */
  send(shelf: string, ...call: Parameters<Sender>): ReturnType<Sender>;
  /** Once it is, only files that may have replies are read. */
  isStopped(): boolean;
  retryingRun?: string;
  onAnswer?(): void;
  onFile?(): void;
  onWarning?(path: string, warning: Warning): void;
}

export const nameOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** Goes through the files once, answering what it can from kept replies and from `send`. */
export function passOver(pass: Pass): AsyncGenerator<FileAnswers> {
  const { planner, replies, retryingRun } = pass;
  const unvisited = new Set(replies.names());
  const replierOf = rememberReplies({ planner, retryingRun });

  async function open({ path, read }: SourceFile): ReturnType<FileToAsk["open"]> {
    if (pass.isStopped() && unvisited.size === 0) return undefined;
    try {
      const { document, sha256 } = await read().finally(pass.onFile);
      const shelf = ReplyFolder.shelfOf(sha256);
      const reply = replierOf(replies.store(shelf), (call, keep) => pass.send(shelf, call, keep));
      unvisited.delete(shelf);
      for (const warning of document.warnings) pass.onWarning?.(path, warning);
      return { name: nameOf(path), document, reply };
    } catch (error) {
      if (!(error instanceof AttacheError) || [401, 403, 503].includes(error.status)) throw error;
      return { error: { ...error.toJSON(), param: null } };
    }
  }

  function* files(): Generator<FileToAsk> {
    for (const [index, file] of pass.files.entries())
      yield { index, path: file.path, open: () => open(file) };
  }
  return askFiles(planner, files(), pass.pace, pass.onAnswer);
}
