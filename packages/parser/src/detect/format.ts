/** A format that can be read, as its usual extension. `xml` is a SpreadsheetML 2003 workbook. */
export type Format =
  | "pdf"
  | "docx"
  | "docm"
  | "dotx"
  | "dotm"
  | "doc"
  | "odt"
  | "rtf"
  | "epub"
  | "pptx"
  | "pptm"
  | "potx"
  | "potm"
  | "ppsx"
  | "ppsm"
  | "ppt"
  | "odp"
  | "xlsx"
  | "xlsm"
  | "xltx"
  | "xltm"
  | "xlsb"
  | "xls"
  | "ods"
  | "xml"
  | "csv"
  | "text"
  | "html"
  | "eml"
  | "msg"
  | "mbox"
  | "tnef"
  | "zip"
  | "png"
  | "jpg"
  | "tiff";

/** Pictures that are converted before they are read. */
export const CONVERTED_PICTURES = ["heic", "avif", "webp", "gif", "bmp"] as const;

/** A file that holds another, or that is turned into one: only that one is read. */
export type Wrapper =
  | "encrypted-package"
  | "ole-package"
  | "p7m"
  | "flat-package"
  | "wordml"
  | (typeof CONVERTED_PICTURES)[number];

export type Detected = Format | Wrapper;
