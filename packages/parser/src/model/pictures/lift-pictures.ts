import type { Block, Picture, Run } from "../blocks.ts";
import { picturesIn } from "./pictures-in.ts";

/** In points. A picture no taller, such as a formula, is part of its line. */
const TALLEST_IN_LINE = 30;

type PictureTest = (picture: Picture) => boolean;

/** Gives pictures blocks of their own, where a table that is read from one can stand. */
export function liftPictures(blocks: Block[], isDecoration: PictureTest): Block[] {
  const standsAlone = (run: Run): run is Run & Picture =>
    run.kind === "picture" &&
    !run.hidden &&
    !run.link &&
    !isDecoration(run) &&
    (run.height ?? Number.POSITIVE_INFINITY) > TALLEST_IN_LINE;
  return blocks.flatMap((block): Block[] => {
    if (block.kind !== "paragraph" && block.kind !== "item" && block.kind !== "heading") {
      return [block];
    }
    const { text, page } = block;
    if (typeof text === "string" || !text.some(standsAlone)) return [block];
    if (block.kind !== "paragraph") {
      const pictures = text.filter(standsAlone).map((picture) => ({ ...picture, page }));
      return [{ ...block, text: text.filter((run) => !standsAlone(run)) }, ...pictures];
    }
    const pieces: Block[] = [];
    let from = 0;
    text.forEach((run, index) => {
      if (!standsAlone(run)) return;
      pieces.push({ ...block, text: text.slice(from, index) }, { ...run, page });
      from = index + 1;
    });
    return [...pieces, { ...block, text: text.slice(from) }];
  });
}

/**
 * Gives every picture a block that an image part can follow. One in a line, a cell or a note keeps
 * its mark there too. A PDF page's pictures become one, of the whole page, after its text.
 */
export function arrangeForAttaching(blocks: Block[], isDecoration: PictureTest): Block[] {
  const onPage: Picture[] = [];
  const arranged = liftPictures(blocks, isDecoration).flatMap((given): Block[] => {
    if (given.kind === "picture" && given.onPage) {
      if (!isDecoration(given)) onPage.push(given);
      return [];
    }
    const isStreamed = given.kind === "table" && !given.cells;
    const block = isStreamed ? { ...given, rows: [...given.rows] } : given;
    const inside = block.kind === "picture" || isLone(block) ? [] : picturesIn(block);
    onPage.push(
      ...inside.filter((picture) => picture.onPage).map(({ kind, onPage }) => ({ kind, onPage })),
    );
    const own = inside.filter((picture) => !picture.onPage);
    return [block, ...own.map((picture) => ({ ...picture, page: block.page }))];
  });
  const [first] = onPage;
  if (!first) return arranged;
  const alternativeText = onPage.flatMap((picture) => picture.alternativeText || []).join("; ");
  return [...arranged, { kind: "picture", alternativeText, onPage: first.onPage }];
}

/** Whether a paragraph holds nothing but a picture, so that it is written as that picture. */
function isLone(block: Block): boolean {
  if (block.kind !== "paragraph" || typeof block.text === "string") return false;
  return block.text.length === 1 && !block.text[0]?.link;
}
