import type { Inline, Run } from "../../../model/blocks.ts";
import { runsOf } from "../../../model/inlines.ts";

const STRING = '"((?:[^"]|"")*)"';
const HYPERLINK = new RegExp(
  `^\\s*HYPERLINK\\(\\s*${STRING}\\s*(?:[,;]\\s*(?:${STRING}\\s*\\)\\s*$)?|\\))`,
  "i",
);

/** What a formula's cell shows: its saved result or else the formula, and where it links to. */
export function formulaText(formula: string, result: Inline | undefined): Inline {
  const [, quotedUrl, label] = HYPERLINK.exec(formula) ?? [];
  if (quotedUrl === undefined) return result ?? (formula && `=${formula}`);
  const url = quotedUrl.replaceAll('""', '"');
  return linked((result ?? label?.replaceAll('""', '"')) || url, url);
}

export function linked(text: Inline, link: string): Run[] {
  return runsOf(text).map((run) => ({ ...run, link: run.link ?? link }));
}
