import Papa from "papaparse";

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_CHARACTERS = 256 * 1024;
const SAMPLE_LINES = 200;
const MOST_TITLE_LINES = 20;
/** Excel's way for a file to name its delimiter. */
const SEPARATOR_LINE = /^\s*"?sep=([^"\n])"?[\t;,|]*\n/i;

/** Delimited text as Papa Parse takes it, which knows one kind of line end a file, and its delimiter. */
export function prepareDelimited(text: string): { lines: string; delimiter: string } {
  // Files that were appended to mix their line ends.
  const all = text.replace(/\r{1,2}\n|\r/g, "\n");
  const [separatorLine = "", declared] = SEPARATOR_LINE.exec(all) ?? [];
  const lines = all.slice(separatorLine.length);
  return { lines, delimiter: declared ?? findDelimiter(lines) };
}

/**
 * Papa Parse's guess, which goes by how even the first rows are. Titles and notes would mislead
 * it, so it is asked from the first line that is as wide as the next.
 */
function findDelimiter(text: string): string {
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .split("\n", SAMPLE_LINES)
    .filter((line) => /[\t;,|"]/.test(line));
  let firstGuess: string | undefined;
  for (let start = 0; start < Math.min(lines.length, MOST_TITLE_LINES); start++) {
    const { data, meta, errors } = Papa.parse<string[]>(lines.slice(start).join("\n"), {
      delimitersToGuess: DELIMITERS,
      newline: "\n",
      preview: 2,
    });
    if (errors.some((error) => error.type === "Delimiter")) continue;
    const [header = [], next = header] = data;
    if (header.length > 1 && header.length === next.length && data.length > 1)
      return meta.delimiter;
    firstGuess ??= meta.delimiter;
  }
  return firstGuess ?? ",";
}
