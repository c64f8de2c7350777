import { isSymbolFont } from "../../../../model/symbol-fonts.ts";
import { sum } from "../../../../sequences.ts";
import type { Dictionary } from "../file/objects.ts";
import type { CharacterMap } from "./character-map.ts";
import { compactEncoding } from "./compact-encoding.ts";
import { type Codes, readIfSound } from "./font.ts";
import { type1Encoding } from "./font-programs.ts";
import { textOfGlyphName } from "./glyph-names.ts";
import { inEncoding, standardWidth } from "./standard-fonts.ts";

const FLAGS = { symbolic: 4, latin: 32 };
const PROGRAMS = ["FontFile", "FontFile2", "FontFile3"];
/** Symbol fonts keep a code's glyph this far up, in the private use area. */
const PRIVATE_OFFSET = 0xf000;
/** The mean width of a font's glyphs, in its height. Outside these bounds its units are its own. */
const MEAN_WIDTH = { least: 0.2, usual: 0.55, most: 1.5 };

function differencesOf(encoding: Dictionary | undefined): Map<number, string> {
  const names = new Map<number, string>();
  let code = 0;
  for (const entry of encoding?.list("Differences") ?? []) {
    if (typeof entry === "number") code = entry;
    else if (typeof entry === "string") names.set(code++, entry);
  }
  return names;
}

function heightOf(widths: number[], unit: number): number {
  const used = widths.filter((width) => width > 0);
  const mean = Math.abs(unit * sum(used, (width) => width)) / used.length;
  return mean < MEAN_WIDTH.least || mean > MEAN_WIDTH.most ? mean / MEAN_WIDTH.usual : 1;
}

/** A subset may number its glyphs as they come. Its map then disagrees with every encoding. */
function isRenumbered(toUnicode: CharacterMap): boolean {
  for (let code = 0; code < 0x7f; code++) {
    const text = toUnicode.text(code);
    if (text && text !== String.fromCharCode(code)) return true;
  }
  return false;
}

/** A font with one byte for each code: Type 1, TrueType or Type 3. */
export function simpleCodes(font: Dictionary, name: string, toUnicode?: CharacterMap): Codes {
  const descriptor = font.dictionary("FontDescriptor");
  const differences = differencesOf(font.dictionary("Encoding"));
  const base = font.name("Encoding") ?? font.dictionary("Encoding")?.name("BaseEncoding");
  const isType3 = font.name("Subtype") === "Type3";
  const flags = descriptor?.number("Flags") ?? 0;
  const isSymbolic = (flags & FLAGS.symbolic) !== 0;
  const isEmbedded = isType3 || PROGRAMS.some((key) => descriptor?.entries.has(key));
  const hasOwnCompactEncoding =
    !base && isSymbolic && descriptor?.entries.has("FontFile3") === true;
  const compact = hasOwnCompactEncoding
    ? compactEncoding(readIfSound(descriptor?.dictionary("FontFile3")) ?? Buffer.alloc(0))
    : undefined;
  // macOS gives a symbol font's glyphs new codes, so that Symbol's bullet has the code of its ∞.
  const isPictorial = (isSymbolFont(name) || /dingbats/i.test(name)) && base !== "MacRomanEncoding";
  let builtIn: Map<number, string> | undefined;

  function text(code: number): string | undefined {
    let glyph = differences.get(code);
    if (!glyph && !base) {
      builtIn ??= type1Encoding(readIfSound(descriptor?.dictionary("FontFile")) ?? Buffer.alloc(0));
      glyph = builtIn.get(code);
    }
    const named = glyph ? textOfGlyphName(glyph) : isPictorial ? undefined : compact?.get(code);
    if (named !== undefined) return named;
    if (isPictorial && code > 0x20 && (!glyph || /^a\d+$/.test(glyph))) {
      return String.fromCharCode(PRIVATE_OFFSET + code);
    }
    if (glyph ? !isType3 : hasOwnCompactEncoding) return undefined;
    if (toUnicode && (glyph || (isSymbolic && !base && isEmbedded && isRenumbered(toUnicode)))) {
      return undefined;
    }
    if (base) return inEncoding(base, code);
    const isStandard = !glyph && (font.name("Subtype") === "Type1" || flags & FLAGS.latin);
    return (
      (isStandard && inEncoding("StandardEncoding", code)) || inEncoding("WinAnsiEncoding", code)
    );
  }

  const hasOtherNames =
    hasOwnCompactEncoding && (!compact || [...compact.values()].includes(undefined));
  const widths = font.numbers("Widths");
  const first = font.number("FirstChar") ?? 0;
  const missing = descriptor?.number("MissingWidth") ?? 0;
  const unit = (isType3 && font.numbers("FontMatrix")[0]) || 0.001;
  return {
    lengthAt: () => 1,
    text,
    width: (code, text) =>
      unit * (widths.length > 0 ? (widths[code - first] ?? missing) : standardWidth(name, text)),
    height: isType3 ? heightOf(widths, unit) : 1,
    isKnownToPdfjs: !font.entries.has("ToUnicode") && (hasOtherNames || differences.size > 0),
  };
}
