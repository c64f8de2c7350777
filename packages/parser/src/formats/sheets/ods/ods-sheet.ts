import type { XmlAttributes } from "../../../containers/xml/walk-xml.ts";
import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { Inline } from "../../../model/blocks.ts";
import { runsOf } from "../../../model/inlines.ts";
import { parseRange, rangeOf } from "../cell-reference.ts";
import type { Sheet } from "../sheet.ts";
import { addShape, type ShapeContext } from "./ods-shape.ts";
import type { OdsStyle, OdsStyles } from "./ods-styles.ts";
import { OdsText } from "./ods-text.ts";
import { showOdsCell } from "./show-ods-cell.ts";

/** Repeated rows or columns: where they start, and where the next ones do. */
interface Repeat {
  start: number;
  end: number;
}

const NONE: Repeat = { start: 0, end: 0 };
/** Far more than any sheet has, and few enough that sums of them stay exact. */
const MOST_REPEATS = 2 ** 30;
const CELLS = new Set(["table:table-cell", "table:covered-table-cell"]);

const CELL_ADDRESS = /(?<=\.)\$?[A-Z]+\$?\d+(?=[: ]|$)/g;

/** Reads what lies within one `<table:table>`. */
export class OdsSheet {
  readonly #context: ShapeContext;
  readonly #sheet: Sheet;

  readonly #columnStyles: { end: number; name: string | undefined }[] = [];
  #rows = NONE;
  #columns = NONE;
  #groupLevel = 0;
  #row: { isHidden: boolean; style?: string; cells: [Repeat, Inline, indent?: number][] } = {
    isHidden: false,
    cells: [],
  };
  #cell: { attributes: Record<string, string>; style: OdsStyle; text: OdsText } | undefined;

  constructor(sheet: Sheet, styles: OdsStyles, archive: ZipArchive | undefined) {
    this.#context = { sheet, styles, archive, controls: new Map() };
    this.#sheet = sheet;
  }

  addForm(form: XmlElement): void {
    for (const child of form.children) {
      if (child.name === "form:form") this.addForm(child);
      else
        this.#context.controls.set(child.attribute("xml:id") ?? child.attribute("form:id"), child);
    }
  }

  addShape(shape: XmlElement): void {
    const at = this.#cell && { row: this.#rows.start, column: this.#columns.start };
    addShape(shape, at, this.#context);
  }

  open(name: string, attributes: XmlAttributes): void {
    if (this.#cell) this.#cell.text.open(name, attributes);
    else if (CELLS.has(name)) this.#openCell(attributes.raw());
    else if (name === "table:table-row") this.#openRow(attributes);
    else if (name === "table:table-row-group") this.#groupLevel++;
    else if (name === "table:table-column") this.#openColumn(attributes);
    else if (name === "calcext:conditional-format") this.#addPainted(attributes);
  }

  text(text: string): void {
    this.#cell?.text.add(text);
  }

  close(name: string): void {
    if (this.#cell && CELLS.has(name)) {
      const { attributes, text, style } = this.#cell;
      const shown = showOdsCell(attributes, text, style, this.#sheet);
      if (hasText(shown)) this.#row.cells.push([this.#columns, shown, style.indent]);
      this.#cell = undefined;
    } else if (this.#cell) this.#cell.text.close();
    else if (name === "table:table-row") this.#closeRow();
    else if (name === "table:table-row-group") this.#groupLevel--;
  }

  #openColumn(attributes: XmlAttributes): void {
    this.#columns = nextRepeat(this.#columns, attributes.get("table:number-columns-repeated"));
    const { start, end } = this.#columns;
    this.#columnStyles.push({ end, name: attributes.get("table:default-cell-style-name") });
    if (isHidden(attributes)) this.#sheet.hiddenColumns.push([start, end - 1]);
  }

  #openRow(attributes: XmlAttributes): void {
    this.#rows = nextRepeat(this.#rows, attributes.get("table:number-rows-repeated"));
    this.#columns = NONE;
    const style = attributes.get("table:default-cell-style-name");
    this.#row = { isHidden: isHidden(attributes), style, cells: [] };
  }

  #openCell(attributes: Record<string, string>): void {
    this.#columns = nextRepeat(this.#columns, attributes["table:number-columns-repeated"]);
    const [row, column] = [this.#rows.start, this.#columns.start];
    const name =
      attributes["table:style-name"] ??
      this.#row.style ??
      this.#columnStyles.find(({ end }) => end > column)?.name;
    const { styles } = this.#context;
    const style = styles.get("table-cell", name);
    this.#cell = { attributes, style, text: new OdsText(styles, style.font) };
    const rowSpan = Number(attributes["table:number-rows-spanned"]);
    if (rowSpan > 1) this.#sheet.merges.push(rangeOf([row, row + rowSpan - 1, column, column]));
  }

  /** The grid counts each cell against the limit on text, which ends any repeat that is too long. */
  #closeRow(): void {
    const { cells, isHidden: isRowHidden } = this.#row;
    if (cells.length === 0) return;
    if (isRowHidden) this.#sheet.notices.add("hidden_cells");
    for (let row = this.#rows.start; row < this.#rows.end; row++) {
      if (this.#groupLevel > 0) this.#sheet.grid.levels.groups.set(row, this.#groupLevel);
      for (const [{ start, end }, text, indent] of cells) {
        for (let column = start; column < end; column++)
          this.#sheet.grid.set(row, column, text, indent);
      }
    }
  }

  #addPainted(attributes: XmlAttributes): void {
    const ranges = (attributes.get("calcext:target-range-address") ?? "").replace(/'[^']*'/g, "");
    for (const range of ranges.split(" ")) {
      this.#sheet.painted.push(parseRange((range.match(CELL_ADDRESS) ?? []).join(":")));
    }
  }
}

function hasText(cell: Inline): boolean {
  return runsOf(cell).some((run) => !run.kind && /[^\s\0]/.test(run.text));
}

function isHidden(attributes: XmlAttributes): boolean {
  return (attributes.get("table:visibility") ?? "visible") !== "visible";
}

function nextRepeat({ end }: Repeat, count: string | undefined): Repeat {
  return {
    start: end,
    end: end + Math.min(Math.max(Math.trunc(Number(count)) || 1, 1), MOST_REPEATS),
  };
}
