import { type Placement, wrapPieces } from "@attache/excerpt";
import type { AttachedPicture, Document } from "@attache/protocol";
import type { ImageInfo } from "../images/inspect-image.ts";
import { imageInfoOf } from "./picture-rules.ts";

/** One of a file's pictures, and the file's text from there up to the next. */
export interface ShownPicture {
  image: ImageInfo & { base64: string };
  textAfter: string;
}

/** Where a file's content comes from. Either may give a placeholder. */
export interface FileFilling {
  /** The body of the placement's View, or a slice of it. */
  text(range: [start: number, end?: number] | undefined): string;
  base64(key: string): string;
}

/** A placed file in its wrapper: the text up to its first picture, and then its pictures. */
export function showFile(
  { name, document }: { name: string; document: Document },
  { pictures = [] }: Placement,
  filling: FileFilling,
): { text: string; pictures: ShownPicture[] } {
  const pieces = [0, ...pictures.map(({ offset }) => offset)].map((start, at) => {
    const end = pictures[at]?.offset;
    if (end !== undefined) return filling.text([start, end]);
    return filling.text(start > 0 ? [start] : undefined);
  });
  const [text = "", ...rest] = wrapPieces(name, pieces);
  return {
    text,
    pictures: pictures.map(({ key }, at) => {
      const image = imageInfoOf(document.pictures?.[key] as AttachedPicture);
      return { image: { ...image, base64: filling.base64(key) }, textAfter: rest[at] ?? "" };
    }),
  };
}
