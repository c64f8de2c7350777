// What a file may leave out: the standard encodings, and the widths of the 14 standard fonts.
import { Standard14Font, type Standard14FontName } from "@libpdf/core";
import { asWindows1252 } from "../../../../model/as-windows-1252.ts";

/** StandardEncoding from 0xA1 on, with a space for each unused code. */
const STANDARD_UPPER_HALF =
  "¡¢£⁄¥ƒ§¤'“«‹›ﬁﬂ –†‡· ¶•‚„”»…‰ ¿ `´ˆ˜¯˘˙¨ ˚¸ ˝˛ˇ—                Æ ª    ŁØŒº     æ   ı  łøœß";
/** Where MacRomanEncoding differs from today's Mac OS Roman. */
const OLD_MAC: Record<number, string> = { 189: "\u2126", 219: "¤", 240: "•" };
/** Near the width of a bullet or a check mark. */
const PICTORIAL_WIDTH = 600;

export function inEncoding(encoding: string, code: number): string | undefined {
  if (code < 0x20) return undefined;
  if (encoding === "StandardEncoding") {
    if (code === 0x27 || code === 0x60) return code === 0x27 ? "’" : "‘";
    if (code > 0x7e) return STANDARD_UPPER_HALF.charAt(code - 0xa1).trim() || undefined;
  }
  if (code < 0x7f) return String.fromCharCode(code);
  const text =
    encoding === "MacRomanEncoding"
      ? (OLD_MAC[code] ?? new TextDecoder("macintosh").decode(Buffer.of(code)))
      : asWindows1252(String.fromCharCode(code));
  // WinAnsiEncoding shows a bullet for every unused code.
  return /\p{Cc}/u.test(text) ? "•" : text;
}

function nearestStandardFont(name: string): Standard14FontName {
  const [bold, italic] = [
    /bold/i.test(name) ? "Bold" : "",
    /ital|obli/i.test(name) ? "Italic" : "",
  ];
  if (/courier|mono/i.test(name)) return "Courier";
  if (/times/i.test(name)) return `Times-${bold + italic || "Roman"}` as Standard14FontName;
  return bold ? "Helvetica-Bold" : "Helvetica";
}

/** In thousandths of the font's size. */
export function standardWidth(fontName: string, text: string): number {
  if (/symbol|dingbats/i.test(fontName) && text !== " ") return PICTORIAL_WIDTH;
  const letters = text.normalize("NFD").replace(/\p{M}/gu, "");
  return Standard14Font.of(nearestStandardFont(fontName)).widthOfTextAtSize(letters, 1000);
}
