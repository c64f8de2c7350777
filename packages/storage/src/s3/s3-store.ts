import type { BlobStore } from "../blob-store.ts";
import { parseS3Location } from "./s3-location.ts";

/**
 * A store in an S3 bucket: `s3://bucket/prefix` on AWS, or else
 * `http(s)://[key:secret@]host:port/bucket[/prefix]`. It resolves even if the server is down.
 * It creates a missing bucket, and fails with `UnsuitableStore` if the server cannot write once.
 */
export async function createS3Store(url: string): Promise<BlobStore> {
  const location = parseS3Location(url);
  // The SDK is slow to load, so only those who use it do.
  const { createBucketStore } = await import("./bucket-store.ts");
  return createBucketStore(location);
}
