import type { AttachedPicture } from "@attache/protocol/core";
import type { Claim } from "../budget.ts";
import { blocksWithin } from "../structure/blocks-of.ts";
import { type Span, sectionAt } from "../view.ts";

/** What one request may hold of its files' pictures. */
export interface PictureRules {
  count: number;
  /** Of all together, as base64. */
  bytes: number;
  /** Equal for rules that price pictures alike. */
  name: string;
  /** What a picture costs. Nothing for one that the target would refuse. */
  tokensOf(picture: AttachedPicture): number | undefined;
}

/** A picture that the target would take, by the span of its mark. */
export interface Priced {
  span: Span;
  tokens: number;
  bytes: number;
}

export function price(
  { file }: Claim,
  marks: { key: string; span: Span }[],
  rules: PictureRules | undefined,
): Priced[] {
  if (!rules || file.picturesRefused) return [];
  return marks.flatMap(({ key, span }) => {
    const picture = file.document.pictures?.[key];
    const tokens = picture && rules.tokensOf(picture);
    return picture && tokens !== undefined ? { span, tokens, bytes: picture.base64.length } : [];
  });
}

export function picturesWithin(
  claim: Claim,
  [index, start, end]: Span,
  rules: PictureRules | undefined,
): Priced[] {
  const { document } = claim.file;
  if (!document.pictures) return [];
  const marks = blocksWithin(sectionAt(document, index), start, end).flatMap((block) =>
    block.picture !== undefined && block.end <= end
      ? { key: block.picture, span: [index, block.start, block.end] satisfies Span }
      : [],
  );
  return price(claim, marks, rules);
}

/** The room for pictures that is left in one request. */
export class Gallery {
  #count: number;
  #bytes: number;

  constructor(rules: PictureRules | undefined) {
    this.#count = rules?.count ?? 0;
    this.#bytes = rules?.bytes ?? 0;
  }

  /** Those of the pictures, in order, that there is room for within `tokens`. */
  take(pictures: Priced[], tokens = Infinity): Priced[] {
    let left = tokens;
    return pictures.filter((picture) => {
      if (this.#count < 1 || picture.bytes > this.#bytes || picture.tokens > left) return false;
      this.#count--;
      this.#bytes -= picture.bytes;
      left -= picture.tokens;
      return true;
    });
  }

  /** Takes all of the pictures, or none. */
  takeAll(pictures: Priced[]): boolean {
    const taken = this.take(pictures);
    if (taken.length < pictures.length) this.giveBack(taken);
    return taken.length === pictures.length;
  }

  giveBack(pictures: Priced[]): void {
    this.#count += pictures.length;
    for (const { bytes } of pictures) this.#bytes += bytes;
  }
}
