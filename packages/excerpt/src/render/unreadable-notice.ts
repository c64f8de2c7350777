import type { ErrorCode, ErrorInfo } from "@attache/protocol/core";
import { quoteName } from "./defuse.ts";

// The error's own message is for the caller: it names hosts and settings that a provider need not see.
const REASONS: Partial<Record<ErrorCode, string>> = {
  fetch_failed: "its download failed",
  url_not_allowed: "its address is not allowed",
  too_large: "it is too large",
  unsupported_format: "its format is not supported",
  encrypted: "it is protected by a password",
  corrupt_file: "it is damaged",
  no_text: "no text was found in it",
  parse_timeout: "reading it took too long",
};

/** What stands in the place of an unreadable file under `on_error: "notice"`. */
export function unreadableNotice(name: string, error: ErrorInfo): string {
  const reason = REASONS[error.code] ?? "an error occurred";
  return `[The attached file ${quoteName(name)} could not be read: ${reason} (${error.code}).]`;
}
