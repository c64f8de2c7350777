import { decodeText } from "../../containers/decode-text.ts";
import type { Reader } from "../../reading.ts";

/** Plain text, Markdown, JSON and source code: verbatim. */
export const readText: Reader = async (input) => {
  const { text, encoding, warnings } = decodeText(input.bytes, input.encoding);
  return { format: input.format, sections: [{ kind: "body", markdown: text }], warnings, encoding };
};
