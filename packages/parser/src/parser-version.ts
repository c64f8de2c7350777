declare const BUNDLED_PARSER_VERSION: string | undefined;

/** Part of every cache key: a digest of the parser's source, which the build puts in. */
export const PARSER_VERSION: string =
  typeof BUNDLED_PARSER_VERSION === "string" ? BUNDLED_PARSER_VERSION : "source";
