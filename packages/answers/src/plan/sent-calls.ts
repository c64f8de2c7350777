import type { Placement } from "@attache/excerpt";
import type { SentCalls } from "@attache/protocol";
import { type FileRange, type RowFile, RowText } from "../rows/row-text.ts";
import { groundsOf } from "./ask-row.ts";
import { decidingCall, weighedBy } from "./decide.ts";
import type { Posed } from "./group-questions.ts";
import type { Planner } from "./planner.ts";
import { notesOf, type OpenRow } from "./reading-calls.ts";
import { RowMemory } from "./row-memory.ts";
import type { Asked, KeptCall } from "./shelf.ts";

/** Nothing where a question or a reply that went into the request is no longer the row's. */
async function writeAgain(row: OpenRow, posed: Posed, asked: Asked): Promise<Buffer | undefined> {
  const { planner, text } = row;
  const { questions, shown, layout, repair, decides, outputLimit } = asked;
  if (decides) {
    const { weighed } = groundsOf(row, posed);
    if (decides !== weighedBy(row, posed) || !("undecided" in weighed)) return undefined;
    return (await decidingCall(row, posed, weighed, repair)).call.body();
  }
  const group = questions.flatMap((id) => planner.posed.find((each) => each.id === id) ?? []);
  if (!layout || group.length < questions.length) return undefined;
  const spansOf = (kept: FileRange[] | undefined) =>
    kept && text.spansOf(text.fromFileRanges(kept) ?? []);
  const view = { passages: spansOf(shown), context: spansOf(layout.context) };
  const wording = { group, notes: notesOf(row, repair), sharers: layout.sharers };
  const placement = { view, pictures: layout.pictures } as Placement;
  return planner.writer.write(wording, text, placement, outputLimit);
}

/** The calls behind one answer. No request is stored, so each is written again from its shelf. */
export async function sentCalls(
  planner: Planner,
  { name, files, kept }: { name: string; files: RowFile[]; kept: KeptCall[] },
  question: number,
): Promise<SentCalls["data"]> {
  const text = new RowText(name, files);
  const row = { planner, text, memory: new RowMemory(planner, text, kept) };
  const posed = planner.posed[question] as Posed;
  const calls: SentCalls["data"] = [];
  for (const { key, asked } of row.memory.historyOf(posed).results) {
    const { outcome } = kept.findLast((call) => call.key === key && call.outcome) ?? {};
    if (!outcome || !("reply" in outcome)) continue;
    const body = await writeAgain(row, posed, asked);
    const { text: reply, usage } = outcome.reply;
    calls.push({ request: body ? JSON.parse(body.toString()) : null, reply, usage });
  }
  return calls;
}
