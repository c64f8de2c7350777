import type { Limits } from "@attache/protocol/core";
import {
  heading,
  joinBlocks,
  link,
  paragraph,
  strikethrough,
  subscript,
  superscript,
} from "../../model/markdown/index.ts";
import { codeBlock } from "../office/code-block.ts";
import { Flow } from "../office/flow.ts";
import { type SpannedCell, spannedTable } from "../office/spanned-table.ts";
import { BLOCKS, isHidden, NEVER_SHOWN } from "./display.ts";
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
import { replacedText } from "./replaced-text.ts";
import { wordListItem } from "./word-list-item.ts";

const STYLES = new Map([
  ["sup", superscript],
  ["sub", subscript],
  ["s", strikethrough],
  ["del", strikethrough],
  ["strike", strikethrough],
]);

/** The blocks so far, and the line that is still open. */
class Box extends Flow {
  line = "";

  endLine(): void {
    this.add(
      paragraph(
        this.line
          .replace(/ +/g, " ")
          .replace(/ ?\n ?/g, "\n")
          .replace(/\n{3,}/g, "\n\n"),
      ),
    );
    this.line = "";
  }
}

/** Writes what a browser shows of HTML nodes as Markdown. */
export class HtmlWriter {
  /** Whether text was left out because the page hides it. */
  droppedHiddenText = false;
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  write(nodes: readonly HtmlNode[]): string {
    const box = new Box();
    this.#addAll(nodes, box);
    box.endLine();
    return box.toString();
  }

  #addAll(nodes: readonly HtmlNode[], box: Box): void {
    for (const node of nodes) {
      if ("value" in node) box.line += node.value.replace(/[ \t\r\n\f\u00a0]+/g, " ");
      else if ("tagName" in node && this.#isShown(node)) this.#add(node, box);
    }
  }

  #isShown(element: HtmlElement): boolean {
    if (NEVER_SHOWN.has(element.tagName)) return false;
    if (!isHidden(element)) return true;
    this.droppedHiddenText ||= textOf(element).trim() !== "";
    return false;
  }

  #add(element: HtmlElement, box: Box): void {
    const replaced = element.tagName === "br" ? "\n" : replacedText(element);
    if (replaced !== undefined) box.line += replaced;
    else if (BLOCKS.has(element.tagName)) {
      box.endLine();
      this.#addBlock(element, box);
      box.endLine();
    } else this.#addInline(element, box);
  }

  #addInline(element: HtmlElement, box: Box): void {
    const address = element.tagName === "a" ? attribute(element, "href")?.trim() : undefined;
    const isLink = address && !/^(?:#|javascript:)/i.test(address);
    const style = isLink ? (text: string) => link(text, address) : STYLES.get(element.tagName);
    if (!style) {
      this.#addAll(element.childNodes, box);
      return;
    }
    const before = box.line;
    const holdsBlocks = findElement(element.childNodes, ({ tagName }) => BLOCKS.has(tagName));
    if (holdsBlocks) {
      this.#addAll(element.childNodes, box);
      box.line += style("");
      return;
    }
    box.line = "";
    this.#addAll(element.childNodes, box);
    box.line = before + (box.line.trim() ? style(box.line) : box.line);
  }

  #addBlock(element: HtmlElement, box: Box): void {
    const { tagName, childNodes } = element;
    const style = attribute(element, "style") ?? "";
    if (/^h[1-6]$/.test(tagName)) box.add(heading(Number(tagName[1]), this.write(childNodes)));
    else if (tagName === "pre") box.add(codeBlock(textOf(element)));
    else if (tagName === "blockquote") box.add(this.write(childNodes).replace(/^(?=.|\n)/gm, "> "));
    else if (tagName === "ul" || tagName === "ol") box.addItem(this.#list(element));
    else if (tagName === "table" && !isLayoutTable(element)) box.add(this.#table(element));
    else if (tagName === "p" && style.includes("mso-list")) {
      const text = this.write(childNodes);
      const item = wordListItem(style, text);
      if (item) box.addItem(item);
      else box.add(text);
    } else this.#addAll(childNodes, box);
  }

  #list(list: HtmlElement): string {
    const nextMarker = listMarkers(list);
    const items = list.childNodes.map((node) => {
      const markdown = this.write([node]).replace(/\n\n(?= *(?:-|\d+\.) )/g, "\n");
      const indented = markdown.replace(/\n(?=.)/g, "\n  ");
      if (node.nodeName !== "li") return markdown && `  ${indented}`;
      const marker = nextMarker(node as HtmlElement);
      return markdown && `${marker}${markdown.startsWith("|") ? "\n  " : " "}${indented}`;
    });
    return items.filter(Boolean).join("\n");
  }

  #table(table: HtmlElement): string {
    const shown = (element: HtmlElement): boolean => this.#isShown(element);
    const rows = rowGroups(table)
      .filter(shown)
      .flatMap((group) =>
        childElements(group, "tr").map((row, index, { length }) =>
          (shown(row) ? cellsOf(row) : [])
            .filter(shown)
            .map((cell) => this.#cell(cell, length - index)),
        ),
      );
    const caption = this.write(childElements(table, "caption"));
    return joinBlocks([caption, spannedTable(rows, this.#limits)]);
  }

  #cell(cell: HtmlElement, rowsLeft: number): SpannedCell {
    const rowSpan = integerAttribute(cell, "rowspan") ?? 1;
    return {
      text: this.write(cell.childNodes),
      colSpan: integerAttribute(cell, "colspan"),
      rowSpan: rowSpan === 0 ? rowsLeft : Math.min(rowSpan, rowsLeft),
    };
  }
}
