import type { Document, Limits, Section } from "@attache/protocol/core";
import type { Content } from "./model/blocks.ts";
import type { Scan } from "./ocr/scan.ts";

export interface ParseOptions {
  /** Only breaks ties between formats; it never appears in the text. */
  filename: string;
  password?: string;
  /** Overrides the detected character encoding. */
  encoding?: string;
  ocr: "auto" | "off" | "force";
  /** `note` where it is not given. */
  pictures?: "note" | "ocr" | "attach";
  /** The `pages` selector. Other pages keep their text, but get no OCR, pictures or warnings. */
  pages?: string;
  /** Language codes, or none for OCR to choose. The folder holds those that do not ship. */
  ocrLanguages: string[];
  ocrDataDirectory?: string;
  limits: Limits;
  /** Leaves every section at 0 tokens, which saves loading the tokenizer. */
  skipsTokens?: boolean;
}

/** What a file hands down to the reader of a file that it holds. */
export interface Enclosure {
  /** How much the outermost file has unpacked so far, at every depth. */
  unpacked?: { members: number; bytes: number; textBytes: number };
  /** Set for a message's own text, which is no further level of nesting. Text is in UTF-8. */
  bodyFormat?: "html" | "rtf" | "text";
  /** The images that a message's text can show, by their address, such as `cid:logo`. */
  images?: ReadonlyMap<string, Uint8Array>;
  /** A file that came with a page, by the address that the page gives it. */
  loadLinked?(address: string): Promise<Buffer | undefined>;
}

export interface ReaderInput extends ParseOptions, Enclosure {
  bytes: Buffer;
  /** The format that was detected. */
  format: string;
  /** The blocks of a file held in this one, such as an archive's member. */
  readMember(bytes: Buffer, filename: string, enclosure?: Enclosure): Promise<Content>;
}

export type ReadSection = Omit<Section, "tokens">;

/** What a reader finds: a Document before its scans are read and its tokens are counted. */
export interface Reading extends Omit<Document, "sections"> {
  sections: ReadSection[];
  /** The OCR that is still to be done. */
  scans?: Scan[];
  /** The nested files and pictures that scans name as their `source`. */
  scanSources?: Buffer[];
  /** Whether `pages` left something out, so that the result serves no other selection. */
  isPartial?: boolean;
}

/** A file that waits for OCR. */
export type Draft = Reading & { scans: Scan[] };

/** Reads one format. It fails with an `AttacheError`; any other error means a corrupt file. */
export type Reader = (input: ReaderInput) => Promise<Content>;
