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
const LEAST_NARROWED = 8;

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
  /** With its pictures, by estimate. */
  tokens: number;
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
  /** By how much a passage went over when it was last taken. */
  readonly #excess = new Map<Candidate, number>();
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
      this.#spend(source, pick.tokens);
    }
    return this.#total - before;
  }

  /** Counts what was taken, and gives back until it fits. */
  *settle(): Counting<void> {
    while (this.#changed.size > 0) {
      const picks = [...this.#picks.values()];
      yield* together([...this.#changed].map((source) => this.#count(source, picks)));
      this.#changed.clear();
      for (const { candidate, source, tokens, pictures } of picks.reverse()) {
        const excess = -this.#leftFor(source);
        if (excess <= 0) continue;
        this.#excess.set(candidate, (this.#excess.get(candidate) ?? 0) + excess);
        this.#picks.delete(candidate);
        this.#gallery.giveBack(pictures);
        this.#changed.add(source);
        this.#spend(source, -tokens);
      }
    }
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
    const left = this.#leftFor(source) - frame - (this.#excess.get(candidate) ?? 0);
    const allowed = Math.min(left, perPassage);
    let shown: Shown | undefined = candidate;
    if (!source.isWhole && candidate.tokens > allowed) {
      const isWorth = left >= Math.min(total, perFile) * WORTH_NARROWING && left >= LEAST_NARROWED;
      shown = isWorth ? narrow(source.excerpt.document, candidate, allowed) : undefined;
    }
    if (!shown) return undefined;
    const text = source.isWhole ? 0 : shown.tokens;
    const pictures = this.#gallery.take(picturesWithin(source, spanOf(shown), rules), left - text);
    if (source.isWhole && pictures.length === 0) return undefined;
    return {
      candidate,
      source,
      shown,
      pictures,
      tokens: (text && text + frame) + tokensOf(pictures),
    };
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
    }
    source.attached = own.flatMap((pick) => pick.pictures);
    const tokens = source.fit.tokens + tokensOf(source.attached);
    this.#spend(source, tokens - (this.#used.get(source) ?? 0));
  }
}
