import type { Section } from "@attache/protocol";
import escapeHtml from "escape-html";

const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function element(name: string, text: string): string {
  const content = escapeHtml(text.replace(NOT_IN_XML, "\ufffd"))
    // Haystack deletes a hyphen that ends a line. Words are joined already, and it may be a minus.
    .replace(/-$/gm, "- ");
  return `<${name}>${content}</${name}>`;
}

/**
 * The Markdown of each section as the text of a `<div class="page">`, where Tika's clients split.
 * Nothing stands outside these, since Haystack would add it to the first page.
 */
export function writeXhtml(sections: Section[]): string {
  const pages = sections.map(({ markdown, file }, index) => {
    const heading = file && file !== sections[index - 1]?.file ? [element("h1", file)] : [];
    const paragraphs = markdown.split("\n\n").map((text) => element("p", text));
    return `<div class="page">${[...heading, ...paragraphs].join("\n\n")}</div>`;
  });
  const head = '<head><meta charset="utf-8"/><title></title></head>';
  return `<html xmlns="http://www.w3.org/1999/xhtml">${head}<body>${pages.join("")}</body></html>`;
}
