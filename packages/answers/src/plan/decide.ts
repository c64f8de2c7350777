import type { Document, ErrorInfo } from "@attache/protocol";
import { checkClaim } from "../check/check-claim.ts";
import type { Checked } from "../check/claim.ts";
import { decidingText } from "../combine/deciding-text.ts";
import { digestOf } from "../digest-of.ts";
import { DECIDING_NOTE } from "../prompt/instructions.ts";
import type { Posed } from "./group-questions.ts";
import { remedyFor } from "./needs-of.ts";
import { namesNote, type OpenRow } from "./reading-calls.ts";
import type { PlannedCall } from "./shelf.ts";

/** However many parts there are. */
export const MOST_DECIDING_TOKENS = 6000;
/** Low enough for rows of figures. */
const CHARACTERS_A_TOKEN = 2.5;

const INCOMPLETE = {
  code: "incomplete" as const,
  message: "The parts gave more answers than the deciding call could be shown.",
};

/** The decision among a question's findings, or else the call that is to make it. */
export async function decide(
  row: OpenRow,
  posed: Posed,
  findings: Checked[],
): Promise<{ decision: Checked | { error: ErrorInfo } } | { call: PlannedCall }> {
  const { planner, text, memory } = row;
  const { room, refits } = memory;
  const { results } = memory.historyOf(posed);
  const weighed = results.filter((result) => "claims" in result && !result.asked.decides);
  const decides = digestOf(weighed.map(({ key }) => key).sort());
  const last = results.findLast(({ asked }) => asked.decides === decides);
  const repair = last && "error" in last ? remedyFor(last)?.repair : undefined;
  if (last && "error" in last && !repair) return { decision: { error: last.error } };

  const notes = [...namesNote(row), DECIDING_NOTE, ...(repair ? [repair] : [])];
  const wording = { group: [posed], notes, sharers: 1 };
  const tokens = Math.min(MOST_DECIDING_TOKENS, room.budget - (await planner.overheadOf(wording)));
  const { text: markdown, isIncomplete } = decidingText(findings, tokens * CHARACTERS_A_TOKEN);
  if (last && "claims" in last) {
    const claim = last.claims[0] ?? { quotes: [], answer: null };
    const decision = checkClaim(text.document, posed.question, claim);
    return {
      decision: { ...decision, doubts: decision.doubts.concat(isIncomplete ? INCOMPLETE : []) },
    };
  }
  const document: Document = {
    format: "text",
    sections: [{ kind: "body", markdown, tokens: Math.ceil(markdown.length / CHARACTERS_A_TOKEN) }],
    warnings: [],
  };
  const file = { name: text.name, document };
  const [placement] = await planner.place(file, wording, { ...room, overflow: "cut" });
  const about = {
    decides,
    outputLimit: room.outputLimit,
    refits,
    ...(repair && { isRepair: true }),
  };
  return {
    call: await planner.callOf(wording, file, placement as NonNullable<typeof placement>, about),
  };
}
