/** What systems and editors leave in a folder, beside the user's own files. */
const LITTER = /(?:^|\/)(?:\.|~\$|Thumbs\.db$|desktop\.ini$|__MACOSX\/)/;

/** The same file, whose name is its path from the folder that was chosen. */
const named = (file: File, path: string) => (path === file.name ? file : new File([file], path));

function tidy(files: File[]): File[] {
  const own = files.filter(({ name }) => !(name.includes("/") && LITTER.test(name)));
  const hasFolder = own.some(({ name }) => name.includes("/"));
  return hasFolder
    ? own.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    : own;
}

export function filesOfInput({ files }: HTMLInputElement): File[] {
  return tidy([...(files ?? [])].map((file) => named(file, file.webkitRelativePath || file.name)));
}

async function filesOfEntry(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [named(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A browser gives a folder's entries a hundred at a time.
  while (true) {
    const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(filesOfEntry))).flat());
  }
}

/** The dropped files, and those in the dropped folders. Call it before the event has ended. */
export async function filesOfDrop({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesOfEntry(entry) : (item.getAsFile() ?? []);
  });
  return tidy((await Promise.all(found)).flat());
}

/** A name that none of the others has: a second `a.pdf` becomes `a (2).pdf`. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let copy = 2; isTaken(name); copy++) name = wanted.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
  return name;
}

export class ChangedFileError extends Error {
  readonly file: File;

  constructor(file: File) {
    super(`${file.name} was changed or moved after you chose it. Remove it, and add it again.`);
    this.file = file;
  }
}

/** A browser refuses to send a file that has changed on disk, and says only that the call failed. */
export async function checkUnchanged(files: File[]): Promise<void> {
  for (const file of files) {
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => Promise.reject(new ChangedFileError(file)));
  }
}
