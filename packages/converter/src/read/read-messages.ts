import { type MessageFields, messageSchema } from "@attache/protocol";
import type { Conversation, Turn } from "../conversation.ts";
import { warnDropped } from "../report.ts";
import { OpenCalls } from "./open-calls.ts";
import { readContent } from "./read-content.ts";
import { readTurn, reportMisplacedFields } from "./read-turn.ts";
import { takeUnknownFields } from "./report-unknown-fields.ts";

/** The messages as turns, each tool result paired with its call. */
export function readMessages(conversation: Conversation, messages: MessageFields[]): Turn[] {
  const turns: Turn[] = [];
  let open: OpenCalls | undefined;
  const closeCalls = (isLastTurn: boolean): void => {
    const results = open?.close(conversation, isLastTurn);
    if (results) turns.push(results);
  };
  messages.forEach((message, index) => {
    const param = `messages[${index}]`;
    const unknownFields = takeUnknownFields(conversation, message, messageSchema, param);
    reportMisplacedFields(conversation, message, param);
    if (message.role === "tool") {
      const content = readContent(conversation, message, index);
      const call = (open ?? new OpenCalls([])).answer(message, {
        param,
        unknownFields,
        ...content,
      });
      if (message.name && message.name !== call.name) warnDropped(conversation, `${param}.name`);
      return;
    }
    closeCalls(false);
    const turn = readTurn(conversation, message, message.role, index);
    if (unknownFields) turn.unknownFields = { ...turn.unknownFields, ...unknownFields };
    turns.push(turn);
    open = turn.calls.length > 0 ? new OpenCalls(turn.calls) : undefined;
  });
  closeCalls(true);
  return turns;
}
