import { decodeText } from "./streams.ts";
import type { Exchange, Transport } from "./transport.ts";

async function* readLines(transport: Transport, exchange: Exchange): AsyncGenerator<string> {
  let unfinished = "";
  for await (const text of decodeText(transport.bytes(exchange, /ndjson/))) {
    // Only the new text is searched, since one line may be 64 MB long.
    const [first, ...others] = text.split("\n");
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  if (unfinished) throw transport.brokenConnection(new Error("the results ended within a line"));
}

/** Each result once. After a broken connection it reads again, and skips those already given. */
export async function* readResults<Line extends { custom_id: string }>(
  transport: Transport,
  exchange: Exchange,
): AsyncGenerator<Line> {
  const retries = transport.retries(exchange.signal);
  // Not a count: in a running batch, more results may have come between those given.
  const given = new Set<string>();
  while (true) {
    try {
      for await (const line of readLines(transport, exchange)) {
        exchange.signal?.throwIfAborted();
        const result: Line = JSON.parse(line);
        if (given.has(result.custom_id)) continue;
        given.add(result.custom_id);
        retries.reset();
        yield result;
      }
      return;
    } catch (error) {
      await retries.after(error);
    }
  }
}
