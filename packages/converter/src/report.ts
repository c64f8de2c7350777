import { AttacheError, type Target, type Warning } from "@attache/protocol";

export type ConversionWarningCode =
  | "arguments_filled"
  | "cache_control_dropped"
  | "cache_control_moved"
  | "cache_ttl_changed"
  | "closing_assistant_turn"
  | "empty_content_dropped"
  | "empty_result_filled"
  | "context_window_exceeded"
  | "context_window_unknown"
  | "field_dropped"
  | "file_unreadable"
  | "image_moved"
  | "image_type_corrected"
  | "max_tokens_defaulted"
  | "message_inserted"
  | "messages_merged"
  | "name_changed"
  | "number_rounded"
  | "reasoning_dropped"
  | "refusal_as_text"
  | "role_changed"
  | "schema_changed"
  | "signature_placeholder"
  | "system_moved"
  | "tool_calls_unanswered"
  | "tool_id_rewritten"
  | "tool_renamed"
  | "tool_results_reordered"
  | "tools_changed"
  | "unicode_repaired"
  | "value_clamped"
  | "whitespace_trimmed";

export interface Reporter {
  target: Target;
  warnings: Warning[];
}

export function warn(
  { warnings }: Pick<Reporter, "warnings">,
  code: ConversionWarningCode,
  param: string,
  message: string,
): void {
  warnings.push({ code, message, param });
}

/** Reports a field that the target has no place for. */
export function warnDropped(reporter: Reporter, param: string): void {
  warn(reporter, "field_dropped", param, `Dropped, since ${reporter.target} does not take it.`);
}

export function invalid(param: string, problem: string): AttacheError {
  return new AttacheError("invalid_request", `${param}: ${problem}`, { param });
}

/** `problem` continues "The target X": it names the cause, then the remedy. */
export function unsupported(
  { target }: Pick<Reporter, "target">,
  param: string,
  problem: string,
): AttacheError {
  return new AttacheError("unsupported_by_target", `The target ${target} ${problem}`, { param });
}
