import { existsSync, mkdirSync, readdirSync } from "node:fs";

/** For the documents' text and the replies, which other users must not read. */
export const makePrivateFolder = (path: string) =>
  mkdirSync(path, { recursive: true, mode: 0o700 });

export const namesIn = (path: string): string[] => (existsSync(path) ? readdirSync(path) : []);
