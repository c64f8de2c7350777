import type { Conversation, MessageTurn, Turn } from "../conversation.ts";
import { warn } from "../report.ts";

export function mergeNeighbours(conversation: Conversation): void {
  if (!conversation.profile.alternates) return;
  const merged: Turn[] = [];
  for (const turn of conversation.turns) {
    const previous = merged.at(-1);
    if (turn.role === "tool" || previous?.role !== turn.role) {
      merged.push(turn);
      continue;
    }
    absorb(previous, turn);
    warn(
      conversation,
      "messages_merged",
      turn.param,
      `Merged into the ${turn.role} message before it.`,
    );
  }
  conversation.turns = merged;
}

/** The earlier turn has no calls: their results would stand between the two. */
function absorb(earlier: MessageTurn, later: MessageTurn): void {
  for (const part of later.parts) earlier.parts.push(part);
  for (const signed of later.signed) earlier.signed.push(signed);
  earlier.calls = later.calls;
  if (later.unknownFields)
    earlier.unknownFields = { ...earlier.unknownFields, ...later.unknownFields };
  if (later.reasoning === undefined) return;
  earlier.reasoning = [earlier.reasoning, later.reasoning].filter(Boolean).join("\n\n");
}
