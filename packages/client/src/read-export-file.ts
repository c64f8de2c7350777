import type { ExportFile } from "@attache/protocol";
import { AttacheError } from "@attache/protocol/core";
import type { CallOptions, Transport } from "./transport.ts";

export type ListedFile = Pick<ExportFile, "url"> & Partial<Pick<ExportFile, "bytes">>;

/** The file's bytes. It is the same at every reading, so a broken download goes on where it was. */
export async function* readExportFile(
  transport: Transport,
  file: ListedFile,
  { signal }: CallOptions,
): AsyncGenerator<Uint8Array> {
  // Appended to the server's URL, anything else could name another host and be sent the key.
  if (!file.url.startsWith("/v1/batches/")) {
    throw new AttacheError("invalid_request", "Give one of the files that `export` listed.");
  }
  const retries = transport.retries(signal);
  let given = 0;
  while (true) {
    try {
      let read = 0;
      for await (const chunk of transport.bytes({ path: file.url, signal }, /json|csv/)) {
        const fresh = chunk.subarray(given - read);
        read += chunk.length;
        if (fresh.length === 0) continue;
        given = read;
        retries.reset();
        yield fresh;
      }
      if (read >= (file.bytes ?? 0)) return;
      throw transport.brokenConnection(new Error("the file ended early"));
    } catch (error) {
      await retries.after(error);
    }
  }
}
