import { type AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import type { DownloadedFile } from "../download/download.ts";
import { filenameOfUrl } from "../download/filename.ts";
import { networkFailure } from "../network-failure.ts";
import type { OpenedObject } from "./sources.ts";

export interface SourceJob<T> {
  limits: Limits;
  filename: string | undefined;
  consume(file: DownloadedFile): Promise<T>;
}

/** Gives an opened object to `job.consume`, held to the size limit. */
export async function readSource<T>(job: SourceJob<T>, url: URL, object: OpenedObject): Promise<T> {
  const { limits, filename = filenameOfUrl(url.href) } = job;
  // Kept because a consumer may wrap or swallow what was thrown at it.
  let failure: AttacheError | undefined;
  async function* body(): AsyncGenerator<Buffer> {
    try {
      let bytes = 0;
      for await (const chunk of object.body) {
        bytes += chunk.length;
        if (Math.max(bytes, object.bytes ?? 0) > limits.fileBytes) {
          throw tooLarge(`The file in ${url.host}`, "fileBytes", limits);
        }
        yield chunk;
      }
    } catch (error) {
      failure = networkFailure(error, url);
      throw failure;
    }
  }
  const value = await job.consume({ body: body(), filename }).catch((error) => {
    throw failure ?? error;
  });
  if (failure) throw failure;
  return value;
}
