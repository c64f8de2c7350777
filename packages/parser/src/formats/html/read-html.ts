import { AttacheError } from "@attache/protocol/core";
import sniffEncoding from "html-encoding-sniffer";
import { decodeText } from "../../containers/decode-text.ts";
import { labelledText } from "../../model/inlines.ts";
import type { Reader } from "../../reading.ts";
import { PageStyles } from "./css/page-styles.ts";
import { HtmlWalker } from "./html-walker.ts";
import { findElement, type HtmlNode, parseHtml, textOf } from "./parse-html.ts";

export const readHtml: Reader = async ({ bytes, format, encoding, limits, bodyFormat, images }) => {
  const declared = bodyFormat
    ? "utf-8"
    : sniffEncoding(bytes, { defaultEncoding: "" }) || undefined;
  const { text, ...decoded } = decodeText(bytes, encoding ?? declared);
  const page = parseHtml(text, limits);
  const blocks = new HtmlWalker(new PageStyles(page), limits, images).blocksOf(page.nodes);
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
