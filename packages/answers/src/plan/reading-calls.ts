import { type Placement, passagesOf } from "@attache/excerpt";
import { intersect, type Range } from "../rows/ranges.ts";
import type { RowText } from "../rows/row-text.ts";
import type { Wording } from "./call-writer.ts";
import { groupQuestions, type Posed, USUAL_QUESTIONS_PER_CALL } from "./group-questions.ts";
import type { Retry } from "./needs-of.ts";
import type { Planner } from "./planner.ts";
import type { RowMemory } from "./row-memory.ts";
import type { PlannedCall } from "./shelf.ts";

export interface OpenRow {
  planner: Planner;
  text: RowText;
  memory: RowMemory;
}

/** Questions that all need the same text read, in the same way. */
export interface Need {
  posed: Posed[];
  ranges: Range[];
  retry: Retry;
}

const MOST_NAME_CHARACTERS = 4000;
/** The names may take about a tenth of a request. */
const CHARACTERS_A_BUDGET_TOKEN = 0.3;

/** A part may show only one of a row's files, so the others are named. */
function namesNote({ text, memory }: OpenRow): string[] {
  const names = text.files.flatMap(({ name }) => (name ? JSON.stringify(name) : []));
  let left = Math.min(MOST_NAME_CHARACTERS, memory.room.budget * CHARACTERS_A_BUDGET_TOKEN);
  const listed = names.filter((name) => {
    left -= name.length + ", ".length;
    return left >= 0;
  });
  if (listed.length < names.length) listed.push(`${names.length - listed.length} more`);
  const list = listed.join(", ").replaceAll("<", "&lt;");
  return names.length > 0 ? [`The document consists of these files: ${list}.`] : [];
}

export function notesOf(row: OpenRow, ...others: (string | undefined)[]): string[] {
  return [...namesNote(row), ...others.flatMap((note) => note ?? [])];
}

/** Claude's prompt cache holds only for calls with one schema, so only such calls share a text. */
function wordingsOf(groups: Posed[][], notes: string[], { writer }: Planner): Wording[] {
  const formOf = ({ question: { type = "text", choices, fields, schema } }: Posed) =>
    JSON.stringify([type, choices, fields, schema]);
  const forms = groups.map((group) => (writer.isEnforced ? group.map(formOf).join() : ""));
  const sharersOf = (at: number) => forms.filter((form) => form === forms[at]).length;
  return groups.map((group, at) => ({ group, notes, sharers: sharersOf(at) }));
}

/** The parts share out the text that was needed, each up to where its own passages end. */
function describeParts({ planner, text }: OpenRow, needed: Range[], placements: Placement[]) {
  let start = 0;
  return placements.map(({ view, truncated, warnings, pictures }, at) => {
    const shown = text.rangesOf(passagesOf(text.document, view));
    const isAll = !view.passages && !view.cut;
    const end = at === placements.length - 1 ? Infinity : (shown.at(-1)?.[1] ?? start);
    const covers = intersect(needed, [[start, end]]);
    start = end;
    const lacksPictures = warnings.some(({ code }) => code === "pictures_omitted");
    return {
      covers: text.toFileRanges(covers),
      ...(!isAll && { shown: text.toFileRanges(shown) }),
      layout: { pictures, context: view.context && text.toFileRanges(text.rangesOf(view.context)) },
      ...(truncated && { excerpt: planner.excerpt }),
      ...(planner.inquiry.options.pictures === "attach" && { showsPictures: !lacksPictures }),
    };
  });
}

/** The calls that meet a need: for each part of the text, one for each group of its questions. */
export async function readingCalls(row: OpenRow, need: Need): Promise<PlannedCall[][]> {
  const { planner, text, memory } = row;
  const { room, refits } = memory;
  const { mostQuestions = Infinity, textTokens, repair } = need.retry;
  const { questionsPerCall = USUAL_QUESTIONS_PER_CALL, options } = planner.inquiry;
  const questions = Math.min(mostQuestions, questionsPerCall);
  const groups = groupQuestions(need.posed, { ...room, questions });
  const wordings = wordingsOf(groups, notesOf(row, repair), planner);
  // An excerpt is always chosen from the whole row.
  const needed = planner.excerpt ? text.whole : need.ranges;
  const within = text.isWhole(needed) ? undefined : text.spansOf(needed);
  const fit = { ...room, overflow: options.overflow ?? "split", textTokens, within };
  const about = { outputLimit: room.outputLimit, refits, repair };

  async function callsOf(sharing: Wording[]): Promise<PlannedCall[][]> {
    const overheads = await Promise.all(sharing.map((wording) => planner.overheadOf(wording)));
    const longest = sharing[overheads.indexOf(Math.max(...overheads))] as Wording;
    const placements = await planner.place(text, longest, fit);
    const parts = describeParts(row, needed, placements).map((part, at) =>
      sharing.map((wording) => {
        const layout = { ...part.layout, sharers: wording.sharers };
        return planner.callOf(wording, text, placements[at] as Placement, {
          ...part,
          ...about,
          layout,
        });
      }),
    );
    return Promise.all(parts.map((calls) => Promise.all(calls)));
  }

  // Each group has passages of its own. Otherwise all read the same parts, for a prompt cache.
  const sets = options.overflow === "relevant" ? wordings.map((each) => [each]) : [wordings];
  return (await Promise.all(sets.map(callsOf))).flat();
}
