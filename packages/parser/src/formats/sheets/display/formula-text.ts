import { link } from "../../../model/markdown/index.ts";

const STRING = '"((?:[^"]|"")*)"';
const HYPERLINK = new RegExp(
  `^\\s*HYPERLINK\\(\\s*${STRING}\\s*(?:[,;]\\s*(?:${STRING}\\s*\\)\\s*$)?|\\))`,
  "i",
);

/** What a formula's cell shows: its saved result or else the formula, and where it links to. */
export function formulaText(formula: string, result: string | undefined): string {
  const [, url, label] = HYPERLINK.exec(formula) ?? [];
  if (url === undefined) return result ?? (formula && `=${formula}`);
  return link(result ?? label?.replaceAll('""', '"') ?? "", url.replaceAll('""', '"'));
}
