import type { Inline, Run, Style } from "../blocks.ts";
import { isShown } from "../inlines.ts";
import { inFont } from "../symbol-fonts.ts";
import { equation, link, noteReference, strikethrough, subscript, superscript } from "./inline.ts";
import type { Ledger } from "./ledger.ts";
import { writePicture } from "./write-picture.ts";

/** Raised for their looks alone: 1st, 2ème, Acme®. */
const ORDINAL_ENDING = /^(?:st|nd|rd|th|er|re|ème)\W*$/;
const MARKS_ONLY = /^[\s®™©°*†‡]*$/;
const NEEDS_NO_SPACE_BEFORE = /^[\s.,;:)]/;
/** In points. Separates a power or an index from a nudge that aligns two fonts. */
const LEAST_RISE = 1.5;
/** In characters. Separates the same from a phrase that is moved for the layout's sake. */
const LONGEST_MOVED_TEXT = 10;

/** Neighbouring runs that look alike. Editors split runs at will, and each style costs tokens. */
interface Span {
  style: Style;
  text: string;
}

/** Every rule for text within a line, for every format. */
export function writeInline(inline: Inline, ledger: Ledger): string {
  if (typeof inline === "string") return inline;
  const spans = joinRuns(inline.some(({ rise }) => rise) ? withRises(inline) : inline, ledger);
  const pieces: string[] = [];
  let linked = "";
  let characters = 0;
  spans.forEach((span, index) => {
    linked += styled(span, spans[index - 1]);
    const address = span.style.link;
    const next = spans[index + 1];
    if (next && next.style.link === address) return;
    const piece = address ? link(linked, address) : linked;
    characters += piece.length;
    ledger.check(characters);
    pieces.push(piece);
    linked = "";
  });
  return pieces.join("");
}

/** Text that is moved off its line counts as raised or lowered, unless the whole line is moved. */
function withRises(runs: Run[]): Run[] {
  const words = runs.filter((run) => !run.kind && isShown(run));
  const line = words.every(({ rise }) => rise) ? (words[0]?.rise ?? 0) : 0;
  return runs.map((run) => {
    const rise = (run.rise ?? 0) - line;
    if (run.kind || run.raised || run.lowered || Math.abs(rise) < LEAST_RISE) return run;
    if (run.text.trim().length > LONGEST_MOVED_TEXT) return run;
    return { ...run, raised: rise > 0, lowered: rise < 0 };
  });
}

function joinRuns(runs: Run[], ledger: Ledger): Span[] {
  const spans: Span[] = [];
  let before = "";
  let beforeStandsApart = false;
  for (const run of runs) {
    if (run.hidden) {
      if (run.kind || /\S/.test(run.text)) ledger.warn("hidden_text_dropped");
      continue;
    }
    const text = textOf(run, ledger);
    if (text === "") continue;
    const standsApart = run.kind === "picture" || run.kind === "checkbox";
    const last = spans.at(-1);
    const touches = last && (standsApart || beforeStandsApart) && !/[\s(]/.test(before.slice(-1));
    if (touches && !NEEDS_NO_SPACE_BEFORE.test(text)) last.text += " ";
    // A note's mark is raised by nature, and boxes and pictures only to align them.
    const style = run.kind === "note" || standsApart ? { link: run.link, struck: run.struck } : run;
    if (last && looksAlike(last.style, style)) last.text += text;
    else spans.push({ style, text });
    before = text;
    beforeStandsApart = standsApart;
  }
  return spans;
}

function textOf(run: Run, ledger: Ledger): string {
  switch (run.kind) {
    case undefined: {
      const text = inFont(run.text, run.font);
      return run.ruby ? `${text}(${run.ruby})` : text;
    }
    case "note":
      return noteReference(run.label);
    case "equation":
      return equation(run.latex, run.display ? "display" : "inline");
    case "checkbox":
      return run.checked ? "[x]" : "[ ]";
    case "picture":
      return writePicture(run, ledger);
  }
}

function looksAlike(one: Style, other: Style): boolean {
  return (
    !one.struck === !other.struck &&
    !one.raised === !other.raised &&
    !one.lowered === !other.lowered &&
    one.link === other.link
  );
}

function styled({ text, style }: Span, previous: Span | undefined): string {
  let markdown = text;
  if (style.lowered) markdown = subscript(text);
  if (style.raised && !isRaisedForLooks(text, previous?.text ?? "")) markdown = superscript(text);
  return style.struck ? strikethrough(markdown) : markdown;
}

function isRaisedForLooks(text: string, before: string): boolean {
  return MARKS_ONLY.test(text) || (/\d/.test(before.slice(-1)) && ORDINAL_ENDING.test(text));
}
