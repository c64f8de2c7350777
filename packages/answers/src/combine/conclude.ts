import type { Answer, ErrorInfo, Finding, Question, Unread, Usage } from "@attache/protocol";
import type { Checked } from "../check/claim.ts";
import { NO_USAGE } from "../cost/usage.ts";
import { itemQuestionOf } from "../questions/item-question.ts";
import { essenceOf } from "./essence-of.ts";
import { listOf } from "./join-items.ts";
import type { Decision } from "./revise-list.ts";
import { distinctAnswers, type Undecided, type Weighed } from "./weigh.ts";

/** An answer, less what names its row and question. */
export type Verdict = Omit<Answer, "custom_id" | "file" | "question">;

export interface Grounds {
  weighed: Weighed;
  /** What the deciding call gave, where one was made. */
  decision?: Decision | { error: ErrorInfo } | undefined;
  /** Of the parts that got no usable reply. `unread` lists their text too. */
  errors: ErrorInfo[];
  unread: Unread[];
  usage: Usage;
}

const NOTHING = { answer: null, quote: null, location: null };

export function failure(error: ErrorInfo, usage: Usage = NO_USAGE): Verdict {
  return { status: "failed", ...NOTHING, usage, error };
}

function findingOf({ answer, formula, evidence, doubts }: Checked): Finding {
  const { quote = null, location = null, spans } = evidence[0] ?? {};
  return {
    ...{ answer, quote, location },
    ...(location && spans && { spans }),
    evidence,
    ...(formula && { formula }),
    ...(doubts.length > 0 && { doubts }),
  };
}

function answered(question: Question, checked: Checked, { unread, usage }: Grounds): Verdict {
  const { suggested, doubts } = checked;
  const message = "Some of the text went unread, and may hold more items.";
  const isIncomplete = unread.length > 0 && itemQuestionOf(question);
  const all = isIncomplete ? [...doubts, { code: "incomplete" as const, message }] : doubts;
  return {
    status: all.length > 0 ? "unverified" : "verified",
    ...findingOf({ ...checked, doubts: all }),
    ...(suggested && { suggested }),
    usage,
  };
}

/** The passages that may change a list are evidence for all of it. */
function revised(
  question: Question,
  { undecided, items = [] }: Undecided,
  decided: Decision | undefined,
  grounds: Grounds,
): Verdict {
  const list: Decision = decided?.answer ? decided : listOf(items);
  const message =
    "A passage in another part may remove or replace an item, and no call settled that.";
  if (list !== decided) list.doubts.push({ code: "incomplete", message });
  const { removed = [] } = list;
  const passages = undecided.flatMap(({ evidence }) => evidence);
  const others = passages.filter(({ text }) => !list.evidence.some((own) => own.text === text));
  const verdict = answered(question, { ...list, evidence: [...list.evidence, ...others] }, grounds);
  return { ...verdict, ...(removed[0] && { candidates: removed.map(findingOf) }) };
}

function verdictOf(question: Question, grounds: Grounds): Verdict {
  const { weighed, decision, errors, unread, usage } = grounds;
  const decided = decision && "answer" in decision ? decision : undefined;
  if ("undecided" in weighed && weighed.items) return revised(question, weighed, decided, grounds);
  const chosen = "settled" in weighed ? weighed.settled : decided;
  const rivals = "undecided" in weighed ? distinctAnswers(weighed.undecided) : [];
  if (chosen && chosen.answer !== null) {
    const setAside = rivals.filter(({ answer }) => essenceOf(answer) !== essenceOf(chosen.answer));
    const candidates = setAside.map(findingOf);
    return { ...answered(question, chosen, grounds), ...(setAside[0] && { candidates }) };
  }
  const quoted =
    "undecided" in weighed ? weighed.undecided.filter((each) => each.answer === null) : [];
  const candidates = [...rivals, ...quoted].map(findingOf);
  if (rivals[0]) {
    const answer = rivals.map((rival) => rival.answer);
    return { status: "conflict", ...NOTHING, answer, candidates, usage };
  }
  const error = decision && "error" in decision ? decision.error : errors[0];
  if (error) return failure(error, usage);
  // `collect` makes no deciding call, and one may lack room for the passage that holds the answer.
  const isWeighed = decided?.doubts.every(({ code }) => code !== "incomplete");
  if (quoted[0] && !isWeighed)
    return { status: "conflict", ...NOTHING, answer: [], candidates, usage };
  return { status: unread[0] ? "not_found_in_excerpt" : "not_found", ...NOTHING, usage };
}

export function conclude(question: Question, grounds: Grounds): Verdict {
  const { decision, errors, unread } = grounds;
  const verdict = verdictOf(question, grounds);
  if (verdict.status === "failed") return verdict;
  const failed = decision && "error" in decision && decision.error;
  const warnings = [
    errors[0] &&
      `Some parts of the text got no usable reply, and may answer otherwise. ${errors[0].message}`,
    failed && `The call that was to decide among the parts failed. ${failed.message}`,
  ].flatMap((message) => (message ? { code: "parts_failed", message } : []));
  return { ...verdict, ...(unread[0] && { unread }), ...(warnings[0] && { warnings }) };
}
