/** The characters that windows-1252 has where Latin-1 has control codes, from 0x80 on. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Mends text that was decoded as Latin-1, as `TextDecoder` does with windows-1252 on Node 20. */
export function asWindows1252(text: string): string {
  return text.replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
}
