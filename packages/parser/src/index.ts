// Nothing here may load a parser library: those belong in the child processes.
export { nameHint } from "./detect/name-hint.ts";
export { checkOcrLanguages } from "./ocr/languages.ts";
export type { Scan, ScanResult } from "./ocr/scan.ts";
export { PARSER_VERSION } from "./parser-version.ts";
export type { ExitReason } from "./pool/child.ts";
export type { PackedDocument } from "./pool/pack-document.ts";
export {
  createParserPool,
  type ParserPool,
  type ParserPoolOptions,
  type RunOptions,
} from "./pool/parser-pool.ts";
export type { FileSource, Parsed } from "./pool/parser-tasks.ts";
export type { Draft, ParseOptions } from "./reading.ts";
