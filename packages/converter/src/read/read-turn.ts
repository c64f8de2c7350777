import { type MessageFields, type ToolCall, toolCallSchema } from "@attache/protocol";
import type { Call, Conversation, MessageTurn } from "../conversation.ts";
import { compactOrOmit } from "../json-object.ts";
import { invalid, warn } from "../report.ts";
import { isBlank } from "../turns.ts";
import { readContent } from "./read-content.ts";
import { readReasoning } from "./read-reasoning.ts";
import { carriesNothing, reportUnknownFields, takeUnknownFields } from "./report-unknown-fields.ts";

const ASSISTANT_FIELDS = [
  "refusal",
  "reasoning_content",
  "reasoning",
  "thinking_blocks",
  "reasoning_details",
  "reasoning_items",
  "extra_content",
  "provider_specific_fields",
] as const;

/** Reports the fields that mean nothing in the message's role. */
export function reportMisplacedFields(
  conversation: Conversation,
  message: MessageFields,
  param: string,
): void {
  const report = (field: keyof MessageFields): void => {
    if (carriesNothing(message[field]) || message[field] === "") return;
    const reason = `Dropped, since ${message.role} messages do not have it.`;
    warn(conversation, "field_dropped", `${param}.${field}`, reason);
  };
  if (message.role !== "assistant") ASSISTANT_FIELDS.forEach(report);
  if (message.role !== "tool") report("tool_call_id");
}

/** Reads any message but a tool's. */
export function readTurn(
  conversation: Conversation,
  message: MessageFields,
  role: MessageTurn["role"],
  index: number,
): MessageTurn {
  const param = `messages[${index}]`;
  if (role !== "assistant" && message.tool_calls?.length) {
    throw invalid(`${param}.tool_calls`, "only an assistant message can make calls.");
  }
  const { parts, plain } = readContent(conversation, message, index);
  const calls = (message.tool_calls ?? []).map((call, place) =>
    readCall(conversation, call, `${param}.tool_calls[${place}]`),
  );
  const name = message.name || undefined;
  const turn: MessageTurn = { role, param, parts, plain, name, calls, signed: [] };
  if (role === "assistant") {
    readReasoning(conversation, message, turn);
    // The server named the field in its own answer, so it gets it back under that name.
    if (conversation.keepsUnknownFields) {
      const { reasoning, reasoning_content } = message;
      turn.unknownFields = compactOrOmit({
        reasoning: reasoning || undefined,
        reasoning_content: reasoning_content || undefined,
      });
    }
    if (message.refusal) placeRefusal(conversation, turn, message.refusal);
  }
  return turn;
}

function readCall(conversation: Conversation, call: ToolCall, param: string): Call {
  const unknownFields = takeUnknownFields(conversation, call, toolCallSchema, param);
  reportUnknownFields(
    conversation,
    call.function,
    toolCallSchema.shape.function,
    `${param}.function`,
  );
  const given = call.function.arguments ?? "";
  const text = typeof given === "string" ? given : JSON.stringify(given);
  return { param, id: call.id, name: call.function.name, arguments: text, unknownFields };
}

function placeRefusal(conversation: Conversation, turn: MessageTurn, refusal: string): void {
  const param = `${turn.param}.refusal`;
  if (turn.parts.some((part) => part.kind !== "text" || !isBlank(part.text))) {
    warn(conversation, "field_dropped", param, "Dropped, since the turn has other text.");
    return;
  }
  turn.parts.unshift({ kind: "text", text: refusal });
  warn(conversation, "refusal_as_text", param, "The refusal became the text of its turn.");
}
