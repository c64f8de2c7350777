import type { ErrorInfo, PlainAnswer } from "@attache/protocol";
import { addUsage, NO_USAGE } from "../cost/usage.ts";
import { faultOf } from "../faults.ts";
import type { Outcome } from "../sending/call.ts";
import { endingFault } from "./ending-fault.ts";

function errorOf(outcome: Outcome): ErrorInfo | undefined {
  if ("error" in outcome) return outcome.error;
  if ("reply" in outcome) return endingFault(outcome.reply);
  const message = "The model refused the request as too long. Set its context_window.";
  return faultOf("over_budget", message);
}

/** The line of a request that asked for no quote, from an outcome for each of its parts. */
export function plainAnswerOf(customId: string, outcomes: Outcome[]): PlainAnswer {
  const replies = outcomes.flatMap((outcome) => ("reply" in outcome ? outcome.reply : []));
  const responses = replies.map(({ response }) => response);
  const error = outcomes.map(errorOf).find(Boolean);
  return {
    custom_id: customId,
    status: error ? "failed" : "answered",
    answer: replies.length > 0 ? replies.map(({ text }) => text).join("\n\n") : null,
    response: outcomes.length > 1 ? responses : (responses[0] ?? null),
    usage: replies.reduce((sum, { usage }) => addUsage(sum, usage), NO_USAGE),
    error,
  };
}
