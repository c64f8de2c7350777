import { countTokens, setMergeCacheSize } from "gpt-tokenizer/encoding/o200k_base";

const SLICE_CHARACTERS = 4096;
const LONGEST_SLICE_CHARACTERS = 8 * SLICE_CHARACTERS;
/** With no special token allowed or forbidden, `<|endoftext|>` is text like any other. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };
/** A character that ends one of o200k's pieces, whatever came before it. */
const PIECE_END =
  /\P{White_Space}(?= )|\p{L}(?=[^\p{L}\p{M}'])|\p{N}(?=\P{N})|\n(?=[\p{L}\p{N}|])/u;

setMergeCacheSize(20_000);

/** The exact o200k count of a short text. */
export function countShortText(text: string): number {
  // The tokenizer caches substrings, and V8 keeps alive the string that they were cut from.
  return countTokens(Buffer.from(text).toString(), AS_PLAIN_TEXT);
}

/**
 * Cuts a text where no token can span the cut, so that the slices' counts add up to the text's.
 * Only an unbroken run of over 28,000 letters, blanks or symbols is cut anywhere.
 */
export function* sliceForCounting(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const from = start + SLICE_CHARACTERS;
    const limit = wholeCharacterAt(text, start + LONGEST_SLICE_CHARACTERS);
    const match = PIECE_END.exec(text.slice(wholeCharacterAt(text, from), limit));
    const end = match ? wholeCharacterAt(text, from) + match.index + match[0].length : limit;
    yield text.slice(start, end);
    start = end;
  }
}

/** The index itself, or the next if it would split a surrogate pair. */
function wholeCharacterAt(text: string, index: number): number {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00 ? index + 1 : index;
}
