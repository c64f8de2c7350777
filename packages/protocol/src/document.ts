/** Something that was dropped, cut, moved or changed. Codes are stable; new ones may appear. */
export interface Warning {
  code: string;
  message: string;
  param?: string;
}

/** A rectangle on a page, in shares of the page's width and height from its top left. */
export interface Box {
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where text stands in a file, with whichever fields apply. */
export interface Location {
  /** The path inside an archive or email. */
  file?: string;
  page?: number;
  end_page?: number;
  slide?: number;
  sheet?: string;
  /** Such as `A2:F40`. */
  cells?: string;
  /** The headings above it, outermost first. */
  headings?: string[];
  /** In a PDF or a scan: around the paragraphs or table rows concerned. */
  boxes?: Box[];
}

/** The width and the height of a page, in the units of a `PackedBox`. */
export const BOX_SCALE = 1000;

/** A box in the index: whole thousandths of its page, from the top left. */
export type PackedBox = [left: number, top: number, right: number, bottom: number];

/** One block of a section's Markdown. Only white space lies between a section's blocks. */
export interface IndexedBlock {
  kind: "heading" | "paragraph" | "item" | "table" | "code" | "note" | "picture";
  /** Offsets into the section's Markdown, in UTF-16 units. */
  start: number;
  end: number;
  /** Its share of the section's estimate. */
  tokens: number;
  /** Of a heading or a list item, from 1. */
  level?: number;
  /** A heading's words, without Markdown. */
  title?: string;
  /** Where the section is no page, but the file says where its pages break. */
  page?: number;
  endPage?: number;
  /** The length of a table's header and its rule. Each further line is one row. */
  headerLength?: number;
  /** A table's place on its sheet. */
  cells?: {
    /** The first and the last, such as `A` and `F`. */
    columns: [string, string];
    /** From each table row named here (the header is 0), the sheet's rows count up from the number. */
    rowRuns: [tableRow: number, sheetRow: number][];
  };
  /** Its place on the page of a PDF or a scan. Documents of the first two stored formats have none. */
  boxes?: PackedBox[];
  /** In place of `boxes`, one for each row of a table. A header from an earlier page has null. */
  rowBoxes?: (PackedBox | null)[];
  /** The key in the Document's `pictures` of the image that stands at this block. */
  picture?: string;
}

/** An image that is ready to be attached to a request. */
export interface AttachedPicture {
  mediaType: "image/png" | "image/jpeg";
  width: number;
  height: number;
  base64: string;
}

export interface Section {
  kind: "page" | "slide" | "sheet" | "body";
  /** Counts from 1. A body has none. */
  number?: number;
  /** A sheet's name, for the `sheets` selector. Its Markdown already opens with `## Name`. */
  name?: string;
  /** The section's text, without its marker. */
  markdown: string;
  /** An o200k estimate of `markdown`. */
  tokens: number;
  /** The path inside an archive or email of the file that it belongs to. */
  file?: string;
  /** The index. Documents of the first stored format, and those that callers make, have none. */
  blocks?: IndexedBlock[];
}

export interface OcrPage {
  /** The path inside an archive or email. */
  file?: string;
  page: number;
  /** From 0 to 1. */
  confidence: number;
  /** What it was read in, such as `deu`. */
  languages?: string[];
  /** Whether it is a picture on that page or slide, and not all of it. */
  picture?: boolean;
}

/** A parsed file. Equal bytes and options give an equal Document, whatever the file's name. */
export interface Document {
  /** The format found in the bytes, as its usual lower-case extension; `text` for plain text. */
  format: string;
  sections: Section[];
  warnings: Warning[];
  /** The character encoding that was used, for formats that are text. */
  encoding?: string;
  /** The pages that were read by OCR. */
  ocr?: OcrPage[];
  /** With `pictures: "attach"`: each image once, however many blocks show it. */
  pictures?: Record<string, AttachedPicture>;
}
