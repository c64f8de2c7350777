import type { Block } from "../model/blocks.ts";
import { gather, without } from "../sequences.ts";
import { attachLinks } from "./annotations/attach-links.ts";
import { placeFields } from "./annotations/place-fields.ts";
import { textUnder } from "./annotations/text-under.ts";
import type { Area } from "./areas.ts";
import { boundsOf } from "./box.ts";
import { type BodyText, bodyTextOf, findTitles, type Title } from "./headings/find-titles.ts";
import { findEdgeRows } from "./page/find-edge-rows.ts";
import { findLineNumbers } from "./page/find-line-numbers.ts";
import { layOutPage } from "./page/lay-out-page.ts";
import { placePictures } from "./page/place-pictures.ts";
import type { PageContent, PageSize, Span } from "./page-content.ts";
import { packBox } from "./place-on-page.ts";
import { shapeOf, type TableShape } from "./tables/continue-tables.ts";
import { findIcons, iconsInCells } from "./tables/icons.ts";
import { addDrawnBullets } from "./text/add-drawn-bullets.ts";
import { fillBlanks } from "./text/fill-blanks.ts";
import { joinCode } from "./text/join-code.ts";
import { joinColumns } from "./text/join-columns.ts";
import { lowerDropCaps } from "./text/lower-drop-caps.ts";
import { partAmounts } from "./text/part-amounts.ts";
import { mirrorRightToLeft } from "./text/right-to-left.ts";
import { LINK_LABEL } from "./text/to-inline.ts";
import { toBlocks } from "./to-blocks.ts";
import { trace } from "./trace.ts";

/** A page that is laid out, as plain data. `finishPages` settles what no single page can know. */
export interface PageDraft {
  number: number;
  size: PageSize;
  blocks: Block[];
  body: BodyText | undefined;
  titles: Title[];
  tables: TableShape[];
  edges: ReturnType<typeof findEdgeRows>;
  hasUnclearRows?: boolean;
}

function commentsOf(page: PageContent): Block[] {
  return page.comments.map(({ text, author, marks }) => {
    const marked = marks
      .map((mark) => textUnder(mark, page.spans))
      .join(" ")
      .trim();
    const boxes = marks.length > 0 ? [packBox(boundsOf(marks), page)] : undefined;
    return { kind: "comment", text, author, on: marked && `"${marked}"`, boxes };
  });
}

function linksOf({ links }: PageContent): Block[] {
  const addresses = [...new Set(links.map(({ address }) => address))];
  const text = gather(addresses, (link) => [{ text: LINK_LABEL, link }, { text: " " }]);
  return text.length === 0 ? [] : [{ kind: "paragraph", text }];
}

/** Within the sentences they would read as figures. */
function lineNumbersOf(numbers: Span[]): Block[] {
  if (numbers.length === 0) return [];
  trace({ kind: "refusal", box: boundsOf(numbers), rule: "text: it numbers the lines" });
  const text = numbers.map((number) => number.text).join(" ");
  return [{ kind: "aside", label: "Line numbers", blocks: [{ kind: "paragraph", text }] }];
}

/** Hidden text takes no part in the layout, where it would part or join what a person sees. */
function hiddenTextOf(spans: Span[]): Block[] {
  const text = spans
    .filter((span) => span.hidden)
    .map((span) => span.text)
    .join(" ");
  return text === "" ? [] : [{ kind: "paragraph", text: [{ text, hidden: true }] }];
}

/** Icons that turn out to stand in no cell are left out, and the page is laid out again. */
function layOutWithIcons(page: PageContent, icons: Span[], tries = 2): Area[] {
  if (icons.length === 0 || tries === 0) return layOutPage(page);
  const areas = layOutPage({ ...page, spans: [...page.spans, ...icons] });
  const kept = iconsInCells(areas);
  return kept.length === icons.length ? areas : layOutWithIcons(page, kept, tries - 1);
}

/** A page's text and pictures in reading order, then links on pictures, then comments. */
export function draftPage(content: PageContent): PageDraft {
  const shown = content.spans.filter((span) => !span.hidden);
  const lineNumbers = findLineNumbers(shown);
  const spans = lowerDropCaps(addDrawnBullets(without(shown, lineNumbers), content.drawings));
  const annotated = placeFields(attachLinks({ ...content, spans }));
  const page = { ...annotated, spans: partAmounts(fillBlanks(annotated.spans)) };
  const mirrored = mirrorRightToLeft(page);
  const icons = findIcons(mirrored);
  const areas = joinColumns(joinCode(layOutWithIcons(mirrored, icons)));
  trace({ kind: "page", page: mirrored, areas });
  const pictures = placePictures(mirrored.pictures ?? [], areas);
  const blocks: Block[] = [];
  const addPictures = (at: number): void => {
    for (const { picture } of pictures.get(at) ?? []) {
      const area = picture.onPage?.area;
      blocks.push({ ...picture, ...(area && { boxes: [packBox(area, content)] }) });
    }
  };
  const indexes = toBlocks(areas, content).map((block, at) => {
    addPictures(at);
    return blocks.push(block) - 1;
  });
  addPictures(areas.length);
  const { width, height, turn } = content;
  return {
    number: content.number,
    size: { width, height, turn, shown: content.shown },
    blocks: [
      ...blocks,
      ...lineNumbersOf(lineNumbers),
      ...linksOf(page),
      ...commentsOf(page),
      ...hiddenTextOf(content.spans),
    ],
    body: bodyTextOf(areas),
    titles: findTitles(areas, indexes),
    tables: gather(areas, (area, at) =>
      area.kind === "table" ? [shapeOf(area, indexes[at] ?? 0)] : [],
    ),
    edges: findEdgeRows(areas, indexes, icons),
    hasUnclearRows: areas.some((area) => area.kind === "table" && area.cutsSentences),
  };
}
