import { StringDecoder } from "node:string_decoder";

/** Each line that is not blank. Only a line feed ends one: JSON may hold U+2028 as it is. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = decoder.write(chunk).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.trim()) yield line;
  }
  if (unfinished.trim()) yield unfinished;
}

export async function* readValues<Value>(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Value> {
  for await (const line of readLines(chunks)) yield JSON.parse(line);
}
