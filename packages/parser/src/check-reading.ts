import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import { holdsWords } from "./model/markdown/write-picture.ts";
import type { Reading } from "./reading.ts";

/** Refuses a reading that is past a limit, or that has no text and expects none from OCR. */
export function checkReading(reading: Reading, limits: Limits): void {
  const { sections, warnings, scans, pictures, isPartial } = reading;
  if (sections.length > limits.pages) throw tooLarge("The file", "pages", limits);
  if (charactersOf(reading) > limits.textCharacters) {
    throw tooLarge("The file's text", "textCharacters", limits);
  }
  if (scans || pictures || isPartial || sections.some(({ markdown }) => holdsWords(markdown))) {
    return;
  }
  if (!sections.some(({ markdown }) => /\S/.test(markdown))) {
    throw new AttacheError("no_text", "The file holds no text.");
  }
  const reasons = warnings.map(({ message }) => message).join(" ");
  throw new AttacheError("no_text", `The file holds only pictures. ${reasons}`);
}

function charactersOf(reading: Reading): number {
  return reading.sections.reduce((sum, section) => sum + section.markdown.length, 0);
}
