import type { Conversation, MessageTurn, SignedReasoning } from "../conversation.ts";
import { warn } from "../report.ts";

/** Signed reasoning goes only to its issuer, and unsigned only where it has a field of its own. */
export function fitReasoning(conversation: Conversation): void {
  const { profile, target } = conversation;
  for (const turn of conversation.turns) {
    if (turn.role !== "assistant") continue;
    const fieldByBlock = new Map<string, string | undefined>();
    turn.signed = turn.signed.filter((signed) => {
      if (signed.issuer === profile.issuer) return isFirstCopy(signed, fieldByBlock);
      const message = `Dropped, since only ${signed.issuer} can read what it signed.`;
      warn(conversation, "reasoning_dropped", signed.param, message);
      return false;
    });
    if (turn.reasoning === undefined || profile.unsignedReasoning) continue;
    const isSentAsGiven = turn.unknownFields?.reasoning || turn.unknownFields?.reasoning_content;
    if (!isSentAsGiven && turn.reasoning !== "" && turn.reasoning !== signedText(turn)) {
      const message = `Dropped, since ${target} takes no unsigned reasoning.`;
      warn(conversation, "reasoning_dropped", `${turn.param}.reasoning_content`, message);
    }
    turn.reasoning = undefined;
  }
}

/** A client may keep one block in two extension fields. */
function isFirstCopy(
  { block, origin }: SignedReasoning,
  fieldByBlock: Map<string, string | undefined>,
): boolean {
  if (block.kind === "signature") return true;
  const key = block.kind === "item" ? block.id : JSON.stringify(block);
  if (!fieldByBlock.has(key)) fieldByBlock.set(key, origin?.field);
  return fieldByBlock.get(key) === origin?.field;
}

function signedText(turn: MessageTurn): string {
  return turn.signed.map(({ block }) => (block.kind === "thinking" ? block.text : "")).join("");
}
