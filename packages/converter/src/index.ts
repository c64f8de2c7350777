export type { Budget, FileToPlace, TokenCounter, View } from "@attache/excerpt";
export {
  checkSelection,
  type Placement,
  placeFiles,
  renderBody,
  type Selectors,
  unreadableNotice,
  wrapBody,
} from "@attache/excerpt";
export { type BedrockSdkInput, toBedrockSdk } from "./adapters/to-bedrock-sdk.ts";
export { type CohereSdkRequest, toCohereSdk } from "./adapters/to-cohere-sdk.ts";
export { type GeminiSdkParameters, toGeminiSdk } from "./adapters/to-gemini-sdk.ts";
export { type MistralSdkRequest, toMistralSdk } from "./adapters/to-mistral-sdk.ts";
export { type BatchFormat, batchFormatOf } from "./batch-format.ts";
export { checkRequestSize } from "./check-request-size.ts";
export type { Conversation, FileReference, ImageReference } from "./conversation.ts";
export { type Content, type Converted, convert } from "./convert.ts";
export { type CountableContent, countableContent } from "./countable-content.ts";
export { type FittedRequest, fitRequest } from "./files/fit-request.ts";
export { distinctWarnings } from "./files/insert-pictures.ts";
export { type ShownPicture, showFile } from "./files/show-file.ts";
export { type ImageInfo, inspectImage } from "./images/inspect-image.ts";
export { readFileObject } from "./read/read-file-object.ts";
export { type RequestDefaults, readRequest } from "./read/read-request.ts";
export type { ConversionWarningCode } from "./report.ts";
export { marksOnlyFields, supportsCacheMarks, type WireRequest } from "./targets/registry.ts";
export { type ProviderRequest, type Sources, toProviderRequest } from "./to-provider-request.ts";
