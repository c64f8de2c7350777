/** Of a provider's whole body, which may hold the model's thinking and its probabilities too. */
export const MOST_BODY_BYTES = 8 * 1024 * 1024;
/** More than the longest reply that any model writes. */
const MOST_TEXT_CHARACTERS = 1_000_000;
const MOST_DEPTH = 64;

/** Roughly its length as JSON, or Infinity if it is nested too deeply. */
function sizeOf(value: unknown, depth: number): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 1;
  if (depth === MOST_DEPTH) return Infinity;
  let size = 1;
  for (const [name, inner] of Object.entries(value))
    size += (Array.isArray(value) ? 0 : name.length) + sizeOf(inner, depth + 1);
  return size;
}

export const isOversizedBody = (body: unknown): boolean => sizeOf(body, 0) > MOST_BODY_BYTES;

export function isOversizedText(text: string): boolean {
  if (text.length > MOST_TEXT_CHARACTERS) return true;
  // Talk before the JSON may leave a quotation mark open, so both sides of the marks are counted.
  let [depth, otherDepth] = [0, 0];
  for (const [mark] of text.matchAll(/\\.|["[\]{}]/g)) {
    if (mark === '"') [depth, otherDepth] = [otherDepth, depth];
    else if (mark === "]" || mark === "}") depth = Math.max(depth - 1, 0);
    else if (mark.length === 1 && ++depth > MOST_DEPTH) return true;
  }
  return false;
}
