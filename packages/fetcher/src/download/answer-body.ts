import { pipeline, type Transform } from "node:stream";
import { createBrotliDecompress, createInflateRaw, createUnzip } from "node:zlib";
import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import { type Answer, headerOf } from "../answer.ts";
import { networkFailure } from "../network-failure.ts";

const START_BYTES = 4096;
const GZIP_START = 0x1f;
const ZLIB_METHOD = 8;
const DECODERS = new Map<string, (body: AsyncIterable<Buffer>) => AsyncIterable<Buffer>>([
  ["gzip", (body) => through(body, createUnzip())],
  ["x-gzip", (body) => through(body, createUnzip())],
  ["deflate", inflated],
  ["br", (body) => through(body, createBrotliDecompress())],
]);

function through(body: AsyncIterable<Buffer>, decoder: Transform): Transform {
  return pipeline(body, decoder, () => {});
}

/** Some servers leave out zlib's wrapper. Its first byte, or gzip's, never opens a raw stream. */
async function* inflated(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const rest = body[Symbol.asyncIterator]();
  const { done, value: first } = await rest.next();
  if (done) return;
  const isWrapped = first[0] === GZIP_START || first.readUInt8(0) % 16 === ZLIB_METHOD;
  async function* whole(): AsyncGenerator<Buffer> {
    yield first;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  yield* through(whole(), isWrapped ? createUnzip() : createInflateRaw());
}

function decoded(answer: Answer, url: URL): AsyncIterable<Buffer> {
  // Object stores repeat whatever the uploader put here, such as "utf-8". Browsers ignore that too.
  const [coding, ...further] = String(answer.headers["content-encoding"])
    .toLowerCase()
    .split(/\s*,\s*/)
    .filter((name) => DECODERS.has(name) || name === "zstd" || name === "compress");
  if (coding === undefined) return answer.body;
  const decode = DECODERS.get(coding);
  if (decode && further.length === 0) return decode(answer.body);
  const message = `${url.host} compressed the file in a way that was not asked for. Have it send gzip, or no Content-Encoding.`;
  throw new AttacheError("fetch_failed", message);
}

/** An answer's bytes, decompressed and held to the size limit. It can be read once. */
export class AnswerBody implements AsyncIterable<Buffer> {
  /** Why reading failed. Kept because a consumer may wrap or swallow what was thrown at it. */
  failure: AttacheError | undefined;
  private readonly chunks: AsyncGenerator<Buffer>;
  private readonly peeked: Buffer[] = [];

  constructor(answer: Answer, url: URL, limits: Limits) {
    this.chunks = this.read(answer, url, limits);
  }

  /** The first bytes as text, without using them up. A failure is left in `failure`. */
  async start(): Promise<string> {
    for (let bytes = 0; bytes < START_BYTES; ) {
      const next = await this.chunks.next().catch(() => undefined);
      if (!next || next.done) break;
      this.peeked.push(next.value);
      bytes += next.value.length;
    }
    return Buffer.concat(this.peeked).toString("utf8", 0, START_BYTES);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer> {
    yield* this.peeked.splice(0);
    yield* this.chunks;
  }

  private async *read(answer: Answer, url: URL, limits: Limits): AsyncGenerator<Buffer> {
    const checkSize = (bytes: number): void => {
      if (bytes > limits.fileBytes) throw tooLarge(`The file at ${url.host}`, "fileBytes", limits);
    };
    try {
      checkSize(Number(headerOf(answer, "content-length")));
      let bytes = 0;
      for await (const chunk of decoded(answer, url)) {
        bytes += chunk.length;
        checkSize(bytes);
        yield chunk;
      }
      if (answer.overran()) {
        const message = `${url.host} sent more than its Content-Length, so the file would be cut short. Mend the server, or send the file's bytes instead.`;
        throw new AttacheError("fetch_failed", message);
      }
    } catch (error) {
      this.failure = networkFailure(error, url);
      throw this.failure;
    }
  }
}
