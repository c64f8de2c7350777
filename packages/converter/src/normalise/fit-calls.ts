import type { Call, Conversation, JsonObject } from "../conversation.ts";
import { isJsonObject } from "../json-object.ts";
import { repairUnicode } from "../read/repair-unicode.ts";
import { invalid, warn } from "../report.ts";
import { callsIn, isBlank } from "../turns.ts";
import { shortDigest } from "./short-digest.ts";

/** Gives each call a legal id of its own, and arguments in the form that the target needs. */
export function fitCalls(conversation: Conversation): void {
  const taken = new Set<string>();
  for (const call of callsIn(conversation.turns)) {
    fitId(conversation, call, taken);
    taken.add(call.id);
    fitArguments(conversation, call);
  }
}

/** A new id depends only on earlier calls, so a growing conversation keeps its cached prefix. */
function fitId(conversation: Conversation, call: Call, taken: ReadonlySet<string>): void {
  const pattern = conversation.profile.tools.id;
  const repeated = taken.has(call.id);
  if (!pattern || (!repeated && pattern.test(call.id))) return;
  let id = `${taken.size}:${call.id}`;
  // Nine letters or digits satisfy every known pattern.
  do id = `id${shortDigest(id)}`;
  while (taken.has(id));
  call.id = id;
  const reason = repeated ? "an earlier call has it" : `${conversation.target} would refuse it`;
  warn(
    conversation,
    "tool_id_rewritten",
    `${call.param}.id`,
    `Changed to "${id}", since ${reason}.`,
  );
}

function fitArguments(conversation: Conversation, call: Call): void {
  const param = `${call.param}.function.arguments`;
  if (isBlank(call.arguments)) {
    call.arguments = "{}";
    warn(conversation, "arguments_filled", param, "The blank arguments became {}.");
  }
  const form = conversation.profile.tools.arguments;
  if (form === "any-string") return;
  const input = parseObject(call.arguments);
  if (!input) {
    throw invalid(
      param,
      `must be a JSON object for ${conversation.target}. Correct it, or remove the call and its result.`,
    );
  }
  // An escaped half of a surrogate pair shows only once the arguments are parsed.
  const repaired = repairUnicode(input, [param], conversation.warnings) as JsonObject;
  if (form === "object") call.input = repaired;
  else if (repaired === input) return;
  else call.arguments = JSON.stringify(repaired);
  if (holdsUnsafeInteger(repaired)) {
    const message = "An integer beyond 2^53 may have been rounded. Write it as a string.";
    warn(conversation, "number_rounded", param, message);
  }
}

function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function holdsUnsafeInteger(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return (
    typeof value === "object" && value !== null && Object.values(value).some(holdsUnsafeInteger)
  );
}
