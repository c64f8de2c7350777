import { isAscii, isUtf8 } from "node:buffer";
import { AttacheError } from "@attache/protocol/core";
import sniffEncoding from "html-encoding-sniffer";
import { decodeText } from "../../containers/decode-text.ts";
import type { Block } from "../../model/blocks.ts";
import { labelledText } from "../../model/inlines.ts";
import type { Reader } from "../../reading.ts";
import { TooManySteps } from "./css/match-selector.ts";
import { PageStyles } from "./css/page-styles.ts";
import { loadStyleSheets, type StyleSheets } from "./css/style-sheets.ts";
import { HtmlWalker } from "./html-walker.ts";
import { findElement, type HtmlNode, parseHtml, textOf } from "./parse-html.ts";

const stylesNotRead = (cause: string, remedy = "") => ({
  code: "styles_not_read",
  message: `The page's style sheets ${cause}, so text that they hide, strike or raise reads as ordinary text.${remedy}`,
});
const TOO_SLOW = stylesNotRead("take too long to apply");
const MISSING = stylesNotRead(
  "did not all come with it",
  " Save it as MHTML or PDF, or zip it with them.",
);

export const readHtml: Reader = async (input) => {
  const { bytes, format, encoding, limits, bodyFormat, images, loadLinked } = input;
  // A page that was saved again as UTF-8 often keeps its old declaration.
  const provesUtf8 = isUtf8(bytes) && !isAscii(bytes);
  const declared =
    bodyFormat || provesUtf8 ? "utf-8" : sniffEncoding(bytes, { defaultEncoding: "" }) || undefined;
  const { text, ...decoded } = decodeText(bytes, encoding ?? declared);
  const page = parseHtml(text, limits);
  const sheets = await loadStyleSheets(page.sheets, loadLinked);
  const read = (used: StyleSheets) =>
    new HtmlWalker(new PageStyles(page, used), limits, images).blocksOf(page.nodes);
  let blocks: Block[];
  try {
    blocks = read(sheets);
    if (sheets.isIncomplete) decoded.warnings.push(MISSING);
  } catch (error) {
    if (!(error instanceof TooManySteps)) throw error;
    blocks = read({ roots: [], isIncomplete: true });
    decoded.warnings.push(TOO_SLOW);
  }
  if (bodyFormat) return { format, parts: [{ kind: "body", blocks }], ...decoded };
  // Excel's export of a whole workbook is such a page.
  if (blocks.length === 0 && findElement(page.nodes, ({ tagName }) => tagName === "frameset")) {
    throw new AttacheError(
      "no_text",
      "The page only frames other files, which hold its text. Send those, or save it as one document.",
    );
  }
  const title = wordsOf(page.nodes, "title");
  const newTitle = title && wordsOf(page.nodes, "body").includes(title) ? "" : title;
  return {
    format,
    parts: [{ kind: "body", blocks: [...labelledText("Title", newTitle), ...blocks] }],
    ...decoded,
  };
};

function wordsOf(nodes: HtmlNode[], name: string): string {
  const element = findElement(
    nodes,
    ({ tagName, namespaceURI }) => tagName === name && namespaceURI.endsWith("xhtml"),
  );
  return element ? textOf(element).replace(/\s+/g, " ").trim() : "";
}
