import { decodeText } from "../../containers/decode-text.ts";
import type { Reader } from "../../reading.ts";
import { markdownPieces } from "./markdown-pieces.ts";
import { paragraphPieces } from "./paragraph-pieces.ts";

const MARKDOWN_NAME = /\.(?:md|markdown|mdx)\s*$/i;

/** Plain text, Markdown, JSON and source code: verbatim. */
export const readText: Reader = async ({ bytes, format, filename, bodyFormat, ...input }) => {
  const { text, encoding, warnings } = decodeText(bytes, bodyFormat ? "utf-8" : input.encoding);
  const blocks = MARKDOWN_NAME.test(filename) ? markdownPieces(text) : paragraphPieces(text);
  return { format, parts: [{ kind: "body", blocks }], warnings, encoding };
};
