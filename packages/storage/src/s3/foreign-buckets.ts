import { addAbortSignal, type Readable } from "node:stream";
import { AttacheError } from "@attache/protocol/core";
import type { S3 } from "@aws-sdk/client-s3";
import { statusOf } from "./s3-errors.ts";
import type { S3Server } from "./s3-location.ts";

/** Keeps only the error's name and status: the rest can hold the access key and the signature. */
function failFetch(bucket: string, error: unknown): never {
  const { code, name } = error as NodeJS.ErrnoException;
  const status = statusOf(error);
  const isDenied = status === 401 || status === 403 || name === "CredentialsProviderError";
  const remedies: Record<number, string> = { 404: "Check the bucket and the key" };
  const remedy = isDenied
    ? "Check the AWS credentials, and that they may read there"
    : (remedies[status ?? 0] ?? "Check that S3 can be reached");
  const reason = [code ?? name, status].filter(Boolean).join(", HTTP ");
  throw new AttacheError(
    "fetch_failed",
    `Reading from s3://${bucket} failed (${reason}). ${remedy}.`,
  );
}

/** Reads buckets that hold users' files, and are not Attache's store. The SDK retries by itself. */
export class ForeignBuckets {
  readonly #server: S3Server;
  #client: Promise<S3> | undefined;

  constructor(server: S3Server) {
    this.#server = server;
  }

  async open(
    { bucket, key }: { bucket: string; key: string },
    abortSignal?: AbortSignal,
  ): Promise<{ body: Readable; bytes: number | undefined }> {
    const { Body, ContentLength } = await (await this.#s3())
      .getObject({ Bucket: bucket, Key: key }, { abortSignal })
      .catch((error) => failFetch(bucket, error));
    const body = (Body as Readable).on("error", () => {});
    return { body: abortSignal ? addAbortSignal(abortSignal, body) : body, bytes: ContentLength };
  }

  /** The keys that start with `prefix`, without the empty objects that consoles keep for folders. */
  async *keys(bucket: string, prefix: string): AsyncGenerator<string> {
    const { paginateListObjectsV2 } = await import("@aws-sdk/client-s3");
    const pages = paginateListObjectsV2(
      { client: await this.#s3() },
      { Bucket: bucket, Prefix: prefix },
    );
    try {
      for await (const { Contents = [] } of pages) {
        for (const { Key = "" } of Contents) if (!Key.endsWith("/")) yield Key;
      }
    } catch (error) {
      failFetch(bucket, error);
    }
  }

  async close(): Promise<void> {
    (await this.#client)?.destroy();
  }

  #s3(): Promise<S3> {
    // The SDK is slow to load, so only those who use it do.
    this.#client ??= import("./s3-bucket.ts").then(({ createClient }) =>
      createClient(this.#server),
    );
    return this.#client;
  }
}
