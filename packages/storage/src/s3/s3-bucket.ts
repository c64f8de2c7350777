import { createHash } from "node:crypto";
import { S3, type S3ClientConfig } from "@aws-sdk/client-s3";
import { checkKey, folderPrefix } from "../keys.ts";
import { checkWriteOnce } from "./check-write-once.ts";
import { failUnavailable, statusOf } from "./s3-errors.ts";
import type { S3Location, S3Server } from "./s3-location.ts";

export const REQUEST_TIMEOUT_MS = 30_000;

// Readers hold a socket for as long as they stream, so a cap would make other requests wait.
const AGENT = { keepAlive: true, maxSockets: Number.POSITIVE_INFINITY };

// Without a logger the SDK prints a misleading warning for each empty stream.
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

export interface S3Bucket {
  s3: S3;
  /** The request fields that name a blob. */
  object(key: string): { Bucket: string; Key: string };
  /** The request fields that name what is below a folder. */
  below(folder: string): { Bucket: string; Prefix: string };
  /** Creates the bucket if it is missing, and probes the server. Only the first success costs requests. */
  ensure(): Promise<void>;
}

export async function createClient({ endpoint, region, credentials }: S3Server): Promise<S3> {
  const config: S3ClientConfig = {
    endpoint,
    credentials,
    forcePathStyle: endpoint !== undefined,
    followRegionRedirects: true,
    logger: SILENT,
    // Many S3-compatible servers refuse the newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: {
      connectionTimeout: 3000,
      requestTimeout: REQUEST_TIMEOUT_MS,
      throwOnRequestTimeout: true,
      httpAgent: AGENT,
      httpsAgent: AGENT,
    },
  };
  const configuredRegion = () => new S3(config).config.region().catch(() => "us-east-1");
  return withDeleteDigest(new S3({ ...config, region: region ?? (await configuredRegion()) }));
}

/** The SDK sends only a CRC with `DeleteObjects`, where several compatible servers require MD5. */
function withDeleteDigest(s3: S3): S3 {
  s3.middlewareStack.add(
    (next, { commandName }) =>
      (input) => {
        if (commandName === "DeleteObjectsCommand") {
          const { headers, body } = input.request as {
            headers: Record<string, string>;
            body: string;
          };
          headers["content-md5"] = createHash("md5").update(body).digest("base64");
        }
        return next(input);
      },
    { step: "build" },
  );
  return s3;
}

async function createIfMissing(s3: S3, Bucket: string): Promise<void> {
  try {
    await s3.headBucket({ Bucket });
  } catch (error) {
    // A policy may forbid this question and still allow everything under the prefix.
    if (statusOf(error) === 403) return;
    if (statusOf(error) !== 404) throw error;
    await s3.createBucket({ Bucket }).catch((failure) => {
      if (statusOf(failure) !== 409) throw failure;
    });
  }
}

export async function openBucket(location: S3Location): Promise<S3Bucket> {
  const { bucket: Bucket, prefix } = location;
  const s3 = await createClient(location);
  let ensured: Promise<void> | undefined;
  const bucket: S3Bucket = {
    s3,
    object: (key) => ({ Bucket, Key: prefix + checkKey(key) }),
    below: (folder) => ({ Bucket, Prefix: prefix + folderPrefix(folder) }),
    ensure() {
      ensured ??= createIfMissing(s3, Bucket)
        .then(() => checkWriteOnce(bucket))
        .catch((error) => {
          ensured = undefined;
          failUnavailable(error);
        });
      return ensured;
    },
  };
  return bucket;
}
