import { isUtf8 } from "node:buffer";
import { type AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import {
  BlobReader,
  configure,
  ERR_ENCRYPTED,
  ERR_INVALID_PASSWORD,
  ERR_UNSUPPORTED_COMPRESSION,
  ERR_UNSUPPORTED_ENCRYPTION,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { chardet } from "jschardet";
import {
  cannotDecrypt,
  damaged,
  passwordMissing,
  passwordWrong,
  unsupported,
} from "../../file-errors.ts";
import type { ParseOptions } from "../../reading.ts";
import { decodeText } from "../decode-text.ts";
import { type Member, withDistinctPaths } from "../member.ts";

configure({ useWebWorkers: false });

export interface Archive {
  /** By name, without folders, links and clutter. */
  members: Member[];
  /** Whether every member needs a password. */
  isEncrypted: boolean;
  /** The code page of its names, where they are not Unicode. */
  encoding?: string;
}

/** What macOS, Windows, Office and git leave beside documents. */
const CLUTTER =
  /(?:^|[/\\])(?:(?:__MACOSX|\.git)[/\\]|\._|~\$|(?:\.DS_Store|thumbs\.db|desktop\.ini)$)/i;
/** Windows writes names in its language's DOS code page, and does not say which. */
const CODE_PAGES = "cp850 cp852 cp857 cp866 cp737 cp862 cp874 cp932 gb18030 big5hkscs cp949";
const FAILURES = new Map<string, () => AttacheError>([
  [ERR_ENCRYPTED, passwordMissing],
  [ERR_INVALID_PASSWORD, passwordWrong],
  [ERR_UNSUPPORTED_ENCRYPTION, cannotDecrypt],
  [
    ERR_UNSUPPORTED_COMPRESSION,
    () => unsupported("packed by a rare method, such as LZMA", "Zip it again with Deflate."),
  ],
]);
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Reads a ZIP file's directory. Nothing is unpacked until a member is loaded. */
export async function listArchive(
  file: Blob | Uint8Array,
  options: Partial<Pick<ParseOptions, "password" | "encoding" | "limits">> = {},
): Promise<Archive> {
  const reader = file instanceof Blob ? new BlobReader(file) : new Uint8ArrayReader(file);
  const files = await listFiles(reader, options.limits);
  const legacyNames = files.filter(hasLegacyName).map(({ rawFilename }) => rawFilename);
  const encoding =
    legacyNames.length > 0 ? (options.encoding ?? codePageOf(legacyNames)) : undefined;
  const members = files.map((entry) => ({
    path: nameOf(entry, encoding),
    size: entry.uncompressedSize,
    load: () => unpack(entry, options.password),
  }));
  return {
    members: withDistinctPaths(members.sort((one, other) => byName(one.path, other.path))),
    isEncrypted: files.every(({ encrypted }) => encrypted),
    encoding,
  };
}

/** Stops at the limit, since each entry takes kilobytes to hold. */
async function listFiles(
  reader: BlobReader | Uint8ArrayReader,
  limits?: Limits,
): Promise<FileEntry[]> {
  // Names are cleaned, and never become paths on disk.
  const zip = new ZipReader(reader, { filenameValidation: "tolerant" });
  const files: FileEntry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (entry.directory || entry.symlink || CLUTTER.test(entry.filename)) continue;
      if (files.push(entry) > (limits?.members ?? Infinity)) break;
    }
  } catch (error) {
    throw damaged("a ZIP archive", error);
  }
  if (!limits || files.length <= limits.members) return files;
  throw tooLarge("The number of files that it holds", "members", limits);
}

/** macOS writes UTF-8 without the flag that says so. */
function hasLegacyName({ rawFilename, extraFieldUnicodePath }: FileEntry): boolean {
  return !extraFieldUnicodePath?.valid && !isUtf8(rawFilename);
}

function nameOf(entry: FileEntry, encoding: string | undefined): string {
  if (entry.extraFieldUnicodePath?.valid) return entry.filename;
  const name = Buffer.from(entry.rawFilename);
  return hasLegacyName(entry) ? decodeText(name, encoding).text : name.toString();
}

function codePageOf(names: Uint8Array[]): string {
  const { encoding } = chardet.detect(Buffer.concat(names), {
    encodingEra: chardet.EncodingEra.ALL,
    includeEncodings: CODE_PAGES.split(" "),
  });
  return encoding?.toLowerCase() ?? "cp850";
}

/** An entry that gives more than it declares is stopped there. */
async function unpack(entry: FileEntry, password: string | undefined): Promise<Buffer> {
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let length = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, length);
    length += chunk.length;
  };
  try {
    await entry.getData(new WritableStream({ write }), { password, checkSignature: true });
    return bytes.subarray(0, length);
  } catch (error) {
    // The old cipher lets one wrong password in 256 through to the checksum.
    const other = entry.encrypted ? passwordWrong() : damaged("a ZIP archive's member", error);
    throw FAILURES.get((error as Error).message)?.() ?? other;
  }
}
