import { cleanCharacters } from "../clean-text.ts";
import { type Dictionary, remembered } from "../file/objects.ts";
import { CharacterMap } from "./character-map.ts";
import { compositeCodes } from "./composite-codes.ts";
import { type Character, type Font, readIfSound, UNKNOWN } from "./font.ts";
import { simpleCodes } from "./simple-codes.ts";
import { inSymbolFont } from "./symbols.ts";

const BOLD_NAME = /bold|black|heavy|demi|-medi(?!um)|[-.]bd|cmbx|sfbx|cmb\d|\.b$/i;
const PLAIN_NAME = /regu|roman|book|light/i;
const ITALIC_NAME = /ital|obli|-\w*it$|cmti|cmsl|sfti|\.b?i$/i;
const FIXED_PITCH_NAME = /mono(?!type)|courier|consol|menlo|typewriter|cmtt|sftt|nimbusmon|code/i;
const BOLD_WEIGHT = 700;
/** In degrees. */
const LEAST_SLANT = 5;
const SUBSET_PREFIX = /^[A-Z]{6}\+/;
const MEANINGLESS = /^(?![\t\n\r])[\p{Cc}\p{Co}\ufffd-\uffff]/u;
/** Word gives each letter of a formula twice. */
const DOUBLED_MATH_LETTER = /^([\u{1d400}-\u{1d7ff}])\1$/u;

/** Some writers map a ligature to one of its letters, though its name has them all. */
function wholeLigature(mapped: string, named: string | undefined): string {
  const letters = named?.normalize("NFKC") ?? "";
  return mapped.length === 1 && /^(?:f[fil]+|Th)$/.test(letters) && letters.includes(mapped)
    ? letters
    : mapped;
}

function load(font: Dictionary): Font {
  const described = font.dictionaries("DescendantFonts")[0] ?? font;
  const descriptor = described.dictionary("FontDescriptor");
  const fullName = described.name("BaseFont") ?? descriptor?.name("FontName") ?? "";
  const name = fullName.replace(SUBSET_PREFIX, "");
  const mapBytes = readIfSound(font.dictionary("ToUnicode"));
  const toUnicode = mapBytes && new CharacterMap(mapBytes);
  const codes =
    font.name("Subtype") === "Type0" ? compositeCodes(font) : simpleCodes(font, name, toUnicode);
  const characters = new Map<number, Character>();

  function read(code: number): Character {
    const mapped = codes.isGuessed ? undefined : toUnicode?.text(code);
    const seen = (text: string): string => inSymbolFont(text, name, codes.width(code, text));
    const isTold = mapped !== undefined && !MEANINGLESS.test(seen(mapped));
    const told =
      (isTold ? wholeLigature(mapped, codes.text(code)) : codes.text(code)) ?? mapped ?? UNKNOWN;
    const text = cleanCharacters(seen(told).replace(DOUBLED_MATH_LETTER, "$1"));
    const width = codes.width(code, text);
    // Layout programs leave their own control characters in the text, with no width.
    const character = { text: width === 0 && /^\p{Cc}$/u.test(told) ? "" : text, width };
    characters.set(code, character);
    return character;
  }

  const isHeavy = (descriptor?.number("FontWeight") ?? 0) >= BOLD_WEIGHT && !PLAIN_NAME.test(name);
  return {
    name,
    bold: isHeavy || BOLD_NAME.test(name),
    italic:
      ITALIC_NAME.test(name) || Math.abs(descriptor?.number("ItalicAngle") ?? 0) > LEAST_SLANT,
    isFixedPitch: FIXED_PITCH_NAME.test(name),
    lengthAt: codes.lengthAt,
    isVertical: codes.isVertical ?? false,
    height: codes.height ?? 1,
    isKnownToPdfjs: codes.isKnownToPdfjs,
    character: (code) => characters.get(code) ?? read(code),
  };
}

export const loadFont: (font: Dictionary) => Font = remembered(load);
