import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";
import { labelled, paragraph } from "../../../model/markdown/index.ts";
import { CELL_OVERHEAD } from "../layout/grid.ts";
import type { TextBudget } from "../layout/text-budget.ts";
import type { Sheet } from "../sheet.ts";
import { OdsText } from "./ods-text.ts";

interface TableStyle {
  isHidden?: boolean;
  pageStyle?: string;
}

type OdsSheet = TableStyle & Pick<Sheet, "drawings" | "comments" | "hiddenColumns" | "notices">;

/** A run of repeated rows or columns: where it starts, and where the next one does. */
interface Run {
  start: number;
  end: number;
}

const NO_RUN: Run = { start: 0, end: 0 };
const SKIPPED = new Set(["office:binary-data", "office:master-styles", "draw:object"]);

/**
 * Goes through an ODS before SheetJS does: for what SheetJS passes over (hidden sheets, text
 * boxes, comments on empty cells), and to count repeated cells, which it expands without limit.
 */
export class OdsSurvey implements XmlHandler {
  readonly sheets: OdsSheet[] = [];
  hasShapes = false;
  readonly #budget: TextBudget;
  readonly #styles = new Map<string | undefined, TableStyle>();
  #style: TableStyle = {};
  #rows = NO_RUN;
  #columns = NO_RUN;
  #isRowHidden = false;
  #isCounted = false;
  #inner: OdsText | undefined;

  constructor(budget: TextBudget) {
    this.#budget = budget;
  }

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    const sheet = this.sheets.at(-1);
    if (name === "draw:image") sheet?.notices.add("images_not_read");
    if (name === "draw:object") sheet?.notices.add("embedded_object_not_read");
    if (SKIPPED.has(name)) return "skip";
    if (this.#inner) this.#inner.open(name);
    else if (name.startsWith("draw:") || name === "office:annotation") this.#inner = new OdsText();
    else if (name.startsWith("style:")) this.#openStyle(name, attributes);
    else if (name === "table:table") this.#openSheet(attributes);
    else if (sheet) this.#openInSheet(name, attributes, sheet);
    return undefined;
  }

  text(text: string): void {
    this.#inner?.add(text);
  }

  close(name: string): void {
    this.#inner?.close(name);
    if (this.#inner?.depth !== 0) return;
    const { text, author } = this.#inner;
    const sheet = this.sheets.at(-1);
    this.#inner = undefined;
    if (name === "office:annotation") {
      sheet?.comments.push({ row: this.#rows.start, column: this.#columns.start, author, text });
    } else if (sheet) {
      this.hasShapes = true;
      sheet.drawings.push(labelled("Text box", paragraph(text)));
    }
  }

  #openStyle(name: string, attributes: XmlAttributes): void {
    if (name === "style:style" && attributes.get("style:family") === "table") {
      this.#style = { pageStyle: attributes.get("style:master-page-name") };
      this.#styles.set(attributes.get("style:name"), this.#style);
    } else if (name === "style:table-properties") {
      this.#style.isHidden = attributes.get("table:display") === "false";
    }
  }

  #openSheet(attributes: XmlAttributes): void {
    const style = this.#styles.get(attributes.get("table:style-name"));
    this.sheets.push({
      ...style,
      drawings: [],
      comments: [],
      hiddenColumns: [],
      notices: new Set(),
    });
    this.#rows = NO_RUN;
    this.#columns = NO_RUN;
  }

  #openInSheet(name: string, attributes: XmlAttributes, sheet: OdsSheet): void {
    if (name === "table:table-column") {
      this.#columns = nextRun(this.#columns, attributes.get("table:number-columns-repeated"));
      if (isHidden(attributes))
        sheet.hiddenColumns.push([this.#columns.start, this.#columns.end - 1]);
    } else if (name === "table:table-row") {
      this.#rows = nextRun(this.#rows, attributes.get("table:number-rows-repeated"));
      this.#columns = NO_RUN;
      this.#isRowHidden = isHidden(attributes);
    } else if (name === "table:table-cell" || name === "table:covered-table-cell") {
      this.#columns = nextRun(this.#columns, attributes.get("table:number-columns-repeated"));
      this.#isCounted = false;
      if (attributes.get("office:value-type")) this.#countCells(sheet);
    } else if (name === "text:p") this.#countCells(sheet);
  }

  #countCells(sheet: OdsSheet): void {
    if (this.#isCounted) return;
    this.#isCounted = true;
    const cells = (this.#rows.end - this.#rows.start) * (this.#columns.end - this.#columns.start);
    this.#budget.spend(cells * (CELL_OVERHEAD + 1));
    if (this.#isRowHidden) sheet.notices.add("hidden_cells");
  }
}

function isHidden(attributes: XmlAttributes): boolean {
  return (attributes.get("table:visibility") ?? "visible") !== "visible";
}

function nextRun({ end }: Run, repeats: string | undefined): Run {
  return { start: end, end: end + Math.max(Math.trunc(Number(repeats)) || 1, 1) };
}
