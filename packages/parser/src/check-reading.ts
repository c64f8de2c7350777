import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import type { Reading } from "./reading.ts";

/** Refuses a reading that is past a limit, or that has no text and expects none from OCR. */
export function checkReading(reading: Reading, limits: Limits): void {
  const { sections, scannedPages, scans, isPartial } = reading;
  if (sections.length > limits.pages) throw tooLarge("The file", "pages", limits);
  if (charactersOf(reading) > limits.textCharacters) {
    throw tooLarge("The file's text", "textCharacters", limits);
  }
  const expectsText = scannedPages?.length || scans?.length || isPartial;
  if (!expectsText && !sections.some((section) => /\S/.test(section.markdown))) {
    throw new AttacheError(
      "no_text",
      "The file holds no text. If its content is pictures, send them as images or save it as PDF to have them read by OCR.",
    );
  }
}

export function charactersOf(reading: Reading): number {
  return reading.sections.reduce((sum, section) => sum + section.markdown.length, 0);
}
