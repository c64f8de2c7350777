import type { ErrorInfo, Question } from "@attache/protocol";
import { faultOf } from "../faults.ts";
import { keyOf } from "../prompt/instructions.ts";
import { itemQuestionOf } from "../questions/item-question.ts";
import { endingFault, openingOf } from "./ending-fault.ts";
import { findFields, findList, withoutThinking } from "./find-fields.ts";
import type { Reply } from "./read-response.ts";
import { Misfit, type ReadClaim, toClaims } from "./to-claims.ts";

export interface ReplyFault {
  error: ErrorInfo;
  /** What to add to the question for a second try, where one can help. */
  repair?: string;
  /** Whether a list was still growing when the reply was cut off. */
  overflowed?: boolean;
}

export type Said = { claims: ReadClaim[] } | ReplyFault;

/** The keys of a lone question's reply, if the model left the question's own key out. */
const CLAIM_KEYS = ["answer", "items"];
const QUOTES_KEY = /"quotes"\s*:/;

function invalid(message: string, repair: string): ReplyFault {
  return { error: faultOf("reply_invalid", message), repair };
}

/** A model that thinks on and on, or repeats one item, would do so on a smaller part too. */
function isGrowingList(text: string): boolean {
  const items = text.split(QUOTES_KEY).slice(1, -1);
  return items.length > 0 && new Set(items).size > items.length / 4;
}

/** The last item of a list in some other form must not pass for the whole list. */
function isOneOfSeveral(field: unknown, text: string): boolean {
  const { items, answer } = Object(field);
  return ![field, items, answer].some(Array.isArray) && text.split(QUOTES_KEY).length > 2;
}

function missing(reply: Reply, question: Question): ReplyFault {
  const error = endingFault(reply);
  // Some servers call every ending a normal one.
  const overflowed = itemQuestionOf(question) !== undefined && isGrowingList(reply.text);
  if (!error) {
    const message = `The model's reply is not the JSON that was asked for: ${openingOf(reply.text)}`;
    const repair = "Reply with only the JSON object, and no other text.";
    return { ...invalid(message, repair), overflowed };
  }
  if (reply.ending === "refused") return { error };
  return { error, overflowed, repair: "Reply with the JSON at once, and keep the quotes short." };
}

/**
 * What a reply says to each of its call's questions, by position. A fault in one field, or a cut
 * after it, leaves the others standing.
 */
export function readClaims(reply: Reply, count: number): (question: Question, at: number) => Said {
  const keys = Array.from({ length: count }, (_, at) => keyOf(at));
  const isCutOff = reply.ending === "cut_off";
  const keyed = reply.ending === "refused" ? {} : findFields(reply.text, keys, isCutOff);
  let fields = keyed;
  if (!fields && count === 1 && !isCutOff && !reply.text.includes(`"${keyOf(0)}"`)) {
    const lone = findFields(reply.text, CLAIM_KEYS, false);
    fields = lone && { [keyOf(0)]: lone };
  }
  return (question, at) => {
    const isLoneList = count === 1 && itemQuestionOf(question) !== undefined;
    const field =
      (isLoneList && !keyed && !isCutOff && findList(reply.text)) || fields?.[keyOf(at)];
    if (field === undefined) return missing(reply, question);
    try {
      if (isLoneList && isOneOfSeveral(field, withoutThinking(reply.text)))
        throw new Misfit('its items are not in one list under "items"');
      return { claims: toClaims(question, field) };
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      return invalid(
        `The model's answer does not have the form that was asked for (${error.message}).`,
        `Keep to the form that is asked for. The last reply did not (${error.message}).`,
      );
    }
  };
}
