import { locate } from "@attache/excerpt";
import type { Document, Evidence, Location } from "@attache/protocol";
import { once } from "../../maps.ts";
import { type FileText, mergeRanges, sectionAt, spansOf } from "../text/file-text.ts";
import { passageText } from "../text/passage.ts";
import type { Source } from "../values/quoted-values.ts";

const ocrPagesOf = once(
  ({ ocr = [] }: Document) => new Set(ocr.map(({ file, page }) => `${page} ${file}`)),
);

/** Whether OCR read the page at an offset, or a picture on it. */
export function isReadByOcr(file: FileText, offset: number): boolean {
  const { number = 1, file: path } = sectionAt(file, offset);
  return ocrPagesOf(file.document).has(`${number} ${path}`);
}

/** The first place, which runs on to the last page and has the boxes of all. */
function joinLocations([first = {}, ...rest]: Location[]): Location {
  const all = [first, ...rest.filter(({ file }) => file === first.file)];
  const lastPage = Math.max(...all.map(({ page, end_page }) => end_page ?? page ?? 0));
  const boxes = new Map(
    all.flatMap(({ boxes = [] }) => boxes).map((box) => [JSON.stringify(box), box]),
  );
  return {
    ...first,
    ...(first.page && lastPage > first.page && { end_page: lastPage }),
    ...(boxes.size > 0 && { boxes: [...boxes.values()] }),
  };
}

export function evidenceOf({ file, quote, ranges, passage }: Source): Evidence {
  const spans = mergeRanges(ranges).flatMap((range) => spansOf(file, range));
  return {
    quote,
    text: passageText(file, passage),
    location: joinLocations(spans.map((span) => locate(file.document, ...span))),
    spans: spans.map(([section, start, end]) => ({ section, start, end })),
    ...(ranges.some(([start]) => isReadByOcr(file, start)) && { ocr: true }),
  };
}
