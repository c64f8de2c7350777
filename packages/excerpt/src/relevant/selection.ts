import type { Grant } from "../budget.ts";
import { type Counting, together } from "../counting.ts";
import { Gallery, type PictureRules, type Priced, picturesWithin } from "../pictures/gallery.ts";
import { spanOf, tokensOf } from "../pieces/piece.ts";
import { type Shown, viewOf } from "../pieces/view-of.ts";
import { bySpanOrder } from "../view.ts";
import { narrow } from "./narrow.ts";
import { FRAME_TOKENS } from "./overview.ts";
import type { Candidate } from "./search/rank-passages.ts";

/** A passage that does not fit is narrowed while this share of the room is left, and else passed over. */
const WORTH_NARROWING = 1 / 8;
/** Less is a scrap, which is worth showing only where nothing else is. */
const LEAST_NARROWED = 48;
/** A passage that went over is tried again at no less than this share of its length. */
const LEAST_RETRIED = 0.5;

/** A file as passages are chosen from it. Its fit is that of the last count. */
export interface Source extends Grant {
  /** All its text is shown, so only its pictures are to be chosen. */
  isWhole: boolean;
}

interface Pick {
  candidate: Candidate;
  source: Source;
  shown: Shown;
  pictures: Priced[];
  /** Of its text and frame, by the Document's estimate. */
  estimate: number;
}

export interface Room {
  total: number;
  perFile: number;
  /** The most that one passage may take. */
  perPassage: number;
  pictures: PictureRules | undefined;
}

/** Takes passages in their order by estimates, and gives back the last until the exact count fits. */
export class Selection {
  readonly #sources: Source[];
  readonly #room: Room;
  readonly #gallery: Gallery;
  /** In the order in which they were taken. */
  readonly #picks = new Map<Candidate, Pick>();
  /** For a passage that was given back: the most, by estimate, that may be taken of it next. */
  readonly #most = new Map<Candidate, number>();
  /** Exact tokens for each estimated one, where the last count found more. */
  readonly #ratios = new Map<Source, number>();
  readonly #used = new Map<Source, number>();
  readonly #changed = new Set<Source>();
  #total = 0;

  constructor(sources: Source[], room: Room) {
    this.#sources = sources;
    this.#room = room;
    this.#gallery = new Gallery(room.pictures);
    for (const source of sources) this.#spend(source, source.fit.tokens);
  }

  /** Takes what more seems to fit, and says how many tokens that was. */
  take(candidates: Candidate[]): number {
    const before = this.#total;
    for (const candidate of candidates) {
      const source = this.#sources[candidate.file];
      const pick = source && !this.#picks.has(candidate) && this.#pickOf(candidate, source);
      if (!pick) continue;
      this.#picks.set(candidate, pick);
      this.#changed.add(source);
      this.#spend(source, this.#costOf(pick));
    }
    return this.#total - before;
  }

  /** Counts what was taken, and gives back until it fits. */
  *settle(): Counting<void> {
    while (this.#changed.size > 0) {
      const picks = [...this.#picks.values()];
      yield* together([...this.#changed].map((source) => this.#count(source, picks)));
      this.#changed.clear();
      for (const pick of picks.reverse()) {
        const { candidate, source, pictures } = pick;
        const excess = -this.#leftFor(source);
        if (excess <= 0) continue;
        const share = Math.max(LEAST_RETRIED, 1 - excess / this.#costOf(pick));
        this.#most.set(candidate, pick.shown.tokens * share);
        this.#picks.delete(candidate);
        this.#gallery.giveBack(pictures);
        this.#changed.add(source);
        this.#spend(source, -this.#costOf(pick));
      }
    }
  }

  #costOf({ source, estimate, pictures }: Pick): number {
    return estimate * (this.#ratios.get(source) ?? 1) + tokensOf(pictures);
  }

  #spend(source: Source, tokens: number): void {
    this.#used.set(source, (this.#used.get(source) ?? 0) + tokens);
    this.#total += tokens;
  }

  #leftFor(source: Source): number {
    const { total, perFile } = this.#room;
    return Math.min(total - this.#total, perFile - (this.#used.get(source) ?? 0));
  }

  #pickOf(candidate: Candidate, source: Source): Pick | undefined {
    const { total, perFile, perPassage, pictures: rules } = this.#room;
    // A row joins the table that is there.
    const frame = candidate.header ? 0 : FRAME_TOKENS;
    const ratio = this.#ratios.get(source) ?? 1;
    const left = this.#leftFor(source) - frame * ratio;
    // Taken again, a passage is shorter than the last time, however wrong its estimate is.
    const allowed = Math.min(left / ratio, perPassage / ratio, this.#most.get(candidate) ?? left);
    let shown: Shown | undefined = candidate;
    if (!source.isWhole && candidate.tokens > allowed) {
      const isFirst = this.#picks.size === 0;
      const isWorth =
        left >= Math.min(total, perFile) * WORTH_NARROWING && allowed >= LEAST_NARROWED;
      if (!isFirst && !isWorth) return undefined;
      const narrowed = narrow(source.excerpt.document, candidate, allowed);
      shown = isFirst || !narrowed?.lostHeader ? narrowed : undefined;
    }
    if (!shown) return undefined;
    const text = source.isWhole ? 0 : shown.tokens;
    const wanted = picturesWithin(source, spanOf(shown), rules);
    const pictures = this.#gallery.take(wanted, left - text * ratio);
    if (source.isWhole && pictures.length === 0) return undefined;
    return { candidate, source, shown, pictures, estimate: text && text + frame };
  }

  *#count(source: Source, picks: Pick[]): Counting<void> {
    const { excerpt } = source;
    const own = picks.filter((pick) => pick.source === source);
    if (!source.isWhole) {
      const shown = own
        .map((pick) => pick.shown)
        .sort((left, right) => bySpanOrder(spanOf(left), spanOf(right)));
      const limit = Math.min(this.#room.total, this.#room.perFile);
      source.fit = yield* shown.length > 0
        ? excerpt.measure(viewOf(excerpt.document, excerpt.view, shown, limit))
        : excerpt.measureEmpty();
      const estimate = own.reduce((sum, pick) => sum + pick.estimate, 0);
      const counted = source.fit.tokens - (yield* excerpt.measureEmpty()).tokens;
      if (estimate > 0) this.#ratios.set(source, Math.max(1, counted / estimate));
    }
    source.attached = own.flatMap((pick) => pick.pictures);
    const tokens = source.fit.tokens + tokensOf(source.attached);
    this.#spend(source, tokens - (this.#used.get(source) ?? 0));
  }
}
