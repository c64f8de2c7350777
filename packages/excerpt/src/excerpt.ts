import type { Document, Section, Warning } from "@attache/protocol/core";
import type { Counting } from "./counting.ts";
import { cutAt, lengthOf } from "./cut/cut-points.ts";
import type { Rendered } from "./render/body-writer.ts";
import { renderView } from "./render/render-body.ts";
import { wrapBody } from "./render/wrap-body.ts";
import { type Selectors, selectSections } from "./select-sections.ts";
import { TokenLedger } from "./token-ledger.ts";
import { type Cut, type Span, selectedSections, type View } from "./view.ts";

export interface FileToPlace extends Selectors {
  /** Where the file stands in the request. */
  param: string;
  /** Without a name there is no wrapper. */
  name: string | undefined;
  document: Document;
  /** Why no picture can be attached where the file stands, if none can. */
  picturesRefused?: string | undefined;
  /** For a split: the spans to show, where the rest has been read already. */
  within?: Span[] | undefined;
  /** For a split: the most tokens that each part repeats of the text before it. */
  overlap?: number | undefined;
}

/** One way to show an excerpt, and what it costs with its wrapper. */
export interface Fit extends Omit<Rendered, "body"> {
  view: View;
  tokens: number;
}

const MARKER_TOKENS = 5;
const WRAPPER_TOKENS = 8;
/** More than the note of omission can cost, which a cut text has and the whole one does not. */
const NOTE_TOKENS = 256;
const MOST_EXCERPTS = 64;

function markerTokens({ kind, file }: Section, previous: Section | undefined): number {
  const opensFile = file !== undefined && file !== previous?.file;
  const ofFile = opensFile ? MARKER_TOKENS + Math.ceil(file.length / 4) : 0;
  return ofFile + (kind === "body" ? 0 : MARKER_TOKENS);
}

/** The selected sections of a Document under one name, with what is known of their size. */
export class Excerpt {
  readonly view: View;
  readonly warnings: Warning[];
  readonly sections: Section[];
  readonly length: number;
  readonly estimatedTokens: number;
  /** For first guesses only, and bounded so that a wrong estimate cannot cause much work. */
  readonly charactersPerToken: number;
  readonly document: Document;
  private readonly name: string | undefined;
  private readonly ledger: TokenLedger;
  private estimated: Fit | undefined;
  private whole: Fit | undefined;
  private empty: Fit | undefined;
  private knownToExceed = 0;

  constructor(file: FileToPlace, ledger: TokenLedger) {
    const { view, warnings } = selectSections(file.document, file, file.param);
    this.document = file.document;
    this.view = view;
    this.warnings = warnings;
    this.sections = selectedSections(file.document, view);
    this.length = lengthOf(this.sections);
    this.name = file.name;
    this.ledger = ledger;
    const bodyTokens = this.sections.reduce(
      (sum, section, index) =>
        sum + section.tokens + markerTokens(section, this.sections[index - 1]),
      0,
    );
    const wrapperTokens =
      file.name === undefined ? 0 : WRAPPER_TOKENS + Math.ceil(file.name.length / 4);
    this.estimatedTokens = bodyTokens + wrapperTokens;
    this.charactersPerToken = Math.min(8, Math.max(0.3, this.length / (bodyTokens || 1)));
  }

  /** All of it, by the sections' estimates. */
  estimate(): Fit {
    if (this.estimated) return this.estimated;
    const { defused, omits, pictures } = renderView(this.document, this.view);
    this.estimated = { view: this.view, tokens: this.estimatedTokens, defused, omits, pictures };
    return this.estimated;
  }

  *measure(view: View): Counting<Fit> {
    const { body, defused, omits, pictures } = renderView(this.document, view);
    const text = this.name === undefined ? body : wrapBody(this.name, body);
    return { view, tokens: yield* this.ledger.count(text), defused, omits, pictures };
  }

  measureCut(cut: Cut): Counting<Fit> {
    return this.measure({ ...this.view, cut });
  }

  /** Nothing but the note that everything is left out. */
  *measureEmpty(): Counting<Fit> {
    this.empty ??= yield* this.measureCut({ sections: 0, characters: 0 });
    return this.empty;
  }

  /** All of it, if that takes at most `limit` tokens. Reads little further than the limit. */
  *wholeWithin(limit: number): Counting<Fit | undefined> {
    let position = Math.ceil((limit + NOTE_TOKENS) * this.charactersPerToken * 1.1);
    while (!this.whole && this.knownToExceed < limit) {
      if (position >= this.length) {
        this.whole = yield* this.measure(this.view);
      } else {
        const { tokens } = yield* this.measureCut(cutAt(this.sections, position));
        this.knownToExceed = Math.max(this.knownToExceed, tokens - NOTE_TOKENS);
        position *= 2;
      }
    }
    return this.whole && this.whole.tokens <= limit ? this.whole : undefined;
  }
}

const memory = new WeakMap<Document, { ledger: TokenLedger; excerpts: Map<string, Excerpt> }>();

/** The same Excerpt for every request that shows the same Document object in the same way. */
export function excerptOf(file: FileToPlace): Excerpt {
  const known = memory.get(file.document) ?? { ledger: new TokenLedger(), excerpts: new Map() };
  memory.set(file.document, known);
  const key = JSON.stringify([file.name, file.pages, file.sheets]);
  if (known.excerpts.size > MOST_EXCERPTS) known.excerpts.clear();
  const excerpt = known.excerpts.get(key) ?? new Excerpt(file, known.ledger);
  known.excerpts.set(key, excerpt);
  return excerpt;
}
