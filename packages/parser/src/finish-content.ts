import { checkReading } from "./check-reading.ts";
import type { Content } from "./model/blocks.ts";
import { writeContent } from "./model/write-content.ts";
import { planScans } from "./ocr/plan-scans.ts";
import { notReadWarning } from "./pictures/picture-warnings.ts";
import type { ParseOptions, Reading } from "./reading.ts";
import { pageSelector } from "./selected-pages.ts";

/** Writes a file's text, and sees to the scanned pages and the pictures of its selected pages. */
export async function finishContent(
  content: Content,
  bytes: Buffer,
  options: ParseOptions,
): Promise<Reading> {
  const { limits, pictures = "note" } = options;
  const {
    withImages = [],
    lateWarnings = [],
    ...reading
  } = writeContent(content, limits, pictures);
  const isSelected = pageSelector(options.pages);
  const selected = withImages.filter(({ section }) => {
    const { kind, number = 0 } = reading.sections[section] ?? {};
    return (kind !== "page" && kind !== "slide") || isSelected(number);
  });
  if (selected.length < withImages.length) reading.isPartial = true;

  const { warnings, ...scans } = await planScans(selected, reading.sections, options);
  if (scans.scans.length > 0) Object.assign(reading, scans);
  reading.warnings.push(...warnings);
  if (pictures === "note") {
    // OCR reads a scanned page whole, with its pictures.
    const marks = selected.flatMap(({ isScanned, marks }) => (isScanned ? [] : marks));
    if (marks.length > 0) reading.warnings.push(notReadWarning(marks.length));
  } else if (pictures === "attach") {
    const { attachPictures } = await import("./pictures/attach-pictures.ts");
    const attached = await attachPictures(selected, reading.sections, bytes, options);
    if (Object.keys(attached.pictures).length > 0) reading.pictures = attached.pictures;
    reading.warnings.push(
      ...attached.warnings,
      ...lateWarnings.flatMap((warningsOf) => warningsOf()),
    );
  }
  checkReading(reading, limits);
  return reading;
}
