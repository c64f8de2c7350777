import type { Content, Picture } from "../blocks.ts";
import { picturesIn } from "./pictures-in.ts";

// Sizes are in points.
/** An icon or a bullet is no larger on either side. */
const LARGEST_ICON = 36;
/** No line of text fits in less. */
const THICKEST_RULE = 6;
/** A logo covers no more than a square of two inches, or is a strip along an edge. */
const LARGEST_LOGO = { area: 144 * 144, strip: 72 };
/** A picture that is used this often belongs to the design, however long the file is. */
const MANY_USES = 5;
/** A table's text is there already. With more pages to show, it would crowd out real pictures. */
const MOST_PAGES_WITH_TABLES = 50;

/** Whether a picture is an icon or a rule. One of unknown size may be anything. */
export function isOrnament({ width, height }: Pick<Picture, "width" | "height">): boolean {
  if (width === undefined || height === undefined) return false;
  return Math.max(width, height) <= LARGEST_ICON || Math.min(width, height) <= THICKEST_RULE;
}

export function hasSizeOfLogo({ width, height }: Pick<Picture, "width" | "height">): boolean {
  if (width === undefined || height === undefined) return false;
  return width * height <= LARGEST_LOGO.area || Math.min(width, height) <= LARGEST_LOGO.strip;
}

const isPaper = (picture: Picture): boolean => picture.onPage?.role === "paper";

/** The pages of a PDF that are shown for the sake of their tables. */
function papersWithTables(parts: Content["parts"], isShown: (picture: Picture) => boolean) {
  const papers = new Set<Picture["onPage"]>();
  let shownPages = 0;
  for (const part of parts) {
    const blocks = part.kind === "page" ? part.blocks : [];
    const pictures = blocks.filter((block) => block.kind === "picture");
    const paper = blocks.some(({ kind }) => kind === "table") && pictures.find(isPaper);
    if (paper) papers.add(paper.onPage);
    if (paper || pictures.some(isShown)) shownPages++;
  }
  return shownPages <= MOST_PAGES_WITH_TABLES ? papers : undefined;
}

/** Tells a file's icons, rules, logos and backgrounds from the pictures that say something. */
export function decorationTest(parts: Content["parts"]): (picture: Picture) => boolean {
  const mayRecur = (picture: Picture): boolean => picture.fillsPage || hasSizeOfLogo(picture);
  const pages = new Set<number>();
  const uses = new Map<string, number[]>();
  parts.forEach((part, index) => {
    if (part.kind === "file") return;
    for (const block of part.blocks) {
      const page = block.page ?? index;
      pages.add(page);
      for (const picture of picturesIn(block)) {
        if (picture.id === undefined || !mayRecur(picture)) continue;
        if (!uses.has(picture.id)) uses.set(picture.id, []);
        uses.get(picture.id)?.push(page);
      }
    }
  });
  const recurring = new Set<string | undefined>();
  for (const [id, onPages] of uses) {
    const isOnMostPages = new Set(onPages).size >= Math.max(2, pages.size / 2);
    if (isOnMostPages || onPages.length >= MANY_USES) recurring.add(id);
  }
  const isShown = (picture: Picture): boolean => {
    if (isPaper(picture)) return false;
    if (picture.onPage?.isOversized) return true;
    return !isOrnament(picture) && !(recurring.has(picture.id) && mayRecur(picture));
  };
  const papers = papersWithTables(parts, isShown);
  return (picture) => !isShown(picture) && !papers?.has(picture.onPage);
}
