import type { Limits } from "@attache/protocol/core";
import type { Block, Cell, Run } from "../../model/blocks.ts";
import { joinInlines, linesOf } from "../../model/inlines.ts";
import { placeSpans, type SpannedCell } from "../../model/place-spans.ts";
import { plainText } from "../../model/plain-text.ts";
import { BlockFlow } from "./block-flow.ts";
import type { PageStyles } from "./css/page-styles.ts";
import { PAGE_STYLE } from "./css/text-style.ts";
import { type Display, displayOf, NEVER_SHOWN } from "./display.ts";
import { cellsOf, isLayoutTable, rowGroups } from "./html-table.ts";
import { listMarkers } from "./list-markers.ts";
import {
  attribute,
  childElements,
  findElement,
  type HtmlElement,
  type HtmlNode,
  integerAttribute,
  textOf,
} from "./parse-html.ts";
import { checkBoxOf, type Images, replacedRuns } from "./replaced-runs.ts";
import { wordListItem } from "./word-list-item.ts";

/** An element's place: how its parent is shown, and the list that it is in. */
type Context = Pick<Display, "box" | "text"> & {
  list?: { depth: number; markerOf(item: HtmlElement): string | undefined };
};

const PAGE: Context = {
  box: { isBlock: true, before: undefined, after: undefined },
  text: PAGE_STYLE,
};
const HOLDS_LINES = /^(?:div|p|h[1-6]|table|ul|ol)$/;

/** Turns what a browser shows of a page into blocks. */
export class HtmlWalker {
  readonly #styles: PageStyles;
  readonly #limits: Limits;
  readonly #images: Images;

  constructor(styles: PageStyles, limits: Limits, images: Images) {
    this.#styles = styles;
    this.#limits = limits;
    this.#images = images;
  }

  blocksOf(nodes: readonly HtmlNode[], context = PAGE, flow = new BlockFlow()): Block[] {
    this.#addAll(nodes, context, flow);
    flow.endLine();
    return flow.blocks;
  }

  #addAll(nodes: readonly HtmlNode[], parent: Context, flow: BlockFlow): void {
    let boxes = 0;
    for (const node of nodes) {
      if ("value" in node) flow.addText(node.value, parent.text.marks);
      if (!("tagName" in node) || NEVER_SHOWN.has(node.tagName)) continue;
      const display = this.#shown(node, parent, flow);
      if (!display) continue;
      const { box } = display;
      if (box.isBlock) flow.endLine();
      else flow.addGap(box.before);
      this.#add(node, { ...display, list: parent.list }, flow);
      if (box.isBlock) flow.endLine();
      else flow.addGap(box.after);
      if (++boxes % (parent.box.childrenPerLine ?? Infinity) === 0) flow.addBreak();
    }
  }

  /** Undefined for an element that is not shown, whose text then goes to the flow as hidden. */
  #shown(element: HtmlElement, parent: Context, flow: BlockFlow): Display | undefined {
    const display = displayOf(element, parent, this.#styles);
    // Forms hide the real box, and draw a finer one in its place.
    if (!display.isGone || checkBoxOf(element)) return display;
    flow.addRun({ text: textOf(element), hidden: true });
    return undefined;
  }

  #add(element: HtmlElement, own: Context & Display, flow: BlockFlow): void {
    const { tagName, childNodes } = element;
    const checkBox = checkBoxOf(element);
    if (checkBox) flow.addRun(checkBox);
    const replaced = replacedRuns(element, own, this.#images);
    if (replaced) {
      const gap = tagName === "math" ? undefined : "space";
      flow.addGap(gap);
      for (const run of replaced) flow.addRun(run);
      flow.addGap(gap);
    } else if (tagName === "br") flow.addBreak();
    else if (tagName === "rt") flow.addRuby(plainText(this.#runsOf(childNodes, own)));
    else if (tagName === "a") this.#addLink(element, own, flow);
    else if (tagName === "li" && own.list) this.#addItem(element, own, own.list, flow);
    else if (tagName === "ul" || tagName === "ol") {
      const markerOf = listMarkers(element, own.declarations.get("list-style"));
      this.#addAll(
        childNodes,
        { ...own, list: { depth: (own.list?.depth ?? -1) + 1, markerOf } },
        flow,
      );
    } else if (/^h[1-6]$/.test(tagName)) {
      flow.addBlock({
        kind: "heading",
        level: Number(tagName[1]),
        text: this.#runsOf(childNodes, own),
      });
    } else if (tagName === "pre") this.#addPreformatted(element, own, flow);
    else if (tagName === "table" && !isLayoutTable(element)) this.#addTable(element, own, flow);
    else if (tagName === "blockquote") {
      flow.quoteDepth++;
      this.blocksOf(childNodes, own, flow);
      flow.quoteDepth--;
    } else if (tagName === "p" && attribute(element, "style")?.includes("mso-list")) {
      flow.addBlock(wordListItem(element, this.#runsOf(childNodes, own)));
    } else this.#addAll(childNodes, own, flow);
  }

  #runsOf(nodes: readonly HtmlNode[], context: Context, flow?: BlockFlow): Run[] {
    return joinInlines(linesOf(this.blocksOf(nodes, context, flow)), "\n");
  }

  /** The address of a link around whole blocks follows them once. */
  #addLink(element: HtmlElement, own: Context, flow: BlockFlow): void {
    const address = attribute(element, "href")?.trim();
    const link = address && !/^(?:#|javascript:|data:)/i.test(address) ? address : undefined;
    const holdsBlocks =
      link && findElement(element.childNodes, ({ tagName }) => HOLDS_LINES.test(tagName));
    if (link && !holdsBlocks) own.text.marks.link = link;
    this.#addAll(element.childNodes, own, flow);
    if (!holdsBlocks) return;
    flow.addGap("space");
    flow.addText(link, { hidden: own.text.isInvisible });
  }

  #addItem(
    item: HtmlElement,
    own: Context,
    list: NonNullable<Context["list"]>,
    flow: BlockFlow,
  ): void {
    flow.endLine();
    const marker = list.markerOf(item);
    const outer = flow.nextLine;
    if (outer) flow.blocks.push(outer([]));
    flow.nextLine = (text) => ({ kind: "item", depth: list.depth, marker, text });
    this.blocksOf(item.childNodes, own, flow);
    flow.nextLine = undefined;
  }

  /** A code block has no marks, so text with any stays a paragraph. */
  #addPreformatted({ childNodes }: HtmlElement, own: Context, flow: BlockFlow): void {
    const text = this.#runsOf(childNodes, own, new BlockFlow(true));
    const isMarked = text.some(
      (run) => !run.hidden && (run.kind || run.struck || run.raised || run.lowered),
    );
    flow.addBlock(isMarked ? { kind: "paragraph", text } : { kind: "code", text: plainText(text) });
    if (!isMarked) for (const run of text) if (run.hidden) flow.addRun(run);
  }

  #addTable(table: HtmlElement, own: Context, flow: BlockFlow): void {
    this.#addAll(childElements(table, "caption"), own, flow);
    const rows = rowGroups(table).flatMap((group) => {
      const ofGroup = this.#shown(group, own, flow);
      if (!ofGroup) return [];
      return childElements(group, "tr").map((row, index, { length }) => {
        const ofRow = this.#shown(row, ofGroup, flow);
        if (!ofRow) return [];
        return cellsOf(row).flatMap((cell) => {
          const ofCell = this.#shown(cell, ofRow, flow);
          return ofCell ? this.#cell(cell, ofCell, length - index) : [];
        });
      });
    });
    flow.addBlock({ kind: "table", rows: placeSpans(rows, this.#limits) });
  }

  #cell(cell: HtmlElement, own: Context, rowsLeft: number): SpannedCell {
    const blocks = this.blocksOf(cell.childNodes, own);
    const content: Cell = blocks.length > 0 ? { blocks } : undefined;
    const rowSpan = integerAttribute(cell, "rowspan") ?? 1;
    const columnSpan = integerAttribute(cell, "colspan");
    return { content, columnSpan, rowSpan: rowSpan === 0 ? rowsLeft : Math.min(rowSpan, rowsLeft) };
  }
}
