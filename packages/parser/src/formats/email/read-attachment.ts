import { AttacheError, type Warning } from "@attache/protocol/core";
import type { Attachment } from "postal-mime";
import { joinBlocks, singleLine } from "../../model/markdown/index.ts";
import type { ReaderInput, ReadSection } from "../../reading.ts";

export interface Piece {
  markdown: string;
  warnings: Warning[];
}

/** For parts without a name, whose type is then all that tells their format. */
const NAME_BY_TYPE = new Map([
  ["message/rfc822", "message.eml"],
  ["message/delivery-status", "delivery-status.txt"],
  ["text/rfc822-headers", "headers.txt"],
  ["text/calendar", "invitation.ics"],
  ["text/html", "unnamed.html"],
  ["text/csv", "unnamed.csv"],
]);

/** An attachment under its name. One that cannot be read is named, unless it is past a limit. */
export async function readAttachment(
  { filename, mimeType, content }: Attachment,
  readNested: ReaderInput["readNested"],
): Promise<Piece> {
  const name = singleLine(filename ?? "") || (NAME_BY_TYPE.get(mimeType) ?? "unnamed");
  const about = (message: string): string => `Attachment ${JSON.stringify(name)}: ${message}`;
  try {
    const { sections, warnings } = await readNested(Buffer.from(content as ArrayBuffer), name);
    return {
      markdown: joinBlocks([
        `[Attachment: ${name}]`,
        ...sections.map(writeSection),
        `[End of attachment: ${name}]`,
      ]),
      warnings: warnings.map(({ code, message }) => ({ code, message: about(message) })),
    };
  } catch (error) {
    if (!(error instanceof AttacheError) || error.code === "too_large") throw error;
    return {
      markdown: `[Attachment not read (${error.code}): ${name}]`,
      warnings: [{ code: "attachment_not_read", message: about(error.message) }],
    };
  }
}

/** Markers belong to the outer file's sections, so these get labels. A sheet has its heading. */
function writeSection({ kind, number, markdown }: ReadSection): string {
  const isNumbered = markdown !== "" && (kind === "page" || kind === "slide");
  return isNumbered ? `[${kind} ${number}]\n${markdown}` : markdown;
}
