import { comment, joinBlocks, link } from "../../model/markdown/index.ts";
import { attachLinks } from "./annotations/attach-links.ts";
import { placeFields } from "./annotations/place-fields.ts";
import { textUnder } from "./annotations/text-under.ts";
import { addDrawnBullets } from "./layout/add-drawn-bullets.ts";
import { fillBlanks } from "./layout/fill-blanks.ts";
import { layOutPage } from "./layout/lay-out-page.ts";
import { lowerDropCaps } from "./layout/lower-drop-caps.ts";
import { markHeadings } from "./layout/mark-headings.ts";
import { mirrorRightToLeft } from "./layout/right-to-left.ts";
import { writeBlocks } from "./layout/write-blocks.ts";
import type { PageContent } from "./page-content.ts";

function writeComments({ comments, spans }: PageContent): string[] {
  return comments.map(({ text, author, marks }) => {
    const marked = marks
      .map((mark) => textUnder(mark, spans))
      .join(" ")
      .trim();
    return comment({ text, author, on: marked && `"${marked}"` });
  });
}

/** A page's Markdown: its text in reading order, then links on pictures, then comments. */
export function writePage(content: PageContent): string {
  const spans = lowerDropCaps(addDrawnBullets(content));
  const annotated = placeFields(attachLinks({ ...content, spans }));
  const page = { ...annotated, spans: fillBlanks(annotated.spans) };
  const addresses = new Set(page.links.map(({ address }) => address));
  return joinBlocks([
    writeBlocks(markHeadings(layOutPage(mirrorRightToLeft(page)))),
    [...addresses].map((address) => link("Link", address)).join(" "),
    ...writeComments(page),
  ]);
}
