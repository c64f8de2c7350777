import {
  isArchiveName,
  nameOf,
  openArchive,
  type SourceFile,
  withPasswords,
} from "@attache/answers";
import { AttacheError, type Limits, type Options, withPasswordFrom } from "@attache/protocol";
import type { Backend, Upload } from "./backend.ts";

export interface NamedUpload {
  path: string;
  /** The folder that it was found under, whose entries are the rows of `--rows folders`. */
  root?: string;
  /** Throws an AttacheError if the file cannot be had. */
  upload(): Upload;
}

export interface ReadingSettings {
  backend: Backend;
  options: Options;
  passwords: string[];
  /** Where the caller gives passwords, for messages. */
  passwordSource?: string;
  signal?: AbortSignal;
}

/** A file, or the members of a ZIP in its place. `content` is asked only of a ZIP, and may fail. */
export async function unpacked(
  file: NamedUpload,
  content: () => Promise<Blob | Uint8Array>,
  passwords: string[],
  limits: Limits,
): Promise<NamedUpload[]> {
  const archive = isArchiveName(file.path) && (await content().catch(() => undefined));
  const members = archive && (await openArchive(file.path, archive, passwords, limits));
  if (!members) return [file];
  return members.map((member) => ({ ...file, path: member.path, upload: () => member }));
}

/** Parses a file with the first password that opens it. */
export async function readNamed({ path, upload }: NamedUpload, settings: ReadingSettings) {
  const { backend, passwords, passwordSource, signal } = settings;
  const { ocr, ocr_languages, pictures, cache } = settings.options;
  const filename = nameOf(path);
  try {
    const content = upload();
    const uploads = new Map([["file", content]]);
    // A command keeps no text that was read with a password, so a file is first tried without one.
    // An archive's contents may have been decrypted already, and so always get one.
    const isArchived = "load" in content || isArchiveName(path);
    const candidates = isArchived ? passwords : [undefined, ...passwords];
    return await withPasswords(candidates, async (password) => {
      const file = { file_url: "cid:file", filename, password };
      const options = JSON.parse(JSON.stringify({ ocr, ocr_languages, pictures, cache }));
      const { document, sha256 } = await backend.read(file, options, { uploads, signal });
      const warnings = document.warnings.map((each) => withPasswordFrom(passwordSource, each));
      return { document: { ...document, warnings }, sha256, password };
    });
  } catch (error) {
    if (!(error instanceof AttacheError) || error.status >= 500 || error.status === 401)
      throw error;
    // By its path, since other files may have its name.
    const { message } = withPasswordFrom(passwordSource, error);
    const named = [path, filename].find((name) => message.startsWith(`${name}: `));
    throw new AttacheError(error.code, `${path}: ${message.slice(named ? named.length + 2 : 0)}`);
  }
}

export function sourceFileOf(file: NamedUpload, settings: ReadingSettings): SourceFile {
  return { path: file.path, root: file.root, read: () => readNamed(file, settings) };
}
