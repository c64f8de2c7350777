type TextDocument = "docx" | "docm" | "dotx" | "dotm" | "doc" | "odt" | "rtf" | "epub" | "html";
type Presentation = "pptx" | "pptm" | "potx" | "potm" | "ppsx" | "ppsm" | "ppt" | "odp";
/** `xml` is SpreadsheetML 2003. */
type Workbook = "xlsx" | "xlsm" | "xltx" | "xltm" | "xlsb" | "xls" | "ods" | "xml" | "csv";
type Bundle = "eml" | "msg" | "mbox" | "tnef" | "zip";
type Pages = "pdf" | "png" | "jpg" | "tiff";

/** A format that can be read, as its usual extension. */
export type Format = TextDocument | Presentation | Workbook | Bundle | Pages | "text";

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
