import type { Question } from "@attache/protocol";
import { definitionsOf } from "../prompt/reply-format.ts";
import { itemQuestionOf } from "../questions/item-question.ts";

/** A question, with the id that its replies are kept under. */
export interface Posed {
  id: string;
  question: Question;
}

export interface GroupLimits {
  questions: number;
  outputLimit: number;
  /** The tokens of a whole request. */
  budget: number;
}

export const USUAL_QUESTIONS_PER_CALL = 10;
/** Two quotes and an answer. */
const ANSWER_TOKENS = 200;
/** What a list is given of the reply. Records get all of it. */
const LIST_SHARE = 0.3;
/** The questions may take this much of a request. The rest is for the text. */
const QUESTIONS_SHARE = 0.45;
const SCHEMA_TOKENS = 70;

function replyShareOf(question: Question, outputLimit: number): number {
  const item = itemQuestionOf(question);
  const isRecords = item?.fields ?? item?.schema?.properties;
  return isRecords ? 1 : Math.max(item ? LIST_SHARE : 0, ANSWER_TOKENS / outputLimit);
}

/** The questions in groups of which each fits one request, and its answers one reply. */
export function groupQuestions(posed: Posed[], limits: GroupLimits): Posed[][] {
  // Eleven questions go as six and five.
  const most = Math.ceil(posed.length / Math.ceil(posed.length / limits.questions));
  const groups: { members: Posed[]; definitions: string; reply: number; request: number }[] = [];
  for (const each of posed) {
    const definitions = JSON.stringify(definitionsOf(each.question));
    const reply = replyShareOf(each.question, limits.outputLimit);
    const request = (JSON.stringify(each.question).length / 4 + SCHEMA_TOKENS) / limits.budget;
    const group = groups.find(
      (open) =>
        open.members.length < most &&
        open.definitions === definitions &&
        open.reply + reply <= 1 &&
        open.request + request <= QUESTIONS_SHARE,
    );
    if (group) {
      group.members.push(each);
      group.reply += reply;
      group.request += request;
    } else {
      groups.push({ members: [each], definitions, reply, request });
    }
  }
  return groups.map(({ members }) => members);
}
