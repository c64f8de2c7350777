import type { Limits } from "@attache/protocol/core";
import {
  addressOf,
  imageSource,
  shownByControl,
  spacesOf,
} from "../../../containers/xml/odf-markup.ts";
import { TEXT, textOf, type XmlElement } from "../../../containers/xml/xml-element.ts";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { Block, Picture, Run } from "../../../model/blocks.ts";
import { labelledText } from "../../../model/inlines.ts";
import { placeSpans, type SpannedCell } from "../../../model/place-spans.ts";
import { pictureSize } from "../../../model/slides/backdrops.ts";
import type { Tally } from "../../../model/tally.ts";
import { Asides, paragraph } from "../asides.ts";
import { OdfList } from "./odf-lists.ts";
import type { Looks, OdfLooks } from "./odf-looks.ts";
import { latexOf } from "./odf-tree.ts";

export interface OdfFile {
  archive: ZipArchive | undefined;
  /** The charts, formulas and workbooks that it holds, by their folders. */
  objects: Map<string, XmlElement>;
  looks: OdfLooks;
  tally: Tally;
  limits: Limits;
}

/** Patterns for an index, old states of the text, and descriptions, which are read where they are needed. */
const SKIPPED =
  /^(?:text:(?:[\w-]+-source|number)|svg:|dc:|meta:|office:(?:forms|event-listeners))/;

/** Turns the elements of a text document, or of a slide's shape, into blocks. */
export class OdfText {
  readonly asides = new Asides();
  readonly #file: OdfFile;
  readonly #outline: OdfList;
  /** Earlier lists, by their ids and by the names of their styles. */
  readonly #lists = new Map<string | undefined, OdfList>();

  constructor(file: OdfFile) {
    this.#file = file;
    this.#outline = new OdfList(file.looks.outline);
  }

  blocks(parent: XmlElement | undefined, looks: Looks): Block[] {
    return (parent?.children ?? []).flatMap((element) => this.block(element, looks));
  }

  /** What a frame or a shape holds. `looks` are its own. */
  shape(shape: XmlElement, looks: Looks): Block[] {
    const { archive, objects, tally } = this.#file;
    const object = shape.child("draw:object") ?? shape.child("draw:object-ole");
    if (object) {
      const blocks = this.#object(objects.get(addressOf(object)) ?? object, looks);
      if (!blocks) tally.warn("embedded_object_not_read");
      return blocks ?? [];
    }
    const blocks = this.blocks(shape, looks);
    const images = shape.childrenNamed("draw:image");
    // A table or a drawing in a vector format is followed by its image.
    const image = images.find((each) => /\.(?:png|jpe?g)$/i.test(addressOf(each))) ?? images[0];
    if (!image || looks.isArt || shape.child("table:table")) return blocks;

    const picture: Picture & Run = {
      kind: "picture",
      ...imageSource(image, archive),
      ...pictureSize(looks.place, this.#file.looks.pageSize),
      alternativeText: textOf(shape.child("svg:title")) || textOf(shape.child("svg:desc")),
      hidden: looks.isHidden,
    };
    return [{ kind: "paragraph", text: [picture] }, ...blocks];
  }

  block(element: XmlElement, outer: Looks): Block[] {
    const { name } = element;
    if (name === TEXT || SKIPPED.test(name)) return [];
    const looks = this.#file.looks.enter(element, outer);
    if (name === "text:p" || name === "text:h") return this.#paragraph(element, looks);
    if (name === "text:list") return this.#items(element, looks, 0);
    if (name === "table:table") return this.#table(element, looks);
    if (name === "text:tracked-changes") {
      if (element.child("text:changed-region")) this.#file.tally.warn("tracked_changes");
      return [];
    }
    if (name.endsWith(":annotation")) {
      this.asides.addComment(
        this.blocks(element, { text: {} }),
        textOf(element.child("dc:creator")),
      );
      return [];
    }
    return name.startsWith("draw:") ? this.shape(element, looks) : this.blocks(element, looks);
  }

  /** It is followed by the text boxes, tables and charts that are anchored in it. */
  #paragraph(
    element: XmlElement,
    looks: Looks,
    item?: { depth: number; marker?: string },
  ): Block[] {
    const anchored: Block[] = [];
    const text = this.#runs(element, looks, anchored);
    if (paragraph(text).length === 0) return anchored;
    const level =
      element.name === "text:h"
        ? Number(element.attribute("text:outline-level")) || 1
        : looks.headingLevel;
    if (!level)
      return [item ? { kind: "item", ...item, text } : { kind: "paragraph", text }, ...anchored];
    const isNumbered =
      element.name === "text:h" &&
      element.attribute("text:is-list-header") !== "true" &&
      looks.listStyle !== "";
    const number = item
      ? item.marker
      : isNumbered && this.#outline.next(level - 1, element.attribute("text:start-value"));
    if (number) text.unshift({ text: `${number} `, hidden: looks.isHidden });
    return [{ kind: "heading", level, text }, ...anchored];
  }

  #runs(parent: XmlElement | undefined, outer: Looks, anchored: Block[]): Run[] {
    const file = this.#file;
    return (parent?.children ?? []).flatMap((element): Run | Run[] => {
      const { name } = element;
      if (name === TEXT) return file.looks.run(element.text.replace(/[ \t\r\n]+/g, " "), outer);
      const spaces = spacesOf(name, element.attribute("text:c"));
      if (spaces) return file.looks.run(spaces, outer);
      if (SKIPPED.test(name)) return [];
      if (name.startsWith("draw:") || name.endsWith(":annotation")) {
        const control = file.looks.controls.get(element.attribute("draw:control"));
        if (control) return controlRuns(control).map((run) => ({ ...run, hidden: outer.isHidden }));
        const blocks = this.block(element, outer);
        const [first] = blocks;
        const isInLine =
          first?.kind === "paragraph" &&
          typeof first.text[0] === "object" &&
          first.text.length === 1 &&
          first.text[0].kind;
        anchored.push(...blocks.slice(isInLine ? 1 : 0));
        return isInLine ? (first.text as Run[]) : [];
      }
      const looks = file.looks.enter(element, outer);
      if (name === "text:note") {
        if (looks.isHidden) return { text: "…", hidden: true };
        return this.asides.addNote(this.blocks(element.child("text:note-body"), { text: {} }));
      }
      if (name === "text:ruby") {
        const ruby = textOf(element.child("text:ruby-text"));
        return Object.assign(file.looks.run(textOf(element.child("text:ruby-base")), looks), {
          ruby,
        });
      }
      if (name === "field:fieldmark")
        return fieldRuns(element).map((run) => ({ ...run, hidden: looks.isHidden }));
      return this.#runs(element, looks, anchored);
    });
  }

  #items(element: XmlElement, looks: Looks, depth: number, outer?: OdfList): Block[] {
    const list = outer ?? this.#openList(element, looks);
    return element.children.flatMap((item) => {
      const [first] = item.children.filter(({ name }) => /^text:(?:p|h|list)$/.test(name));
      return item.children.flatMap((child) => {
        if (child.name === "text:list") return this.#items(child, looks, depth + 1, list);
        if (child !== first || item.name !== "text:list-item") return this.block(child, looks);
        const own = this.#file.looks.enter(child, looks);
        const marker = list.next(depth, item.attribute("text:start-value"));
        const isBare = marker === "" || (!marker && own.listStyle === "");
        return this.#paragraph(child, own, isBare ? undefined : { depth, marker });
      });
    });
  }

  #openList(element: XmlElement, outer: Looks): OdfList {
    const { looks } = this.#file;
    const first = element.find("text:p") ?? element.find("text:h");
    const name =
      element.attribute("text:style-name") ?? (first && looks.enter(first, outer).listStyle);
    const goesOn = element.attribute("text:continue-numbering") === "true";
    const continued = this.#lists.get(
      element.attribute("text:continue-list") ?? (goesOn ? `style ${name}` : ""),
    );
    const style = looks.listStyles.get(name);
    const list = !style && first?.name === "text:h" ? this.#outline : new OdfList(style, continued);
    this.#lists.set(`style ${name}`, list).set(element.attribute("xml:id"), list);
    return list;
  }

  #table(table: XmlElement, outer: Looks): Block[] {
    const { looks, tally, limits } = this.#file;
    const repeated = <Item>(item: Item, count: string | undefined, characters: number): Item[] => {
      const length = Math.max(Math.trunc(Number(count)) || 1, 1);
      tally.spend((length - 1) * characters);
      return Array.from({ length }, () => item);
    };
    const rows = table.findAll("table:table-row").flatMap((row) => {
      const ofRow = looks.enter(row, outer);
      const cells = row.childrenNamed("table:table-cell").flatMap((cell): SpannedCell[] => {
        // That is how a chart's data has a gap.
        const isGap = cell.attribute("office:value") === "NaN";
        const blocks = isGap ? [] : this.blocks(cell, looks.enter(cell, ofRow));
        const [columnSpan = 1, rowSpan] = ["columns", "rows"].map(
          (axis) => Number(cell.attribute(`table:number-${axis}-spanned`)) || 1,
        );
        const count = cell.attribute("table:number-columns-repeated");
        // A workbook pads its rows and its sheets to their greatest size.
        if (blocks.length === 0)
          return [{ content: undefined, columnSpan: Number(count) || columnSpan, rowSpan }];
        return repeated(
          { content: { blocks }, columnSpan, rowSpan },
          count,
          textOf(cell).length + 1,
        );
      });
      if (outer.isForeign) cells.length = cells.findLastIndex(({ content }) => content) + 1;
      const count = cells.some(({ content }) => content)
        ? row.attribute("table:number-rows-repeated")
        : "1";
      return repeated(cells, count, textOf(row).length + 1);
    });
    return [{ kind: "table", rows: placeSpans(rows, limits) }];
  }

  /** A formula, a chart with its data, or a workbook; undefined for anything else. */
  #object(root: XmlElement, { isHidden }: Looks): Block[] | undefined {
    const looks = { text: {}, isHidden, isForeign: true };
    const math = [root, ...root.children].find(({ name }) => /^(?:math:)?math$/.test(name));
    if (math) return paragraph([{ kind: "equation", latex: latexOf(math), hidden: isHidden }]);
    const chart = root.find("chart:chart");
    if (!chart) {
      const workbook = root.find("office:spreadsheet");
      return workbook && this.blocks(workbook, looks);
    }
    const titleOf = (parent: XmlElement) => textOf(parent.child("chart:title")).trim();
    const axes = chart.findAll("chart:axis").map(titleOf).filter(Boolean);
    return [
      { kind: "paragraph", text: `Chart: ${titleOf(chart)}` },
      ...labelledText("Axes", axes.join("; ")),
      ...chart.childrenNamed("table:table").flatMap((table) => this.#table(table, looks)),
    ];
  }
}

/** One of Word's check boxes or drop-downs, as LibreOffice keeps it. */
function fieldRuns({ children }: XmlElement): Run[] {
  const values = (name: string) =>
    children
      .filter((each) => each.attribute("field:name") === name)
      .map((each) => each.attribute("field:value"));
  const [checked] = values("Checkbox_Checked");
  if (checked) return [{ kind: "checkbox", checked: checked === "true" }];
  return [{ text: values("Dropdown_ListEntry")[Number(values("Dropdown_Selected")[0])] ?? "" }];
}

function controlRuns(control: XmlElement): Run[] {
  const { text, checked } = shownByControl(control);
  return checked === undefined
    ? [{ text: ` ${text} ` }]
    : [{ kind: "checkbox", checked }, { text }];
}
