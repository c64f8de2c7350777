import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { type NamedUpload, unpacked } from "@attache/library/source-file";
import { AttacheError, tooLarge } from "@attache/protocol";
import type { Settings } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import { ForeignBuckets } from "@attache/storage";
import { isClutter } from "./find-files.ts";

export const isS3Url = (path: string): boolean => /^s3:\/\//i.test(path);

/** The object at an `s3://` URL, or those in that folder, read with the user's own credentials. */
export async function listS3Files(
  url: string,
  passwords: string[],
  { limits, awsEndpoint }: Settings,
): Promise<{ files: NamedUpload[]; passedOver: string[] }> {
  const [bucket = "", ...steps] = url.slice("s3://".length).split("/");
  const prefix = steps.join("/");
  const folder = prefix.replace(/(?<=[^/])$/, "/");
  const buckets = new ForeignBuckets({ endpoint: awsEndpoint });

  async function load(key: string): Promise<Buffer> {
    const { body, bytes = 0 } = await buckets.open({ bucket, key });
    if (bytes > limits.fileBytes) {
      body.destroy();
      throw tooLarge("The file", "fileBytes", limits);
    }
    return buffer(body).catch((cause) => {
      throw new AttacheError("fetch_failed", "The download broke off. Run it again.", { cause });
    });
  }

  const files: NamedUpload[] = [];
  const passedOver: string[] = [];
  for await (const key of buckets.keys(bucket, prefix)) {
    if (key !== prefix && !key.startsWith(folder)) continue;
    const path = `s3://${bucket}/${key}`;
    if (key.slice(folder.length).split("/").some(isClutter)) {
      passedOver.push(path);
      continue;
    }
    const root = key === prefix ? posix.dirname(path) : `s3://${bucket}/${folder}`;
    const file = { path, root, upload: () => ({ path, load: () => load(key) }) };
    for (const each of await unpacked(file, () => load(key), passwords, limits)) files.push(each);
  }
  if (files.length === 0) throw new UsageError(`--files: nothing matches ${url}.`);
  return { files, passedOver };
}
