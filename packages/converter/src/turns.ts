import type { Call, MessageTurn, Part, Turn } from "./conversation.ts";

export function isBlank(text: string): boolean {
  // Python's `str.strip`, which providers use, also counts these separators as white space.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: see above
  return !/[^\s\u001c-\u001f\u0085]/.test(text);
}

export function isInstruction<Content>(turn: Turn<Content>): boolean {
  return turn.role === "system" || turn.role === "developer";
}

/** A turn that the converter adds. `param` is the place in the request that called for it. */
export function newTurn(role: MessageTurn["role"], param: string, parts: Part[]): MessageTurn {
  return { role, param, parts, plain: parts.length === 1, calls: [], signed: [] };
}

/** What holds a turn's parts: the turn itself, or each of its results. */
export function holdersOf<Content>(turn: Turn<Content>): { param: string; parts: Content[] }[] {
  return turn.role === "tool" ? turn.results : [turn];
}

/** A copy of a turn with other parts: its own, or those of each of its results. */
export function mapParts<To>(turn: Turn, change: (parts: Part[]) => To[]): Turn<To> {
  if (turn.role !== "tool") return { ...turn, parts: change(turn.parts) };
  return { ...turn, results: turn.results.map((each) => ({ ...each, parts: change(each.parts) })) };
}

export function callsIn(turns: Turn[]): Call[] {
  return turns.flatMap((turn) => (turn.role === "tool" ? [] : turn.calls));
}
