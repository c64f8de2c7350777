/** The list in a part whose plainest items a regular expression can read. */
export interface PlainItems {
  /** How an item's opening tag starts, such as `<row`. */
  opening: string;
  /** Whether the XML parser has reached the list. */
  isInList(): boolean;
  /** Reads whole items from the start of `xml` while they are plain. Returns the length read. */
  read(xml: string): number;
}

const LARGEST_ITEM_BYTES = 1024 * 1024;
/** Markup without meaning. The walker holds back the last tag that it was given. */
const FILLER = Buffer.from("<?skim?><?skim?>");

/**
 * Takes the plain items out of a part before the XML parser sees it, which is several times
 * faster. From the first item that is not plain, the parser gets all the rest, so order is kept.
 */
export async function* skimItems(
  chunks: AsyncIterable<Buffer>,
  items: PlainItems,
): AsyncGenerator<Buffer> {
  let isFirst = true;
  let pending: Buffer | undefined;
  for await (const chunk of chunks) {
    const start = isFirst ? chunk.indexOf(items.opening) : -1;
    isFirst = false;
    if (start > 0 && !chunk.subarray(0, start).includes("<!")) {
      yield Buffer.concat([chunk.subarray(0, start), FILLER]);
      pending = chunk.subarray(start);
      if (items.isInList()) continue;
    } else if (pending) {
      pending = Buffer.concat([pending, chunk]);
      const end = Math.max(pending.lastIndexOf(items.opening), 0);
      const { rest, isPlain } = skim(pending, end, items);
      pending = rest;
      if (isPlain && rest.length < LARGEST_ITEM_BYTES) continue;
    }
    yield pending ?? chunk;
    pending = undefined;
  }
  if (pending) yield skim(pending, pending.length, items).rest;
}

function skim(bytes: Buffer, end: number, items: PlainItems): { rest: Buffer; isPlain: boolean } {
  const xml = bytes.toString("utf8", 0, end);
  const unread = xml.slice(items.read(xml));
  const tail = bytes.subarray(end);
  const isPlain = unread.trim() === "";
  return { rest: isPlain ? tail : Buffer.concat([Buffer.from(unread), tail]), isPlain };
}
