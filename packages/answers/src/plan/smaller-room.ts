import { smallerBudget, tokenRatioOf } from "@attache/models";
import type { KeptOutcome } from "../sending/call.ts";
import { type Inquiry, replyLimitOf } from "./inquiry.ts";
import type { Room } from "./planner.ts";
import type { Asked } from "./shelf.ts";

/** No server has a smaller window, so a lower count means that it reports something else. */
const LEAST_COUNT = 1000;
/** No tokenizer needs so few tokens for one of ours. */
const LEAST_RATIO = 0.5;
/** A count this near to a power of two is a window that was filled. */
const WINDOW_SLACK = 8;
const SAFETY = 0.9;

/** Whether the server's own count shows that it dropped text, as Ollama does without a word. */
function hasDroppedText(counted: number, { inputTokens, textTokens, layout }: Asked): boolean {
  // A server that leaves its prompt cache out of the count reports only the questions.
  if (counted < Math.max(LEAST_COUNT, (inputTokens - textTokens) * 1.5)) return false;
  const fillsWindow = Math.abs(counted - 2 ** Math.round(Math.log2(counted))) <= WINDOW_SLACK;
  if (fillsWindow) return counted < textTokens;
  // One model counts a picture at a fraction of what another does.
  return !layout?.pictures && counted < textTokens * LEAST_RATIO;
}

/** The limits for the next try, if the call was too long for the model. */
export function smallerRoom(
  inquiry: Inquiry,
  asked: Asked,
  outcome: KeptOutcome,
): Room | undefined {
  if ("reply" in outcome) {
    const counted = outcome.reply.usage.input_tokens;
    if (!hasDroppedText(counted, asked)) return undefined;
    const budget = Math.floor((counted * SAFETY) / tokenRatioOf(inquiry.model));
    return { budget, outputLimit: asked.outputLimit };
  }
  const options = { context_window: outcome.tooLong.windowTokens };
  const outputLimit = Math.min(asked.outputLimit, replyLimitOf({ ...inquiry, options }));
  return { outputLimit, budget: smallerBudget(outcome.tooLong, asked.inputTokens, outputLimit) };
}
