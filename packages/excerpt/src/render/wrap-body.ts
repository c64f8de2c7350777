import { quoteName } from "./defuse.ts";

/** Labels a body that `renderBody` made. The body is taken as it is, so a placeholder works too. */
export function wrapBody(name: string, body: string): string {
  return `<document name=${quoteName(name)}>\n${body}\n</document>`;
}
