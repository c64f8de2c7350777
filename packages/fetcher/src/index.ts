export { createFetcher, type DownloadOptions, type Fetcher } from "./create-fetcher.ts";
export type { DownloadedFile } from "./download/download.ts";
export { filenameOfUrl } from "./download/filename.ts";
export { createUrlPolicy, type UrlPolicy } from "./guard/url-policy.ts";
export { isObjectUrl, parseObjectUrl } from "./sources/object-url.ts";
export type { Sources } from "./sources/sources.ts";
