import { PDF, type PdfDict, type PdfObject, type PdfRef, PdfStream } from "@libpdf/core";
import type { PdfInput } from "../../pdf-input.ts";
import { BOUNDS } from "./bounds.ts";
import { asDictionary, Dictionary, PdfString, Reference, type Value } from "./objects.ts";
import { asBuffer, unpack } from "./unpack.ts";

export type PdfSource = Pick<PdfInput, "bytes" | "password">;

export interface PdfFile {
  catalog: Dictionary;
  /** One that is missing from the file keeps its place. */
  pages: (Dictionary | undefined)[];
  isCutShort: boolean;
}

/** The catalog, in plain values. Each object is converted when it is first asked for. */
function catalogOf(pdf: PDF): Dictionary {
  const references = new Map<number, Reference>();

  function referenceTo(ref: PdfRef): Reference {
    const id = ref.objectNumber;
    const reference = references.get(id) ?? new Reference(() => convert(pdf.getObject(ref), id));
    references.set(id, reference);
    return reference;
  }

  function dictionaryOf(source: PdfDict, id?: number): Dictionary {
    const dictionary = new Dictionary(id);
    for (const [key, value] of source) dictionary.entries.set(key.value, convert(value));
    if (source instanceof PdfStream) {
      dictionary.read = (most = BOUNDS.bytes.most) => unpack(source, dictionary, most);
      dictionary.stored = () => source.data;
    }
    return dictionary;
  }

  function convert(object: PdfObject | null, id?: number): Value {
    switch (object?.type) {
      case "number":
      case "name":
      case "bool":
        return object.value;
      case "string":
        return new PdfString(asBuffer(object.bytes).toString("latin1"));
      case "ref":
        return referenceTo(object);
      case "array":
        return Array.from(object, (item) => convert(item));
      case "dict":
      case "stream":
        return dictionaryOf(object, id);
      default:
        return undefined;
    }
  }

  return dictionaryOf(pdf.getCatalog());
}

function pagesUnder(node: Dictionary | undefined, seen: Set<Dictionary>): PdfFile["pages"] {
  if (!node?.entries.has("Kids"))
    return [node?.entries.has("Parent") || node?.name("Type") === "Page" ? node : undefined];
  if (seen.has(node)) throw new Error("The page tree has a loop.");
  seen.add(node);
  return node.items("Kids").flatMap((kid) => pagesUnder(asDictionary(kid), seen));
}

/** Without any pointer to its table of objects. The one before the last leads to an older version. */
function withoutPointers(whole: Buffer): Buffer {
  const bytes = Buffer.from(whole);
  for (let at = bytes.indexOf("startxref"); at >= 0; at = bytes.indexOf("startxref", at)) {
    bytes.write("%", at);
  }
  return bytes;
}

/** `isSearch` makes the library look through the whole file for the objects. */
async function load(
  whole: Buffer,
  password: string | undefined,
  isSearch = false,
): Promise<PdfFile> {
  const bytes = isSearch ? withoutPointers(whole) : whole;
  const pdf = await PDF.load(bytes, { credentials: password });
  if (!pdf.isAuthenticated && password) return load(whole, undefined, isSearch);
  // A search for the objects does not find how they are encrypted.
  const lostKey = pdf.recoveredViaBruteForce && bytes.includes("/Encrypt");
  if (!pdf.isAuthenticated || lostKey) throw new Error("The file is locked.");
  const catalog = catalogOf(pdf);
  const pages = pagesUnder(catalog.dictionary("Pages"), new Set());
  const isLocated = isSearch && pages.length === catalog.dictionary("Pages")?.number("Count");
  if (!pages.some(Boolean) || (pages.includes(undefined) && !isLocated))
    throw new Error("Pages are missing.");
  return {
    catalog,
    pages,
    isCutShort:
      whole.lastIndexOf("%%EOF") < whole.lastIndexOf("endobj") && pdf.recoveredViaBruteForce,
  };
}

const KEPT_MS = 2000;
/** A file's ranges often come to one process, and then share its objects and fonts. */
let last: (PdfSource & { file: PdfFile }) | undefined;
const forgetLast = setTimeout(() => {
  last = undefined;
}, KEPT_MS).unref();

/** Undefined if the file does not open. pdf.js then has its turn, and names the fault. */
export async function openFile({ bytes, password }: PdfSource): Promise<PdfFile | undefined> {
  forgetLast.refresh();
  if (last && last.password === password && last.bytes.equals(bytes)) return last.file;
  last = undefined;
  // Offsets count from the header, wherever that stands.
  const whole = bytes.subarray(Math.max(0, bytes.indexOf("%PDF-")));
  const file = await load(whole, password)
    .catch(() => load(whole, password, true))
    .catch(() => undefined);
  if (file) last = { bytes, password, file };
  return file;
}
