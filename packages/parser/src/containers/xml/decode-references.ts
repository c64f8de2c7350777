const REFERENCE = /&(?:#(\d{1,7})|#x([\da-fA-F]{1,6})|(amp|apos|gt|lt|quot));/g;
const PREDEFINED: Record<string, string> = { amp: "&", apos: "'", gt: ">", lt: "<", quot: '"' };

/**
 * Decodes XML's character references; any other entity stays as it is written.
 * saxen's own decoder garbles characters beyond U+FFFF.
 */
export function decodeReferences(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(REFERENCE, (reference, decimal, hexadecimal, name) => {
    if (name) return PREDEFINED[name] ?? reference;
    const code = decimal ? Number(decimal) : Number.parseInt(hexadecimal, 16);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });
}
