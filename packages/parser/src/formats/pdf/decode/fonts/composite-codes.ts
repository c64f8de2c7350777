import { asNumber, Dictionary, resolved } from "../file/objects.ts";
import { CharacterMap } from "./character-map.ts";
import { collectionTexts } from "./collection-texts.ts";
import { type Codes, readIfSound } from "./font.ts";
import { trueTypeCharacters } from "./font-programs.ts";
import { predefinedCodes } from "./predefined-codes.ts";

const MOST_GLYPHS = 0x10000;
/** Glyph 32 is a space, and this narrow, where glyphs are numbered by Unicode. Elsewhere it is `=`. */
const WIDEST_SPACE = 340;

function widthsOf(descendant: Dictionary): Map<number, number> {
  const widths = new Map<number, number>();
  const entries = descendant.list("W");
  for (let at = 0; at < entries.length; ) {
    const [first, next] = [asNumber(entries[at++]), entries[at++]];
    if (Array.isArray(next)) {
      for (const [index, width] of next.entries())
        widths.set(first + index, asNumber(resolved(width)));
    } else {
      const width = asNumber(entries[at++]);
      const last = Math.min(asNumber(next), MOST_GLYPHS);
      for (let glyph = Math.max(0, first); glyph <= last; glyph++) widths.set(glyph, width);
    }
  }
  return widths;
}

/** A Type 0 font, whose codes have several bytes. */
export function compositeCodes(font: Dictionary): Codes {
  const descendant = font.dictionaries("DescendantFonts")[0] ?? new Dictionary();
  const encoding = font.name("Encoding") ?? "";
  const mapBytes = readIfSound(font.dictionary("Encoding"));
  const map = mapBytes && new CharacterMap(mapBytes);
  const isVertical =
    /(?:^|-)V$/.test(encoding) || font.dictionary("Encoding")?.number("WMode") === 1;
  const widths = widthsOf(descendant);
  if (map ? map.extendsAnother : !encoding.startsWith("Identity")) {
    return predefinedCodes(encoding, widths, isVertical);
  }
  const usualWidth = descendant.number("DW") ?? 1000;
  const descriptor = descendant.dictionary("FontDescriptor");
  const ordering = descendant.dictionary("CIDSystemInfo")?.string("Ordering")?.bytes ?? "";
  const collection = /^(?:Japan1|GB1|CNS1|Korea1)/.exec(ordering)?.[0];
  const isEmbedded = descriptor?.entries.has("FontFile2") || descriptor?.entries.has("FontFile3");
  const isUnicode =
    font.name("ToUnicode")?.startsWith("Identity") ||
    (!font.entries.has("ToUnicode") &&
      !widths.has(3) &&
      (widths.get(32) ?? Infinity) <= WIDEST_SPACE);
  let program: { texts: Map<number, string>; order?: Buffer } | undefined;

  function text(code: number): string | undefined {
    const id = map?.glyph(code) ?? code;
    if (collection) return collectionTexts(collection).get(id);
    program ??= {
      texts: trueTypeCharacters(
        readIfSound(descriptor?.dictionary("FontFile2")) ?? Buffer.alloc(0),
      ),
      order: readIfSound(descendant.dictionary("CIDToGIDMap")),
    };
    const { texts, order } = program;
    const glyph = order && 2 * id + 1 < order.length ? order.readUInt16BE(2 * id) : id;
    return texts.get(glyph) ?? (isUnicode ? String.fromCharCode(code) : undefined);
  }

  return {
    lengthAt: map ? (bytes, at) => map.codeLength(bytes, at) : () => 2,
    text,
    width: (code) => (isVertical ? 1 : (widths.get(map?.glyph(code) ?? code) ?? usualWidth) / 1000),
    isVertical,
    isKnownToPdfjs: !collection && !isEmbedded,
  };
}
