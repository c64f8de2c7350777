import type { OfficeContentNode } from "officeparser";
import { link, strikethrough, subscript, superscript } from "../../model/markdown/index.ts";

/** Links to places within the file, such as a book's chapters, lead nowhere in its text. */
const ADDRESS = /^(?!#|javascript:|[^:]*\.x?html?(?:#|$))./i;

/** A piece of a paragraph. Editors split runs at will, so equal neighbours are joined. */
export interface Run {
  text: string;
  url?: string;
  style?: (text: string) => string;
}

export function runOf(node: Extract<OfficeContentNode, { type: "text" }>): Run {
  const { formatting = {}, metadata = {}, text = "" } = node;
  const url = ADDRESS.test(metadata.link ?? "") ? metadata.link : undefined;
  if (formatting.superscript) return { text, url, style: superscript };
  if (formatting.subscript) return { text, url, style: subscript };
  return { text, url, style: formatting.strikethrough ? strikethrough : undefined };
}

export function writeRuns(runs: readonly Run[]): string {
  let markdown = "";
  let linked = "";
  let styled = "";
  runs.forEach(({ text, url, style }, index) => {
    const next = runs[index + 1];
    const linkEnds = !next || next.url !== url;
    styled += text;
    if (linkEnds || next.style !== style) {
      linked += style ? style(styled) : styled;
      styled = "";
    }
    if (linkEnds) {
      markdown += link(linked, url);
      linked = "";
    }
  });
  return markdown;
}
