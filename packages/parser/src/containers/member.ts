import { posix } from "node:path";
import { unescape as decodePercents } from "node:querystring";

/** A file within an archive, a message or a PDF. */
export interface Member {
  /** Only ever a label: nothing is stored under it. */
  path: string;
  /** As declared. `load` gives no more than this. */
  size: number;
  load(): Buffer | Promise<Buffer>;
}

const LONGEST_PATH = 1024;

/** Paths that are safe to show, with ` (2)` and so on where several are the same. */
export function withDistinctPaths(members: readonly Member[]): Member[] {
  const counts = new Map<string, number>();
  return members.map((member) => {
    const wanted = cleanPath(member.path);
    let path = wanted;
    while (counts.has(path)) {
      const count = (counts.get(wanted) ?? 1) + 1;
      counts.set(wanted, count);
      path = wanted.replace(/(?:\.[^./]*)?$/, ` (${count})$&`);
    }
    counts.set(path, 1);
    return { ...member, path };
  });
}

function cleanPath(path: string): string {
  const names = path
    .slice(-LONGEST_PATH)
    .normalize()
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .split(/[/\\]/);
  return (
    names
      .map((name) => name.trim())
      .filter((name) => !/^\.{0,2}$/.test(name))
      .join("/") || "unnamed"
  );
}

/** The path that an address leads to from the file at `from`. */
export function linkedPath(from: string, address: string): string {
  return posix.join(posix.dirname(from), decodePercents(address.replace(/[?#].*/s, "")));
}
