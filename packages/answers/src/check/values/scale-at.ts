import { countBefore } from "@attache/excerpt";
import { once } from "../../maps.ts";
import { type FileText, inSameFile, sectionRangeAt } from "../text/file-text.ts";
import { headingText } from "../text/headings.ts";
import type { CellPlace } from "./quoted-values.ts";
import { SCALE_NAMES, scaleIn } from "./units.ts";

type Caption = [offset: number, scale: number];

/** In running text, a scale is a caption only with a currency, or after one of these. */
const CAPTION_LEAD =
  /(?:\b(?:in|en|em)|[(\p{Sc}]|\b(?:usd|eur|gbp|chf|rmb))\s*(?:\p{Sc}|[a-z]{3} )?\s*$/iu;
/** A caption this near a table is its own, unless another caption or table disputes that. */
const CAPTION_REACH = 3000;

const captionsOf = once(({ text }: FileText): Caption[] =>
  SCALE_NAMES.flatMap(([scale, pattern]) =>
    [...text.matchAll(pattern)].flatMap(({ 0: found, index }): Caption[] => {
      const lead = text.slice(Math.max(0, index - 12), index);
      return /\p{Sc}|eur|usd|000|[百千]/iu.test(found) || CAPTION_LEAD.test(lead)
        ? [[index, scale]]
        : [];
    }),
  ).sort(([one], [other]) => one - other),
);

/** The scale that a caption gives a figure. It is not sure where the caption may be about others. */
export function scaleAt(file: FileText, offset: number, cell?: CellPlace) {
  const { row, header, column = 0 } = cell ?? {};
  const label = row ? file.text.slice(...(row.cells[0] ?? row.range)) : "";
  const own = [label, headingText(header?.columns[column]), headingText(header?.columns[0])]
    .map(scaleIn)
    .find(Boolean);
  if (own) return { scale: own, isSure: true };
  const captions = captionsOf(file);
  const [start, end] = sectionRangeAt(file, offset);
  const top = header?.range[0] ?? offset;
  const countTo = (place: number) => countBefore(captions, ([at]) => at < place);
  const near = captions.slice(
    countTo(Math.max(start, top - CAPTION_REACH)),
    countTo(Math.min(end, offset + CAPTION_REACH)),
  );
  const above = near.findLast(([at]) => at < top);
  const [at, scale] = above ?? near[0] ?? captions[countTo(top) - 1] ?? [];
  if (at === undefined || !scale || !inSameFile(file, at, offset)) return undefined;
  // What a row or a column says of itself does not hold for the others.
  const between = file.text.slice(Math.min(at, top), Math.max(at, top));
  const isInTable = /(?:^|\n)\|[^\n]*$/.test(file.text.slice(Math.max(0, at - 200), at));
  const isOwn = above
    ? !/\n\|/.test(between.slice(0, -1))
    : near.length > 0 && near.every((each) => each[1] === scale);
  return { scale, isSure: !!row && isOwn && !isInTable };
}
