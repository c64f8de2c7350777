export {
  type BlobContent,
  type BlobEntry,
  type BlobStore,
  StoreFull,
  type WriteOptions,
} from "./blob-store.ts";
export { createDirectoryStore } from "./directory/directory-store.ts";
export { UnsuitableStore } from "./s3/check-write-once.ts";
export { ForeignBuckets } from "./s3/foreign-buckets.ts";
export { parseS3Location } from "./s3/s3-location.ts";
export { createS3Store } from "./s3/s3-store.ts";
