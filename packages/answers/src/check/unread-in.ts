import type { Document, Unread } from "@attache/protocol";

export function unreadIn(document: Document, _attached: boolean): Unread[] {
  return document.sections
    .filter(({ kind, markdown }) => kind === "page" && markdown === "")
    .map(({ file, number }) => ({ location: { file, page: number }, reason: "It has no text." }));
}
