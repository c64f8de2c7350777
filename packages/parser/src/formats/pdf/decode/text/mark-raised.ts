import { byLeft, centreY } from "../../../../layout/box.ts";
import { baselineOf, type Span } from "../../../../layout/page-content.ts";
import { toBands } from "../bands.ts";

// Distances are in sizes of the type that a mark stands on.
const RISE = { least: 0.15, most: 0.75 };
const DROP = { least: 0.08, most: 0.45 };
const GAP = { least: -0.3, most: 0.35 };
/** A mark's size. Type that is smaller still is a line beside a title or a large initial. */
const SCALE = { least: 0.4, most: 0.9 };
/** A mark in type of full size is told by its shift alone, which must then be plain. */
const FULL_SIZE = { scale: 1.05, shift: 0.2, gap: 0.1, characters: 3 };
const LONGEST_MARK = 16;
const WORDS = /\p{L}{4}/u;

const isWithin = (value: number, range: { least: number; most: number }): boolean =>
  value >= range.least && value <= range.most;

/** How far the mark stands above the base's baseline, if it is a mark on that base. */
function shiftOf(mark: Span, base: Span): number | undefined {
  const { size } = base.style;
  const shift = (baselineOf(base) - baselineOf(mark)) / size;
  if (!isWithin(shift, RISE) && !isWithin(-shift, DROP)) return undefined;
  const gap = (mark.left - base.right) / size;
  const scale = mark.style.size / size;
  if (isWithin(scale, SCALE)) {
    // A note's number opens its line.
    const leads =
      shift > 0 && isWithin((base.left - mark.right) / size, GAP) && !/^[$€£¥]$/.test(mark.text);
    return leads || isWithin(gap, GAP) ? shift : undefined;
  }
  const isPlain =
    scale <= FULL_SIZE.scale &&
    scale > SCALE.most &&
    shift > FULL_SIZE.shift &&
    Math.abs(gap) < FULL_SIZE.gap;
  return isPlain &&
    mark.text.length <= FULL_SIZE.characters &&
    /\d$/.test(base.text) &&
    /\d/.test(mark.text)
    ? shift
    : undefined;
}

/** Marks powers, indices and the numbers of notes, by how they stand to their neighbours. */
export function markRaised(spans: Span[], pageHeight: number): void {
  const level = spans.filter((span) => span.rotation === 0 && !span.isDiagonal && !span.hidden);
  const spansAt = toBands(level, pageHeight, 3);
  const marks = level.filter(
    ({ text }) => text.length <= LONGEST_MARK && (!WORDS.test(text) || /\d$/.test(text)),
  );
  for (const mark of marks.sort(byLeft)) {
    const reach = mark.style.size;
    let shift: number | undefined;
    for (const base of spansAt(centreY(mark))) {
      if (base.right < mark.left - reach || base.left > mark.right + reach || base === mark)
        continue;
      const isLevel = Math.abs(baselineOf(base) - baselineOf(mark)) < DROP.least * reach;
      const isAlike = isLevel && Math.abs(base.style.size - reach) < 0.1 * reach;
      const isClose = Math.max(mark.left - base.right, base.left - mark.right) < GAP.most * reach;
      if (isAlike && isClose && (base.raised || base.lowered)) shift ??= base.raised ? 1 : -1;
      // It belongs to a line of small type, which happens to touch a larger one.
      else if (isAlike && isClose && WORDS.test(base.text)) {
        shift = undefined;
        break;
      } else if (!base.raised && !base.lowered) shift ??= shiftOf(mark, base);
    }
    if (shift !== undefined) mark[shift > 0 ? "raised" : "lowered"] = true;
  }
}
