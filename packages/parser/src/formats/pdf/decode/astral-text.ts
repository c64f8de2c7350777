// liteparse drops characters past U+FFFF and leaves no trace of them: the letters of
// formulas, emoji, and the rarer Chinese and Japanese characters.
import { constants, inflateSync } from "node:zlib";
import type { PageContent } from "../../../layout/page-content.ts";
import { sum } from "../../../layout/sequences.ts";

/** Without the two private planes, whose characters have no meaning. */
const ASTRAL = /[\u{10000}-\u{effff}]/gu;
const MAPPED_SURROGATES = /<(?:[\da-f]{4})*?D[89AB][\da-f]{2}\s*D[C-F][\da-f]{2}/i;
const CHARACTER_MAP = /CIDInit|CMap|begincmap/;
const HEAD_BYTES = 512;
const LONGEST_MAP_BYTES = 8_000_000;

/** What is not deflated is taken as it stands. */
function textOfStream(stream: Buffer): string {
  try {
    const options = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LONGEST_MAP_BYTES };
    return inflateSync(stream, options).toString("latin1");
  } catch {
    return stream.toString("latin1", 0, LONGEST_MAP_BYTES);
  }
}

function* streamsOf(bytes: Buffer): Generator<Buffer> {
  for (let at = bytes.indexOf("stream"); at >= 0; ) {
    const start = at + "stream".length;
    const lineEnd = /^\r?\n|^\r/.exec(bytes.toString("latin1", start, start + 2))?.[0];
    const end = lineEnd ? bytes.indexOf("endstream", start) : at;
    if (end < 0) return;
    if (lineEnd) yield bytes.subarray(start + lineEnd.length, end);
    at = bytes.indexOf("stream", end + "stream".length);
  }
}

/** Whether a font maps a glyph to such a character. An encrypted file's maps cannot be seen. */
export function mayHoldAstralText(bytes: Buffer): boolean {
  if (bytes.includes("/Encrypt")) return true;
  for (const stream of streamsOf(bytes)) {
    const isMap = CHARACTER_MAP.test(textOfStream(stream.subarray(0, HEAD_BYTES)));
    if (isMap && MAPPED_SURROGATES.test(textOfStream(stream))) return true;
  }
  return false;
}

export function countAstralCharacters({ spans }: PageContent): number {
  return sum(spans, ({ text }) => text.match(ASTRAL)?.length ?? 0);
}
