import type { Dictionary } from "../file/objects.ts";

/** Stands for a glyph whose character the file does not tell. */
export const UNKNOWN = "\ufffd";

/** What one kind of font knows of its codes. */
export interface Codes {
  /** How many bytes the code at `at` has. */
  lengthAt(bytes: string, at: number): number;
  /** The text by the font's encoding or program, for where ToUnicode has none. */
  text(code: number): string | undefined;
  /** In units of the size that the page sets. */
  width(code: number, text: string): number;
  isVertical?: boolean;
  /** Whether its codes and widths are only guessed, so that its text must come from pdf.js. */
  isGuessed?: boolean;
  /** The real height of a font of size 1. A Type 3 font may have units of its own. */
  height?: number;
  /** Whether pdf.js has tables that may tell the characters that are unknown here. */
  isKnownToPdfjs?: boolean;
}

export interface Character {
  text: string;
  width: number;
}

export interface Font extends Omit<Codes, "text" | "width"> {
  name: string;
  bold: boolean;
  italic: boolean;
  isFixedPitch: boolean;
  character(code: number): Character;
}

/** A damaged font program or map costs its glyphs' characters, not the page. */
export function readIfSound(stream: Dictionary | undefined): Buffer | undefined {
  try {
    return stream?.read?.();
  } catch {
    return undefined;
  }
}
