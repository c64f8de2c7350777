import type { Document, Question } from "@attache/protocol";
import { checkClaim } from "../check/check-claim.ts";
import type { Checked } from "../check/claim.ts";
import { groupBy, isNew } from "../maps.ts";
import { itemQuestionOf } from "../questions/item-question.ts";
import { essenceOf } from "./essence-of.ts";
import type { Reading } from "./join-items.ts";
import { joinItems, listOf } from "./join-items.ts";

/**
 * What the readings come to by themselves, or the findings that one more call must decide among.
 * For a list, those are the passages that may change its `items`.
 */
export type Weighed = { settled: Checked | undefined } | Undecided;

export interface Undecided {
  undecided: Checked[];
  items?: Checked[];
}

const isSound = ({ doubts }: Checked) => doubts.length === 0;
const isFound = ({ evidence }: Checked) => evidence[0]?.location != null;

/** One answer with the evidence of all the parts that gave it. A part that erred adds no doubt. */
function joinAgreeing(findings: Checked[]): Checked {
  const best = findings.find(isSound) ?? findings.find(isFound) ?? (findings[0] as Checked);
  const others = findings
    .filter((finding) => finding !== best)
    .flatMap(({ evidence, doubts }) =>
      doubts.some(({ code }) => code.startsWith("quote_")) ? [] : evidence,
    );
  const places = new Set(best.evidence.map(({ spans }) => JSON.stringify(spans)));
  const added = others.filter(
    ({ location, spans }) => location && isNew(places, JSON.stringify(spans)),
  );
  return { ...best, evidence: [...best.evidence, ...added] };
}

/** One for each different answer. */
export function distinctAnswers(findings: Checked[]): Checked[] {
  const answered = findings.filter(({ answer }) => answer !== null);
  return [...groupBy(answered, ({ answer }) => essenceOf(answer)).values()].map(joinAgreeing);
}

/** `readings` are in the order of the text. Silence contradicts nothing. */
export function weigh(document: Document, question: Question, readings: Reading[]): Weighed {
  const item = itemQuestionOf(question);
  if (item) {
    const { items, changes } = joinItems(document, item, readings);
    return changes[0] ? { undecided: changes, items } : { settled: listOf(items) };
  }
  const findings = readings
    .flatMap(({ claims, shown }) =>
      claims.map((claim) => checkClaim(document, question, claim, shown)),
    )
    .filter((finding) => finding.answer !== null || isFound(finding));
  const answers = distinctAnswers(findings);
  const known = new Set(answers.flatMap(({ evidence }) => evidence.map(({ text }) => text)));
  // Parts overlap, so one may only quote what the next has answered from.
  const addsQuotes = ({ answer, evidence }: Checked) =>
    answer === null && evidence.some(({ text }) => text !== null && !known.has(text));
  const isOpen = answers.length > 1 || (readings.length > 1 && findings.some(addsQuotes));
  return isOpen ? { undecided: findings } : { settled: answers[0] };
}
