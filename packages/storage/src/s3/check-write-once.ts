import { randomUUID } from "node:crypto";
import { AttacheError } from "@attache/protocol/core";
import type { S3Bucket } from "./s3-bucket.ts";
import { failUnavailable, statusOf } from "./s3-errors.ts";

/** What servers answer to a header that they do not implement. */
const NOT_IMPLEMENTED = [400, 501];

/** A store that works, but not in the way that Attache needs. Waiting will not help. */
export class UnsuitableStore extends AttacheError {
  constructor(fault: string) {
    super(
      "unavailable",
      `The S3 store ${fault} conditional writes (If-None-Match), without which a request could get two results. Use a store that supports them in ATTACHE_S3_URL, or a shared ATTACHE_DATA_DIR.`,
      { retryable: false },
    );
  }
}

/** Fails unless the server takes a first conditional write, and turns down a second. */
export async function checkWriteOnce({ s3, object }: S3Bucket): Promise<void> {
  const probe = object(`probe-${randomUUID()}`);
  const isTaken = () =>
    s3.putObject({ ...probe, Body: "probe", IfNoneMatch: "*" }).then(
      () => true,
      async (error) => {
        const status = statusOf(error) ?? 0;
        if (status === 412) return false;
        if (!NOT_IMPLEMENTED.includes(status)) failUnavailable(error);
        // A wrong region or bucket name is a 400 too, and then fails a plain write as well.
        await s3.putObject({ ...probe, Body: "probe" }).catch(failUnavailable);
        throw new UnsuitableStore("refuses");
      },
    );
  try {
    await isTaken();
    if (await isTaken()) throw new UnsuitableStore("ignores");
  } finally {
    await s3.deleteObject(probe).catch(() => {});
  }
}
