import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Block } from "../../../model/blocks.ts";
import type { OfficePackage } from "../../../ooxml/office-package.ts";
import { textProperty } from "../xml/properties.ts";

interface Break {
  /** Word saves where each page last began. It may omit one that the author's own break began. */
  kind: "saved" | "typed" | "section" | "none";
  /** Whether text stands between it and the break before. */
  followsText: boolean;
}

/**
 * Counts the body's pages. While it is read, a block's `page` and `endPage` hold a `position`,
 * since only the end of a section tells whether it began a page.
 */
export class PageBreaks {
  readonly #breaks: Break[] = [];
  #followsText = false;
  #lastSection: Break | undefined;
  #hasColumns = false;
  /** The position before the first text since `place`. */
  #start: number | undefined;
  #end = 0;
  /** In a table row: the breaks that an earlier cell has given, and this cell's own so far. */
  #row: { given: number; own: number } | undefined;

  text(): void {
    this.#followsText = true;
    this.#end = this.#breaks.length;
    this.#start ??= this.#end;
  }

  add(kind: "saved" | "typed"): void {
    const row = this.#row;
    // Every cell of a row that runs over a page's end has that break.
    if (row && (kind === "typed" || ++row.own <= row.given)) return;
    if (row) row.given = row.own;
    this.#push(kind);
  }

  endSection(properties: XmlElement): void {
    const type = textProperty(properties, "w:type");
    if (this.#lastSection && (type === "continuous" || type === "nextColumn"))
      this.#lastSection.kind = "none";
    this.#hasColumns ||= Number(properties.child("w:cols")?.attribute("w:num")) > 1;
    this.#lastSection = this.#push("section");
  }

  startRow(): void {
    this.#row = { given: 0, own: 0 };
  }

  startCell(): void {
    if (this.#row) this.#row.own = 0;
  }

  endRow(): void {
    this.#row = undefined;
  }

  /** Places blocks around the text that was met since the last call. */
  place(blocks: readonly Block[], from: number): void {
    const start = this.#start ?? this.#breaks.length;
    for (let index = from; index < blocks.length; index++) {
      const block = blocks[index] as Block;
      block.page = start;
      block.endPage = Math.max(this.#end, start);
    }
    this.#start = undefined;
  }

  /** Turns positions into pages, or removes them if Word saved no breaks that can be trusted. */
  async number(blocks: readonly Block[], officePackage: OfficePackage): Promise<void> {
    const pages = this.#pages();
    const isKnown =
      this.#breaks.some(({ kind }) => kind === "saved") &&
      // The top of a column is saved like that of a page.
      (!this.#hasColumns || pages[this.#end] === (await statedPages(officePackage)));
    for (const block of blocks) {
      block.page = isKnown ? pages[block.page ?? 0] : undefined;
      block.endPage = isKnown ? pages[block.endPage ?? 0] : undefined;
    }
  }

  #push(kind: Break["kind"]): Break {
    const added = { kind, followsText: this.#followsText };
    this.#breaks.push(added);
    this.#followsText = false;
    return added;
  }

  /** The page at each position. */
  #pages(): number[] {
    let page = 1;
    let isFresh = false;
    const later = this.#breaks.map(({ kind, followsText }) => {
      if (followsText) isFresh = false;
      if (kind === "none") return page;
      if (kind === "typed" || !isFresh) page++;
      isFresh = kind !== "saved";
      return page;
    });
    return [1, ...later];
  }
}

async function statedPages(officePackage: OfficePackage): Promise<number> {
  const properties = await officePackage.tree("docProps/app.xml").catch(() => undefined);
  return Number(properties?.children.find(({ name }) => /(?:^|:)Pages$/.test(name))?.text);
}
