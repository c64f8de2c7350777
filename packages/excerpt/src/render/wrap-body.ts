import { quoteName } from "./defuse.ts";

/** Puts one wrapper around a body that pictures have parted into pieces. */
export function wrapPieces(name: string, pieces: string[]): string[] {
  return pieces.map((piece, index) => {
    const opening = index === 0 ? `<document name=${quoteName(name)}>\n` : "";
    return `${opening}${piece}${index === pieces.length - 1 ? "\n</document>" : ""}`;
  });
}

/** Labels a body that `renderBody` made. The body is taken as it is, so a placeholder works too. */
export function wrapBody(name: string, body: string): string {
  return wrapPieces(name, [body]).join("");
}
