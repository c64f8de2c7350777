import type { Limits, Warning } from "@attache/protocol/core";
import { warningsFor } from "../office/notices.ts";
import { HtmlWriter } from "./html-writer.ts";
import { findElement, parseHtml, textOf } from "./parse-html.ts";

export interface ConvertedHtml {
  title: string;
  markdown: string;
  /** Whether the page only frames other files, as Excel's export of a whole workbook does. */
  isFrameset: boolean;
  warnings: Warning[];
}

export function convertHtml(html: string, limits: Limits): ConvertedHtml {
  const nodes = parseHtml(html, limits);
  const writer = new HtmlWriter(limits);
  const markdown = writer.write(nodes);
  const title = findElement(
    nodes,
    ({ tagName, namespaceURI }) => tagName === "title" && namespaceURI.endsWith("xhtml"),
  );
  return {
    title: title ? textOf(title).replace(/\s+/g, " ").trim() : "",
    markdown,
    isFrameset: !markdown && !!findElement(nodes, ({ tagName }) => tagName === "frameset"),
    warnings: warningsFor(writer.droppedHiddenText ? ["hidden_text_dropped"] : []),
  };
}
