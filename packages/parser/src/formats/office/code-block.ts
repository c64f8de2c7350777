/** Preformatted text, in a fence that is longer than any run of backticks in it. */
export function codeBlock(text: string): string {
  const code = text.replace(/^[\r\n]+/, "").trimEnd();
  if (code === "") return "";
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}
