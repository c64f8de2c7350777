import { parseJson } from "@attache/pipeline";
import { AttacheError, type LimitName, type Limits, tooLarge } from "@attache/protocol";
import type { Request, Response } from "express";
import type { Claim, InFlightBytes } from "./in-flight-bytes.ts";

// A stalled upload would hold its claim, and its draft, for as long as the connection lives.
const STALL_MS = 60_000;

function declaredBytes(request: Request): number {
  return Number(request.headers["content-length"] ?? 0);
}

async function* chunksOf(request: Request): AsyncGenerator<Buffer> {
  const { socket } = request;
  socket.setTimeout(STALL_MS);
  try {
    // The request must outlive a refusal, or the answer could not be sent.
    yield* request.iterator({ destroyOnReturn: false });
  } catch (cause) {
    throw new AttacheError("cancelled", "The upload was broken off.", { cause });
  } finally {
    socket.setTimeout(0);
  }
}

/** Reads request bodies within their limits. */
export class BodyReader {
  readonly #limits: Limits;
  readonly #inFlight: InFlightBytes;

  constructor(limits: Limits, inFlight: InFlightBytes) {
    this.#limits = limits;
    this.#inFlight = inFlight;
  }

  /** A share of the bytes in flight, until the response has been sent. */
  claim(response: Response): Claim {
    const claim = this.#inFlight.claim(response.locals.tenant);
    if (response.closed) claim.release();
    else response.once("close", claim.release);
    return claim;
  }

  /** A synchronous call's body. Only the bytes that have arrived count as in flight. */
  claimed(
    request: Request,
    response: Response,
    subject: string,
    limit: LimitName,
  ): AsyncIterable<Buffer> {
    const stream = this.stream(request, subject, limit);
    const { growTo } = this.claim(response);
    const { bodyBytes } = this.#limits;
    return (async function* () {
      let bytes = 0;
      for await (const chunk of stream) {
        bytes += chunk.length;
        growTo(Math.min(bytes, bodyBytes));
        yield chunk;
      }
    })();
  }

  /** The body, refused at once if it declares too much, and otherwise when it brings too much. */
  stream(request: Request, subject: string, limit: LimitName): AsyncIterable<Buffer> {
    if ((request.headers["content-encoding"] ?? "identity") !== "identity") {
      throw new AttacheError("invalid_request", "Send the body without a Content-Encoding.");
    }
    const limits = this.#limits;
    if (declaredBytes(request) > limits[limit]) throw tooLarge(subject, limit, limits);
    return this.#capped(chunksOf(request), subject, limit);
  }

  /** A stream that must be held whole, such as a part with JSON in it. */
  async whole(stream: AsyncIterable<Buffer>, subject: string, claim?: Claim): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of this.#capped(stream, subject, "bodyBytes")) {
      bytes += chunk.length;
      claim?.growTo(bytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks, bytes);
  }

  async json(request: Request, response: Response): Promise<unknown> {
    const subject = "The body";
    const stream = this.stream(request, subject, "bodyBytes");
    const bytes = await this.whole(stream, subject, this.claim(response));
    return parseJson(bytes, subject, this.#limits);
  }

  async *#capped(
    stream: AsyncIterable<Buffer>,
    subject: string,
    limit: LimitName,
  ): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of stream) {
      bytes += chunk.length;
      if (bytes > this.#limits[limit]) throw tooLarge(subject, limit, this.#limits);
      yield chunk;
    }
  }
}
