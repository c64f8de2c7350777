import { Readable } from "node:stream";
import { DEFAULT_LIMITS } from "@attache/protocol";
import { expect, it } from "vitest";
import { readJsonLines } from "./read-json-lines.ts";

async function read(chunks: Buffer[]): Promise<string[]> {
  const found = [];
  for await (const { value, place } of readJsonLines(Readable.from(chunks), DEFAULT_LIMITS)) {
    found.push(`${place} ${JSON.stringify(value)}`);
  }
  return found;
}

it.each([
  ['{"a":1}\n\n{"a":2}\n', ["line 1", "line 3"]],
  ['{"a":1}\r\n\r\n{"a":2}', ["line 1", "line 3"]],
  ['{"a":1}\r\r{"a":2}\r', ["line 1", "line 3"]],
  ['[{"a":1},{"a":2}]\n', ["item 1", "item 2"]],
  ['\ufeff\r\n[\r\n  {"a": 1},\r\n  {"a": 2}\r\n]\r\n', ["item 1", "item 2"]],
])("reads %j, however it is cut", async (text, [first, second]) => {
  const bytes = Buffer.from(text);
  const expected = [`${first} {"a":1}`, `${second} {"a":2}`];
  expect(await read([bytes])).toEqual(expected);
  expect(await read(Array.from(bytes, (byte) => Buffer.of(byte)))).toEqual(expected);
});

it.each([
  ['{\n  "a": 1\n}', "line 1 goes on over several lines"],
  ['[{"a":1},\n', "The array of requests is not valid JSON"],
])("names what is wrong with %j", async (text, message) => {
  await expect(read([Buffer.from(text)])).rejects.toThrow(message);
});
