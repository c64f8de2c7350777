// The part of the protocol that loads no library, for processes that must start quickly.
export * from "./describe-location.ts";
export * from "./document.ts";
export * from "./errors.ts";
export * from "./limits.ts";
export * from "./page-ranges.ts";
export * from "./question-id.ts";
