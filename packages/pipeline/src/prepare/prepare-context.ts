import type { Limits } from "@attache/protocol";
import type { TokenCounter } from "@attache/tokens";
import type { DocumentTexts } from "./document-texts.ts";

/** The part of the pipeline's context that preparing a request needs. */
export interface PrepareContext {
  settings: { limits: Limits };
  tokens: TokenCounter;
  texts: DocumentTexts;
}
