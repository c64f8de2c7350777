import type { Rows } from "@attache/protocol";
import { entryOf, groupBy } from "../maps.ts";

/** One line of the table of answers. */
export interface Row {
  /** A file's path, or a folder's name. */
  name: string;
  /** `index` is among all files. `name` is the path within the row, or none if it is the row. */
  files: { index: number; name?: string }[];
}

export interface PlacedFile {
  path: string;
  /** The folder that it was found under, whose entries are the rows. Without one, the top. */
  root?: string | undefined;
}

const stepsOf = (path: string): string[] => path.split(/[\\/]/).filter((step) => step !== "");

export const nameOf = (path: string): string => stepsOf(path).at(-1) ?? path;

/** Short names where they tell the owners apart, and whole paths where they do not. */
function namesOf(owners: { short: string; path: string }[]): string[] {
  const uses = groupBy(owners, ({ short }) => short);
  return owners.map(({ short, path }) => (uses.get(short)?.length === 1 ? short : path));
}

export function groupRows(files: PlacedFile[], rows: Rows = "files"): Row[] {
  if (rows === "files") return files.map(({ path }, index) => ({ name: path, files: [{ index }] }));
  const placed = files.map(({ path, root = "" }) => {
    const above = stepsOf(root).filter((step) => step !== ".");
    return { path, root, steps: stepsOf(path).slice(above.length) };
  });
  if (rows === "all") {
    const names = namesOf(placed.map(({ path, steps }) => ({ path, short: steps.join("/") })));
    return [{ name: "all", files: names.map((name, index) => ({ index, name })) }];
  }
  const folders = new Map<string, { short: string; path: string; files: Row["files"] }>();
  for (const [index, { root, steps }] of placed.entries()) {
    const [short = "", ...within] = steps;
    const path = root ? `${root.replace(/[\\/]$/, "")}/${short}` : short;
    const folder = entryOf(folders, path, () => ({ short, path, files: [] }));
    folder.files.push({ index, ...(within.length > 0 && { name: within.join("/") }) });
  }
  const names = namesOf([...folders.values()]);
  return [...folders.values()].map(({ files }, at) => ({ name: names[at] as string, files }));
}
