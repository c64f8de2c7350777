import type { Batch } from "@attache/protocol";
import { AttacheError } from "@attache/protocol/core";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { Retries } from "./retries.ts";
import { decodeText } from "./streams.ts";
import type { CallOptions, Transport } from "./transport.ts";

export interface WaitOptions extends CallOptions {
  /** Called with the batch at once, and whenever it has changed. */
  onProgress?(batch: Batch): void;
  /** How long the server may be out of reach before the wait fails. Default 300. */
  reconnectSeconds?: number;
}

async function* readEvents(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<EventSourceMessage> {
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  for await (const text of decodeText(chunks)) {
    parser.feed(text);
    yield* events.splice(0);
  }
}

/** Each state of the batch, over as many connections as it takes. Never ends by itself. */
async function* watchBatch(
  transport: Transport,
  path: string,
  { signal, reconnectSeconds = 300 }: WaitOptions,
): AsyncGenerator<Batch, never> {
  const retries = new Retries({ seconds: reconnectSeconds }, signal);
  let last = "";
  while (true) {
    try {
      const chunks = transport.bytes({ path, signal }, /event-stream/);
      for await (const { event, data } of readEvents(chunks)) {
        if (event === "error") throw AttacheError.from(JSON.parse(data).error);
        retries.reset();
        if (data !== last) yield JSON.parse(data);
        last = data;
      }
      // A server that is shutting down ends its streams.
      throw transport.brokenConnection(new Error("the progress stream ended early"));
    } catch (error) {
      await retries.after(error);
    }
  }
}

export async function waitForBatch(
  transport: Transport,
  path: string,
  options: WaitOptions,
): Promise<Batch> {
  const states: AsyncGenerator<Batch> = watchBatch(transport, path, options);
  try {
    while (true) {
      const { value: batch } = await states.next();
      options.onProgress?.(batch);
      if (batch.status !== "processing" && batch.answers?.status !== "running") return batch;
    }
  } finally {
    await states.return(undefined);
  }
}
