/** A piece of a number format: text that is shown as it is, one code character, or a `[...]`. */
export interface FormatToken {
  kind: "literal" | "code" | "bracket";
  text: string;
}

const TOKEN = /"([^"]*)"?|[\\!](.)|[_*].|\[([^\]]*)\]|(general|am\/pm|a\/p|.)/gis;
const CODE = /^(?:[0#?.,%@/ymdhsegb]|general|am\/pm|a\/p)$/i;
const COLOR = /^(?:black|blue|cyan|green|magenta|red|white|yellow|color\s*\d+)$/i;

/** Splits a format code at its semicolons. Colours, locales and padding are left out. */
export function formatSections(code: string): FormatToken[][] {
  let section: FormatToken[] = [];
  const sections = [section];
  for (const [, quoted, escaped, bracket, plain] of code.matchAll(TOKEN)) {
    if (plain === ";") {
      section = [];
      sections.push(section);
    } else if (plain !== undefined && CODE.test(plain)) {
      section.push({ kind: "code", text: plain.toLowerCase() });
    } else if (bracket === undefined) {
      section.push({ kind: "literal", text: quoted ?? escaped ?? plain ?? "" });
    } else if (bracket.startsWith("$")) {
      section.push({ kind: "literal", text: bracket.slice(1).replace(/-.*/s, "") });
    } else if (!COLOR.test(bracket)) {
      section.push({ kind: "bracket", text: bracket.toLowerCase() });
    }
  }
  return sections;
}

export function textOf(tokens: FormatToken[]): string {
  return tokens.map((token) => token.text).join("");
}

export function codesOf(tokens: FormatToken[]): string {
  return textOf(tokens.filter((token) => token.kind === "code"));
}
