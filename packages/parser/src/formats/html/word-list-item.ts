import { listItem } from "../../model/markdown/index.ts";

const LEVEL = /mso-list:\s*\w+\s+level(\d)/i;

/** Word exports a list item as a paragraph that opens with its marker. Undefined for others. */
export function wordListItem(style: string, text: string): string | undefined {
  const level = LEVEL.exec(style)?.[1];
  const [, marker, rest] = /^(\S+) (.*)$/s.exec(text) ?? [];
  if (level === undefined || marker === undefined || rest === undefined) return undefined;
  // Bullets are single characters of symbol fonts, letters among them.
  const isBullet = /^\D$/.test(marker);
  return listItem(Number(level) - 1, rest, isBullet ? undefined : marker);
}
