import type { Document, IndexedBlock, Section, Warning } from "@attache/protocol/core";
import type { Box } from "./box.ts";

// What readers emit. All text here is as the file holds it: only the writer knows Markdown.

export interface Style {
  struck?: boolean;
  raised?: boolean;
  lowered?: boolean;
  /** How many points it is moved up from the line, or down if negative, where no switch says so. */
  rise?: number;
  /** A person who opens the file does not see it. */
  hidden?: boolean;
  /** The address that it leads to. */
  link?: string;
}

export interface TextRun extends Style {
  kind?: undefined;
  text: string;
  /** Matters where it is a symbol font, whose `m` is μ. */
  font?: string;
  /** The pronunciation that stands above the text. */
  ruby?: string;
}

export type Run =
  | TextRun
  | (Style & { kind: "note"; label: string })
  | (Style & { kind: "equation"; latex: string; display?: boolean })
  | (Style & { kind: "checkbox"; checked: boolean })
  | (Style & Picture);

/** A string is one run without a style. A line feed breaks the line. */
export type Inline = string | Run[];

export interface Picture {
  kind: "picture";
  alternativeText?: string;
  /** Equal for every use of one image in a file, such as its part's name. */
  id?: string;
  /** The size at which it is shown, in points. */
  width?: number;
  height?: number;
  /** The encoded image, if the file holds it. Called only when the picture is to be read. */
  load?(): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  /** Whether it covers its page or slide, as a background does. */
  fillsPage?: boolean;
  /** In place of `load`, in a PDF, whose page is drawn to read or show it. */
  onPage?: PlaceOnPage;
}

/** In points, on the page as it stands when it is turned back by `turn` degrees. */
export interface PlaceOnPage {
  area: Box;
  /** The page's own text within the area, which OCR leaves alone. */
  text: Box[];
  pageWidth: number;
  pageHeight: number;
  turn: number;
  /** Pixels to the point of its image. A drawn figure has none. */
  density?: number;
  /** Whether the page holds an image that is past the limit on pixels. */
  isOversized?: boolean;
  /** Whether it is drawn with shapes of which none could be a letter. */
  isWordless?: boolean;
  /**
   * Set on what only `attach` has a use for. A `backdrop` lies under the page's text, as a scan does
   * under its text layer. `paper` stands for the page itself, should it turn out to hold a table.
   */
  role?: "backdrop" | "paper";
}

/** A cell that a merged cell of the row above covers. */
export const MERGED_FROM_ABOVE = { mergedFromAbove: true } as const;

/** Holes and `undefined` are empty cells. */
export type Cell = Inline | { blocks: Block[] } | typeof MERGED_FROM_ABOVE | undefined;

/** Joins the cells of a packed row. No text holds it. */
export const CELL_SEPARATOR = "\0";

/** Cells by column, or packed: plain cells that all hold text, as one string, which is cheaper. */
export type Row = Cell[] | string;

/** Its first row is its header. */
export interface Table {
  kind: "table";
  /** Read once, so a large table can make its rows as they are written. */
  rows: Iterable<Row>;
  /** The width that short rows are padded to, where a few stray cells lie past it. */
  bodyWidth?: number;
  /** Where it stands on a sheet: the names of its outer columns, and the number of each row. */
  cells?: { firstColumn: string; lastColumn: string; rows: ArrayLike<number> };
}

/** A piece of a text file. Pieces are written as they are, with nothing between them. */
export interface Verbatim {
  kind: "verbatim";
  text: string;
  /** What the piece is, where the text is Markdown. */
  role?: { kind: "heading"; level: number; title: string } | { kind: "table" | "code" };
}

/** Where a block stands, on the page of a PDF or a scan. */
export type Placed = Pick<IndexedBlock, "boxes" | "rowBoxes">;

export type Block = Placed & {
  /** For formats that have no section for each page, but know where their pages break. */
  page?: number;
  endPage?: number;
  /** How many quotations it stands in, as the earlier messages of a thread do. */
  quoteDepth?: number;
} & (
    | { kind: "heading"; level: number; text: Inline }
    | { kind: "paragraph"; text: Inline }
    /** `depth` counts from 0. `marker` is the number as its author saw it, such as `(a)`. */
    | { kind: "item"; depth: number; marker?: string; text: Inline }
    | { kind: "code"; text: string }
    /** What the run with the same label points to. */
    | { kind: "note"; label: string; blocks: Block[] }
    | { kind: "comment"; text: Inline; author?: string; on?: string }
    /** Text outside the flow, under a label such as `Speaker notes`. */
    | { kind: "aside"; label: string; blocks: Block[] }
    | Table
    | Picture
    | Verbatim
  );

export interface Part extends Pick<Section, "kind" | "number" | "name"> {
  blocks: Block[];
}

/** A file within another. Where it could not be read, its content says why. */
export interface NestedFile {
  kind: "file";
  /** Its path within the file that holds it. */
  path: string;
  content: Content;
}

/** All that a reader finds. Nested files follow the file's own parts. */
export interface Content extends Pick<Document, "format" | "warnings" | "encoding"> {
  parts: (Part | NestedFile)[];
  /** Warnings about pages, which hold only for those that the model is not shown. */
  warningsUnlessShown?(isShown: (page: number) => boolean): Warning[];
  /** Pages whose text is still to come from OCR. */
  scannedPages?: number[];
  /** Whether the reader left something out, such as a warning, because of `pages`. */
  isPartial?: boolean;
  /** A nested file's own bytes, which `readMember` adds for OCR and rendering. */
  source?: Buffer;
}
