import { setTimeout as sleep } from "node:timers/promises";
import { AttacheError, type Batch } from "@attache/protocol";
import type { Response } from "express";

const POLL_MS = 250;
const KEEP_ALIVE_MS = 15_000;

/** Sends the batch as a server-sent event whenever it has changed, and ends when it is at rest. */
export async function streamProgress(
  response: Response,
  readBatch: () => Promise<Batch>,
  stopping: AbortSignal,
): Promise<void> {
  let batch = await readBatch();
  response.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
  let sent = "";
  let sentAt = 0;
  try {
    while (!response.closed && !stopping.aborted) {
      const data = JSON.stringify(batch);
      if (data !== sent || Date.now() - sentAt > KEEP_ALIVE_MS) {
        response.write(data === sent ? ": waiting\n\n" : `data: ${data}\n\n`);
        sent = data;
        sentAt = Date.now();
      }
      if (batch.status !== "processing" && batch.answers?.status !== "running") break;
      await sleep(POLL_MS);
      batch = await readBatch();
    }
  } catch (error) {
    if (!(error instanceof AttacheError)) throw error;
    response.write(`event: error\ndata: ${JSON.stringify({ error })}\n\n`);
  }
  response.end();
}
