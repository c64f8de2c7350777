import { isUtf8 } from "node:buffer";
import { type Limits, tooLarge } from "@attache/protocol/core";
import { NamespaceScope } from "./namespace-scope.ts";
import { XmlEvents } from "./xml-events.ts";

const TAG_START = 0x3c;
const BETWEEN_TAGS = Buffer.from("><");
const DECLARATION = Buffer.from("xmlns");

/** The attributes of the element being opened. They are parsed on first use, and not kept. */
export interface XmlAttributes {
  /** By name, such as `r:id` or `ref`. */
  get(name: string): string | undefined;
  /** All of them, with character references not yet decoded. */
  raw(): Record<string, string>;
}

/** Names carry the prefixes of `namespaces.ts`, such as `x:row`, whichever the file uses. */
export interface XmlHandler {
  /** Returns `"skip"` to hear nothing more of this element, not even its end. */
  open(name: string, attributes: XmlAttributes): "skip" | undefined;
  /** One text may arrive in several pieces. */
  text?(text: string): void;
  close?(name: string): void;
  /** Rewrites a piece of XML, which starts and ends outside any tag, before it is parsed. */
  shorten?(xml: string): string;
  /** A chance for work that must be awaited, such as reading a part that this one refers to. */
  betweenChunks?(): Promise<void>;
}

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

/**
 * Streams XML through a handler. Of each `mc:AlternateContent` it shows one branch's content.
 * Document type declarations are ignored, so no entity is ever resolved.
 */
export async function walkXml(
  chunks: Chunks,
  handler: XmlHandler,
  limits: Limits,
  scope = new NamespaceScope(),
): Promise<void> {
  const events = new XmlEvents(handler, limits, scope);
  const feeder = new Feeder(events, limits);
  let toUtf8: ((chunk: Buffer) => Buffer) | undefined;
  for await (const chunk of chunks) {
    toUtf8 ??= transcoderFor(chunk);
    feeder.add(toUtf8(chunk));
    await handler.betweenChunks?.();
  }
  feeder.flush();
  events.end();
}

/** A file of XML by itself, which unlike a package's part may be in any encoding. */
export async function* flatXml(bytes: Buffer): AsyncGenerator<Buffer> {
  yield isUtf8(bytes) ? bytes : Buffer.from((await import("../decode-text.ts")).decodeXml(bytes));
}

/** Packages hold XML in UTF-8 or UTF-16 only, and its first two bytes tell which. */
function transcoderFor([first, second]: Buffer): (chunk: Buffer) => Buffer {
  const bigEndian = first === 0xfe || first === 0;
  if (!bigEndian && first !== 0xff && second !== 0) return (chunk) => chunk;
  const decoder = new TextDecoder(bigEndian ? "utf-16be" : "utf-16le");
  return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }));
}

/** Writes XML in pieces that end between tags, which saxen reads fastest. */
class Feeder {
  readonly #events: XmlEvents;
  readonly #limits: Limits;
  #waiting: Buffer[] = [];
  #waitingBytes = 0;
  /** Bytes written since an element last began. saxen may rescan them at every write. */
  #unfinishedBytes = 0;

  constructor(events: XmlEvents, limits: Limits) {
    this.#events = events;
    this.#limits = limits;
  }

  add(chunk: Buffer): void {
    const end = chunk.lastIndexOf(BETWEEN_TAGS) + 1 || Math.max(chunk.lastIndexOf(TAG_START), 0);
    this.#hold(chunk.subarray(0, end));
    // Writes double in size until a long comment or CDATA section ends, to keep the time linear.
    if (end > 0 && this.#waitingBytes >= this.#unfinishedBytes) this.flush();
    else if (
      this.#waitingBytes + this.#unfinishedBytes >
      3 * this.#limits.textCharacters + chunk.length
    ) {
      throw tooLarge("A text in the file", "textCharacters", this.#limits);
    }
    this.#hold(chunk.subarray(end));
  }

  /** Starts a new write at each tag that may declare a namespace, so no other needs checking. */
  flush(): void {
    const bytes = Buffer.concat(this.#waiting);
    this.#waiting = [];
    this.#waitingBytes = 0;
    let progressed = false;
    for (let start = 0; start < bytes.length; ) {
      const nextTag = bytes.indexOf(TAG_START, start + 1);
      const found = nextTag < 0 ? -1 : bytes.indexOf(DECLARATION, nextTag);
      const end = found < 0 ? bytes.length : bytes.lastIndexOf(TAG_START, found);
      progressed = this.#events.write(bytes.toString("utf8", start, end)) || progressed;
      start = end;
    }
    this.#unfinishedBytes = progressed ? 0 : this.#unfinishedBytes + bytes.length;
  }

  #hold(bytes: Buffer): void {
    this.#waiting.push(bytes);
    this.#waitingBytes += bytes.length;
  }
}
