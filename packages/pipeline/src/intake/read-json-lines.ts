import { AttacheError, type Limits, tooLarge } from "@attache/protocol";
import { parseJson } from "./parse-json.ts";

type Placed = { value: unknown; place: string };

const LINE_END = /\r?\n|\r/g;
const [LINE_FEED, CARRIAGE_RETURN] = Buffer.from("\n\r");
const LONGEST_BLANK_LINE = 1024;

/**
 * The values of an NDJSON stream, each with its place. A line can hold a whole file as base64, which
 * takes `split2` quadratic time and `readline` unbounded memory. `onHeld` hears how many bytes are
 * in memory, and may throw. A stream that is one JSON array gives its items, and is held whole.
 */
export async function* readJsonLines(
  stream: AsyncIterable<Buffer>,
  limits: Limits,
  onHeld: (bytes: number) => void = () => {},
): AsyncGenerator<Placed> {
  let parts: Buffer[] = [];
  let held = 0;
  let number = 1;
  let form: "lines" | "array" | undefined;
  const subject = () =>
    form === "array" ? "The array of requests" : `The request at line ${number}`;
  function hold(part: Buffer): void {
    parts.push(part);
    held += part.length;
    if (held > limits.bodyBytes) throw tooLarge(subject(), "bodyBytes", limits);
    onHeld(held);
  }
  function* endLine(): Generator<Placed> {
    if (form === "array") return;
    const line = Buffer.concat(parts, held);
    const start = line.toString("utf8", 0, LONGEST_BLANK_LINE).trim();
    if (start !== "" || held > LONGEST_BLANK_LINE) {
      form ??= start.startsWith("[") ? "array" : "lines";
      if (form === "array") return;
      if (start === "{") {
        const message = `${subject()} goes on over several lines. Write each request on one line, or all of them as one JSON array.`;
        throw new AttacheError("invalid_request", message);
      }
      yield { value: parseJson(line, subject(), limits), place: `line ${number}` };
    }
    number++;
    parts = [];
    held = 0;
  }
  let lastByte: number | undefined;
  for await (const chunk of stream) {
    // A chunk may end between the two bytes of a line end.
    const rest = chunk.subarray(lastByte === CARRIAGE_RETURN && chunk[0] === LINE_FEED ? 1 : 0);
    lastByte = chunk.at(-1) ?? lastByte;
    let start = 0;
    for (const { index, 0: ending } of rest.toString("latin1").matchAll(LINE_END)) {
      if (form === "array") break;
      hold(rest.subarray(start, index));
      yield* endLine();
      start = index + ending.length;
    }
    hold(rest.subarray(start));
  }
  yield* endLine();
  if (form !== "array") return;
  const items = parseJson(Buffer.concat(parts, held), subject(), limits) as unknown[];
  for (const [index, value] of items.entries()) yield { value, place: `item ${index + 1}` };
}
