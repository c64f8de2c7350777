import { PassThrough, pipeline, type Readable } from "node:stream";

/** A shorter one is a placeholder, and masking it would spoil words that merely hold it. */
const SHORTEST_IN_ERROR = 6;
const SHORTEST_IN_REPLY = 12;

/** A secret as a server may write it: as it is, in JSON, and in a URL. */
function spellingsOf(secret: string): Buffer[] {
  const json = JSON.stringify(secret).slice(1, -1);
  const spellings = [json.replaceAll("/", "\\/"), json, secret, encodeURIComponent(secret)];
  return [...new Set(spellings)].map((spelling) => Buffer.from(spelling));
}

/** How many of the last bytes may be the start of a secret that the next chunk ends. */
function openEnd(bytes: Buffer, secret: Buffer): number {
  let length = Math.min(secret.length - 1, bytes.length);
  while (length > 0 && secret.compare(bytes, bytes.length - length, bytes.length, 0, length) !== 0)
    length--;
  return length;
}

async function* mask(chunks: AsyncIterable<Buffer>, secrets: Buffer[]): AsyncGenerator<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([held, chunk]);
    for (const secret of secrets) {
      for (let at = bytes.indexOf(secret); at >= 0; at = bytes.indexOf(secret, at + 1))
        bytes.fill("*", at, at + secret.length);
    }
    const end = bytes.length - Math.max(...secrets.map((secret) => openEnd(bytes, secret)));
    held = bytes.subarray(end);
    yield bytes.subarray(0, end);
  }
  yield held;
}

/** A response's body with stars for each secret that it repeats. Its length stays the same. */
export function maskSecrets(
  { statusCode, body }: { statusCode: number; body: Readable },
  secrets: string[],
): Readable {
  const shortest = statusCode >= 400 ? SHORTEST_IN_ERROR : SHORTEST_IN_REPLY;
  const spellings = secrets.filter(({ length }) => length >= shortest).flatMap(spellingsOf);
  if (spellings.length === 0) return body;
  // A fault of the body reaches the reader through the stream that is returned.
  return pipeline(
    body,
    (chunks) => mask(chunks, spellings),
    new PassThrough(),
    () => {},
  );
}
