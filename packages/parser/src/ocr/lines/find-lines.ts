import { type Area, enclose } from "../../formats/image/area.ts";
import { shadeAt, shadesWithin } from "../../formats/image/gray-image.ts";
import { heightOf } from "../../layout/box.ts";
import { GROUND_SHARE, groundOf, type Layer, SMALLEST_LETTER } from "./find-glyphs.ts";

// These are in heights of the taller of two neighbours.
/** Wider than a space, and narrower than what parts two columns. */
const WIDEST_GAP = 0.9;
/** An `a` beside a bracket is at least this high. Anything lower is punctuation. */
const LEAST_HEIGHT = 0.42;
/** From the top of a `b` to the foot of a `g`, with room for a slant. */
const MOST_GROWTH = 1.45;
const MOST_MARKS_IN_PUNCTUATION = 3;
/** The ground of text varies by less than this share of its contrast; a photograph's, by more. */
const MOST_UNEVENNESS = 0.45;

/** Glyphs that follow each other, and may be text. */
export interface Candidate extends Area {
  layer: Layer;
  /** Without its punctuation. */
  glyphs: Area[];
}

function absorb(line: Candidate, other: Candidate): void {
  Object.assign(line, enclose([line, other]));
  line.glyphs.push(...other.glyphs);
}

/** Whether a table's rule runs between two neighbours. */
function isParted({ layer: { ink }, right, top, bottom }: Candidate, next: Area): boolean {
  const rows = [top - 2, (top + bottom) >> 1, bottom + 1];
  for (let x = right; x < next.left; x++) {
    if (rows.every((y) => ink.pixels[y * ink.width + x] === 0)) return true;
  }
  return false;
}

/** An icon beside a word is higher than any letter that the word lacks. */
function towersOver(mark: Candidate, word: Candidate): boolean {
  return word.glyphs.length > 3 && heightOf(mark) > 1.8 * heightOf(word);
}

function carriesOn(line: Candidate, next: Candidate): boolean {
  const taller = Math.max(heightOf(line), heightOf(next));
  const lower = Math.min(heightOf(line), heightOf(next));
  const shared = Math.min(line.bottom, next.bottom) - Math.max(line.top, next.top);
  return (
    shared > 0.55 * lower &&
    lower >= LEAST_HEIGHT * taller &&
    !towersOver(next, line) &&
    !towersOver(line, next) &&
    taller + lower - shared <= MOST_GROWTH * taller &&
    next.left - line.right <= WIDEST_GAP * taller &&
    !isParted(line, next)
  );
}

function chain(pieces: Candidate[]): Candidate[] {
  const lines: Candidate[] = [];
  let open: Candidate[] = [];
  for (const piece of pieces.sort((one, other) => one.left - other.left)) {
    open = open.filter((line) => (piece.left - line.right) * LEAST_HEIGHT <= heightOf(line));
    const line = open.find((other) => carriesOn(other, piece));
    if (line) absorb(line, piece);
    else for (const list of [lines, open]) list.push(piece);
  }
  return lines;
}

function punctuates(mark: Candidate, line: Candidate): boolean {
  const height = heightOf(line);
  const gap = Math.max(mark.left - line.right, line.left - mark.right);
  const middle = (mark.top + mark.bottom) / 2;
  return (
    heightOf(mark) < 0.55 * height &&
    gap < 0.5 * height &&
    middle > line.top - 0.3 * height &&
    middle < line.bottom + 0.15 * height &&
    mark.right - mark.left < (heightOf(mark) < 0.25 * height ? 1.5 : 0.6) * height
  );
}

function standsOnEvenGround(line: Candidate): boolean {
  const ground = groundOf(line.layer.image, line);
  const contrast =
    shadeAt(ground, GROUND_SHARE) - shadeAt(shadesWithin(line.layer.image, line), 0.02);
  return shadeAt(ground, 0.9) - shadeAt(ground, 0.5) < MOST_UNEVENNESS * contrast;
}

/** What may be lines of text in a layer, or labels, or the cells of a table. */
export function findLines(layer: Layer): Candidate[] {
  const pieces = chain(
    layer.glyphs.map((glyph) => ({ ...enclose([glyph]), layer, glyphs: [glyph] })),
  );
  const tall = pieces.filter((piece) => heightOf(piece) >= SMALLEST_LETTER);
  const hosts = tall.sort((one, other) => other.glyphs.length - one.glyphs.length);
  const absorbed = new Set<Candidate>();
  for (const mark of pieces.filter(({ glyphs }) => glyphs.length <= MOST_MARKS_IN_PUNCTUATION)) {
    const line = hosts.find((host) => punctuates(mark, host) && !absorbed.has(host));
    if (!line || line.glyphs.length < mark.glyphs.length) continue;
    absorb(line, { ...mark, glyphs: [] });
    absorbed.add(mark);
  }
  // A chart's bars pass for a line of huge letters, and its labels for their punctuation.
  const labels = [...absorbed].filter((mark) => heightOf(mark) >= 2 * SMALLEST_LETTER);
  const lines = chain(hosts.filter((line) => !absorbed.has(line)));
  return [...lines, ...chain(labels)].filter(standsOnEvenGround);
}

/** A line without what reaches well above or below most of it, if there is any such thing. */
export function coreOf(line: Candidate): Candidate | undefined {
  if (line.glyphs.length < 4) return undefined;
  const edgeAt = (edge: "top" | "bottom", share: number): number =>
    line.glyphs.map((glyph) => glyph[edge]).sort((one, other) => one - other)[
      Math.floor(share * line.glyphs.length)
    ] as number;
  const [top, baseline] = [edgeAt("top", 0.2), edgeAt("bottom", 0.4)];
  const reach = Math.round(0.3 * (baseline - top));
  const core = {
    ...line,
    top: Math.max(line.top, top - reach),
    bottom: Math.min(line.bottom, baseline + reach),
  };
  return heightOf(core) < 0.9 * heightOf(line) ? core : undefined;
}
