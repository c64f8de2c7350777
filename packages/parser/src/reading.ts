import type { Document, Limits, Section } from "@attache/protocol/core";
import type { Content } from "./model/blocks.ts";

export interface ParseOptions {
  /** Only breaks ties between formats; it never appears in the text. */
  filename: string;
  password?: string;
  /** Overrides the detected character encoding. */
  encoding?: string;
  ocr: "auto" | "off" | "force";
  /** `note` where it is not given. */
  pictures?: "note" | "ocr" | "attach";
  /** Tesseract language codes, and a folder that holds those other than English. */
  ocrLanguages: string[];
  ocrDataDirectory?: string;
  limits: Limits;
}

export interface ReaderInput extends ParseOptions {
  bytes: Buffer;
  /** The format that was detected. */
  format: string;
  /** Reads a file held in this one, such as an email's attachment, to its end. */
  readNested(bytes: Buffer, filename: string): Promise<Reading>;
  /** The blocks of a file held in this one, such as an archive's member. */
  readMember(bytes: Buffer, filename: string): Promise<Content>;
}

export type ReadSection = Omit<Section, "tokens">;

/** What a reader finds: a Document before its tokens are counted. */
export interface Reading extends Omit<Document, "sections"> {
  sections: ReadSection[];
  /** Pages whose text is still to come from OCR. */
  scannedPages?: number[];
}

/** Reads one format. It fails with an `AttacheError`; any other error means a corrupt file. */
export type Reader = (input: ReaderInput) => Promise<Content | Reading>;
