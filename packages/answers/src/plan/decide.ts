import type { Placement } from "@attache/excerpt";
import type { ErrorInfo } from "@attache/protocol";
import { checkClaim } from "../check/check-claim.ts";
import type { Checked } from "../check/claim.ts";
import { decidingText } from "../combine/deciding-text.ts";
import { joinItems } from "../combine/join-items.ts";
import { type Decision, likeliestChanged, reviseList } from "../combine/revise-list.ts";
import type { Undecided } from "../combine/weigh.ts";
import { digestOf } from "../digest-of.ts";
import { DECIDING_NOTE, REVISING_NOTE } from "../prompt/instructions.ts";
import { itemQuestionOf } from "../questions/item-question.ts";
import type { Posed } from "./group-questions.ts";
import { retryAfter } from "./needs-of.ts";
import { notesOf, type OpenRow } from "./reading-calls.ts";
import type { PlannedCall } from "./shelf.ts";

/** However many parts there are. */
export const MOST_DECIDING_TOKENS = 6000;
/** Low enough for rows of figures. */
const CHARACTERS_A_TOKEN = 2.5;

const SILENCE = { quotes: [], answer: null };
const INCOMPLETE = {
  code: "incomplete" as const,
  message: "The parts gave more answers than the deciding call could be shown.",
};

/** Names the replies that a deciding call weighs, so that a new reply calls for a new decision. */
export function weighedBy({ memory }: OpenRow, posed: Posed): string {
  const { results } = memory.historyOf(posed);
  const read = results.filter((result) => "claims" in result && !result.asked.decides);
  return digestOf(read.map(({ key }) => key).sort());
}

export async function decidingCall(
  row: OpenRow,
  posed: Posed,
  { undecided, items }: Undecided,
  repair: string | undefined,
): Promise<{ call: PlannedCall; isIncomplete: boolean; shown: Set<Checked> }> {
  const { planner, text, memory } = row;
  const { room, refits } = memory;
  const findings = [...new Set([...undecided, ...likeliestChanged(items ?? [], undecided)])];
  const notes = notesOf(row, items ? REVISING_NOTE : DECIDING_NOTE, repair);
  const wording = { group: [posed], notes, sharers: 1 };
  const left = room.budget - (await planner.overheadOf(wording));
  // The reply gives the items again.
  const most = Math.min(MOST_DECIDING_TOKENS, left, items ? room.outputLimit : Infinity);
  const { text: markdown, isIncomplete, shown } = decidingText(findings, most * CHARACTERS_A_TOKEN);
  const tokens = Math.ceil(markdown.length / CHARACTERS_A_TOKEN);
  const sections = [{ kind: "body" as const, markdown, tokens }];
  const file = { name: text.name, document: { format: "text" as const, sections, warnings: [] } };
  const placements = await planner.place(file, wording, { ...room, overflow: "cut" });
  const placement = placements[0] as Placement;
  const about = { decides: weighedBy(row, posed), outputLimit: room.outputLimit, refits, repair };
  const call = await planner.callOf(wording, file, placement, about);
  return { call, shown, isIncomplete: isIncomplete || placement.truncated };
}

/** The decision among a question's findings, or else the call that is to make it. */
export async function decide(
  row: OpenRow,
  posed: Posed,
  weighed: Undecided,
): Promise<{ decision: Decision | { error: ErrorInfo } } | { call: PlannedCall }> {
  const decides = weighedBy(row, posed);
  const { results } = row.memory.historyOf(posed);
  const last = results.findLast(({ asked }) => asked.decides === decides);
  const repair = last && "error" in last ? retryAfter(last)?.repair : undefined;
  if (last && "error" in last && !repair) return { decision: { error: last.error } };
  const { call, isIncomplete, shown } = await decidingCall(row, posed, weighed, repair);
  if (!last || "error" in last) return { call };
  const { document } = row.text;
  const item = itemQuestionOf(posed.question);
  const given = item && joinItems(document, item, [{ claims: last.claims, shown: {} }]).items;
  // An empty list says that the call could not tell, and not that every item goes.
  const checked = given?.[0]
    ? reviseList(weighed.items ?? [], shown, given)
    : checkClaim(document, posed.question, (!item && last.claims[0]) || SILENCE);
  if (isIncomplete) checked.doubts.push(INCOMPLETE);
  return { decision: checked };
}
