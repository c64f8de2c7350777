import type { TextRun } from "../../../model/blocks.ts";
import { isSymbolFont } from "../../../model/symbol-fonts.ts";
import { blendsIn, isTooSmallToSee, WHITE } from "../../../model/visibility.ts";
import type { DocFile } from "./doc-file.ts";
import { numberIn, type Properties } from "./doc-spans.ts";

export const PROPERTY = {
  deleted: 0x0800,
  inserted: 0x0801,
  struck: 0x0837,
  hidden: 0x083c,
  inTable: 0x2416,
  endsRow: 0x2417,
  highlight: 0x2a0c,
  colorNumber: 0x2a42,
  alignment: 0x2a48,
  doubleStruck: 0x2a53,
  rise: 0x4845,
  size: 0x4a43,
  font: 0x4a4f,
  storedElsewhere: 0x6646,
  color: 0x6870,
  dataOffset: 0x6a03,
  symbol: 0x6a09,
};
/** Of characters, a paragraph and a row's cells: in full colour, and as Word 97 has it. */
const SHADINGS = [0xca71, 0xc64d, 0xd612, 0xd670];
const OLD_SHADINGS = [0x4866, 0x442d, 0xd609];
const WHITE_NUMBER = 8;
const AUTOMATIC = 0xff;
const FONTS_FIELD = 0x112;
const FONT_NAME_OFFSET = 40;

export function readFonts({ table }: DocFile): string[] {
  const list = table(FONTS_FIELD);
  const names: string[] = [];
  for (let at = 4; at < list.length; at += 1 + list.readUInt8(at)) {
    const name = list.toString("utf16le", at + FONT_NAME_OFFSET, at + 1 + list.readUInt8(at));
    names.push(name.split("\0")[0] ?? "");
  }
  return names;
}

export function styleOf(properties: Properties, fonts: string[]): Omit<TextRun, "text"> {
  const value = (name: keyof typeof PROPERTY): number => numberIn(properties.get(PROPERTY[name]));
  const font = properties.has(PROPERTY.font) ? fonts[value("font")] : undefined;
  return {
    hidden: value("hidden") > 0 || isTooSmallToSee(value("size") / 2),
    struck: value("struck") > 0 || value("doubleStruck") > 0,
    raised: value("alignment") === 1,
    lowered: value("alignment") === 2,
    // In half points, with a sign.
    rise: ((value("rise") << 16) >> 16) / 2,
    font: isSymbolFont(font) ? font : undefined,
  };
}

export function isWhite(properties: Properties): boolean {
  const color = properties.get(PROPERTY.color);
  if (!color) return numberIn(properties.get(PROPERTY.colorNumber)) === WHITE_NUMBER;
  return color[3] !== AUTOMATIC && blendsIn(color.toString("hex", 0, 3), WHITE);
}

/** Whether anything but white may be painted behind the text. */
export function isShaded(properties: Properties): boolean {
  const paints = (number: number): boolean => number !== 0 && number !== WHITE_NUMBER;
  const some = (codes: number[], bytes: number, test: (shading: Buffer) => boolean): boolean =>
    codes.some((code) => {
      const list = properties.get(code) ?? Buffer.alloc(0);
      for (let at = 0; at + bytes <= list.length; at += bytes)
        if (test(list.subarray(at))) return true;
      return false;
    });
  return (
    properties.has(PROPERTY.storedElsewhere) ||
    paints(numberIn(properties.get(PROPERTY.highlight))) ||
    some(
      OLD_SHADINGS,
      2,
      (shading) =>
        numberIn(shading) !== 0xffff &&
        (paints((numberIn(shading) >> 5) & 0x1f) || numberIn(shading) >> 10 > 0),
    ) ||
    some(SHADINGS, 10, (shading) => {
      const hasPattern = shading.readInt16LE(8) > 0;
      return (
        hasPattern || (shading[7] !== AUTOMATIC && !blendsIn(shading.toString("hex", 4, 7), WHITE))
      );
    })
  );
}
