import type { Warning } from "@attache/protocol/core";

const MESSAGES = {
  tracked_changes: "The document has tracked changes. It is read as if all of them were accepted.",
  hidden_text_dropped: "Text that is marked as hidden is left out.",
  images_not_read:
    "Pictures are not read; at most their alternative text is kept. Send them as images, or save the file as PDF to have them read by OCR.",
  superscripts_flattened:
    "Raised and lowered digits, as in powers, read as ordinary ones. Save the file as DOCX to keep them.",
  content_not_read:
    "Parts of the file, such as embedded objects or damaged sections, could not be read and are left out.",
};

export type Notice = keyof typeof MESSAGES;

export function warningsFor(notices: Iterable<Notice>): Warning[] {
  return [...new Set(notices)].map((code) => ({ code, message: MESSAGES[code] }));
}
