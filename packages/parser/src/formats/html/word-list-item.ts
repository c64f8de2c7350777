import type { Block, Run } from "../../model/blocks.ts";
import { plainText } from "../../model/plain-text.ts";
import { attribute, type HtmlElement } from "./parse-html.ts";

const LEVEL = /mso-list:\s*\w+\s+level(\d)/i;

/** Word exports a list item as a paragraph that opens with its marker and a space. */
export function wordListItem(paragraph: HtmlElement, text: Run[]): Block {
  const level = LEVEL.exec(attribute(paragraph, "style") ?? "")?.[1];
  const space = text.findIndex((run) => !run.kind && run.text === " ");
  const marker = plainText(text.slice(0, Math.max(space, 0)));
  if (level === undefined || !/^\S+$/.test(marker)) return { kind: "paragraph", text };
  // Bullets are single characters of symbol fonts, letters among them.
  const isBullet = /^\D$/u.test(marker);
  return {
    kind: "item",
    depth: Number(level) - 1,
    marker: isBullet ? undefined : marker,
    text: text.slice(space + 1),
  };
}
