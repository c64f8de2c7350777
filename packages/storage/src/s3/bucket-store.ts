import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { BlobStore } from "../blob-store.ts";
import { UnsuitableStore } from "./check-write-once.ts";
import { abortUploads, listNames, removeObjects, walkObjects } from "./list-objects.ts";
import { openBucket, REQUEST_TIMEOUT_MS } from "./s3-bucket.ts";
import { failUnavailable, undefinedIfMissing } from "./s3-errors.ts";
import type { S3Location } from "./s3-location.ts";
import { createObject, putObject } from "./write-object.ts";

const PROBE_MS = 5000;

export async function createBucketStore(location: S3Location): Promise<BlobStore> {
  const bucket = await openBucket(location);
  const { s3, object } = bucket;
  // A server that is down or slow now is probed before the first write instead.
  const probed = bucket.ensure().catch((error) => {
    if (error instanceof UnsuitableStore) throw error;
  });
  await Promise.race([probed, sleep(PROBE_MS, undefined, { ref: false })]).catch((error) => {
    s3.destroy();
    throw error;
  });

  async function stream(key: string): Promise<IncomingMessage | undefined> {
    const found = await s3.getObject(object(key)).catch(undefinedIfMissing);
    const body = found?.Body as IncomingMessage | undefined;
    // SeaweedFS answers a GET of a folder as if it were an empty object, but not a HEAD.
    if (!found || found.ContentLength || (await store.stat(key))) return body;
    body?.destroy();
    return undefined;
  }

  const store: BlobStore = {
    put: (key, content) => putObject(bucket, key, content),
    create: (key, content) => createObject(bucket, key, content),
    // S3 has stored whatever it has acknowledged, and tells of no limit before it is reached.
    sync: async () => [],
    async checkRoom() {},
    async get(key) {
      const body = await stream(key);
      return body && readBody(body).catch(failUnavailable);
    },
    stream,
    async stat(key) {
      const found = await s3.headObject(object(key)).catch(undefinedIfMissing);
      return (
        found && { key, bytes: found.ContentLength ?? 0, modifiedAt: Number(found.LastModified) }
      );
    },
    async copy(from, to) {
      const { Bucket, Key } = object(from);
      const CopySource = `${Bucket}/${Key}`.split("/").map(encodeURIComponent).join("/");
      const request = { ...object(to), CopySource, MetadataDirective: "REPLACE" as const };
      try {
        await s3.copyObject(request);
        return true;
      } catch (error) {
        // Servers differ in how they say that the source is missing.
        return (await store.stat(from)) ? failUnavailable(error) : false;
      }
    },
    list: (folder) => listNames(bucket, folder),
    walk: (folder) => walkObjects(bucket, folder),
    async remove(key) {
      await s3.deleteObject(object(key)).catch(undefinedIfMissing);
    },
    removeFolder: (folder) => removeObjects(bucket, folder),
    sweep: (before) => abortUploads(bucket, before),
    localPath: () => undefined,
    close: async () => s3.destroy(),
  };
  return store;
}

/** A request's timeout ends with its headers, so a body that stalls needs its own. */
async function readBody(body: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const timer = setTimeout(() => body.destroy(), REQUEST_TIMEOUT_MS);
  try {
    for await (const chunk of body) {
      chunks.push(chunk);
      timer.refresh();
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(timer);
  }
}
