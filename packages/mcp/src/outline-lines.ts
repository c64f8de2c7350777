import type { Document } from "@attache/protocol";
import { warningLine } from "./paging.ts";

const figure = (count: number, noun: string) =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** What a file is, what its text lacks, and then its members, sheets and headings in order. */
export function outlineLines(
  name: string,
  { format, sections, warnings, ocr = [] }: Document,
): string[] {
  const sizes = (["page", "slide", "sheet"] as const).flatMap((kind) => {
    const { length } = sections.filter((section) => section.kind === kind);
    return length > 0 ? figure(length, kind) : [];
  });
  const tokens = sections.reduce((sum, section) => sum + section.tokens, 0);
  const scanned = ocr.length > 0 ? [`${figure(ocr.length, "page")} read by OCR`] : [];
  const lines = [
    `${name}: ${[format, ...sizes, `about ${figure(tokens, "token")}`, ...scanned].join(", ")}`,
    ...warnings.map((warning) => warningLine(warning)),
  ];
  for (const [at, section] of sections.entries()) {
    const { kind, number, file, blocks = [] } = section;
    if (file !== undefined && file !== sections[at - 1]?.file) lines.push(`Member: ${file}`);
    if (kind === "sheet")
      lines.push(`Sheet ${JSON.stringify(section.name)}: about ${figure(section.tokens, "token")}`);
    for (const { kind: blockKind, level = 1, title, page } of blocks) {
      if (blockKind !== "heading" || title === section.name) continue;
      const place =
        kind === "page" || kind === "slide" ? `${kind} ${number}` : page && `page ${page}`;
      lines.push(`${"#".repeat(level)} ${title}${place ? ` (${place})` : ""}`);
    }
  }
  return lines;
}
