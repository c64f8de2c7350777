// The values that a PDF is made of. A name is a JavaScript string, and null is undefined.
export type Value =
  number | boolean | string | PdfString | Reference | Dictionary | Value[] | undefined;

/** PDFDocEncoding's characters from 0x80 to 0xA0. Elsewhere it agrees with Latin-1. */
const DOCUMENT_ENCODING = "•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž\ufffd€";

export function fromUtf16(bytes: string): string {
  let text = "";
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    text += String.fromCharCode((bytes.charCodeAt(at) << 8) | bytes.charCodeAt(at + 1));
  }
  return text;
}

export class PdfString {
  /** One character for each byte. */
  declare readonly bytes: string;

  constructor(bytes: string) {
    this.bytes = bytes;
  }

  /** Its meaning outside a page's content, where no font is involved. */
  get text(): string {
    const { bytes } = this;
    if (bytes.startsWith("\xfe\xff")) return fromUtf16(bytes.slice(2));
    if (bytes.startsWith("\xff\xfe")) return Buffer.from(bytes, "latin1").toString("utf16le", 2);
    if (bytes.startsWith("\xef\xbb\xbf")) return Buffer.from(bytes, "latin1").toString("utf8", 3);
    return bytes.replace(/[\x80-\xa0]/g, (byte) =>
      DOCUMENT_ENCODING.charAt(byte.charCodeAt(0) - 0x80),
    );
  }
}

/** Stands for an object elsewhere in the file. */
export class Reference {
  #load: (() => Value) | undefined;
  #value: Value;

  constructor(load: () => Value) {
    this.#load = load;
  }

  get value(): Value {
    const load = this.#load;
    // One that leads back to itself finds nothing.
    this.#load = undefined;
    if (load) this.#value = resolved(load());
    return this.#value;
  }
}

export function resolved(value: Value): Value {
  return value instanceof Reference ? value.value : value;
}

export function asDictionary(value: Value): Dictionary | undefined {
  const found = resolved(value);
  return found instanceof Dictionary ? found : undefined;
}

export function asNumber(value: Value): number {
  return typeof value === "number" ? value : 0;
}

/** Its getters follow references, and take a value of another type as missing. */
export class Dictionary {
  readonly entries = new Map<string, Value>();
  /** Its object number, unless it stands within another object. */
  readonly id: number | undefined;
  /** Set if it heads a stream: gives its unpacked bytes, and throws if they are damaged or too many. */
  read?: (mostBytes?: number) => Buffer;
  /** A stream's bytes, still packed. */
  stored?: () => Uint8Array;

  constructor(id?: number) {
    this.id = id;
  }

  get(key: string): Value {
    return resolved(this.entries.get(key));
  }

  number(key: string): number | undefined {
    const value = this.get(key);
    return typeof value === "number" ? value : undefined;
  }

  name(key: string): string | undefined {
    const value = this.get(key);
    return typeof value === "string" ? value : undefined;
  }

  string(key: string): PdfString | undefined {
    const value = this.get(key);
    return value instanceof PdfString ? value : undefined;
  }

  dictionary(key: string): Dictionary | undefined {
    return asDictionary(this.entries.get(key));
  }

  /** With references left as they are. A lone value is a list of one. */
  items(key: string): Value[] {
    const value = this.get(key);
    if (Array.isArray(value)) return value;
    return value === undefined ? [] : [value];
  }

  list(key: string): Value[] {
    return this.items(key).map(resolved);
  }

  numbers(key: string): number[] {
    return this.list(key).map(asNumber);
  }

  dictionaries(key: string): Dictionary[] {
    return this.list(key).filter((value) => value instanceof Dictionary);
  }

  /** It and those above it by `parentKey`, nearest first. */
  lineage(parentKey = "Parent"): Dictionary[] {
    const line: Dictionary[] = [this];
    let parent = this.dictionary(parentKey);
    for (; parent && !line.includes(parent); parent = parent.dictionary(parentKey)) {
      line.push(parent);
    }
    return line;
  }

  /** The dictionary that it inherits `key` from, or else itself. */
  holderOf(key: string): Dictionary {
    return this.lineage().find((holder) => holder.entries.has(key)) ?? this;
  }
}

/** The entries of a name tree (`Names`) or a number tree (`Nums`), with references unfollowed. */
export function treeEntries(
  root: Dictionary | undefined,
  key: "Names" | "Nums",
): Map<string | number, Value> {
  const entries = new Map<string | number, Value>();
  const nodes = new Set(root ? [root] : []);
  for (const node of nodes) {
    const pairs = node.items(key);
    for (let at = 0; at < pairs.length; at += 2) {
      const name = resolved(pairs[at]);
      entries.set(name instanceof PdfString ? name.bytes : asNumber(name), pairs[at + 1]);
    }
    for (const kid of node.dictionaries("Kids")) nodes.add(kid);
  }
  return entries;
}

/** Gives a function's result for each dictionary once. */
export function remembered<T>(make: (dictionary: Dictionary) => T): (dictionary: Dictionary) => T {
  const made = new WeakMap<Dictionary, T>();
  return (dictionary) => {
    if (!made.has(dictionary)) made.set(dictionary, make(dictionary));
    return made.get(dictionary) as T;
  };
}
