import type { ReaderInput } from "../../reading.ts";

export type PdfInput = Pick<
  ReaderInput,
  "bytes" | "password" | "ocr" | "limits" | "pages" | "pictures"
>;
