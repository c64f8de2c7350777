/** Patterns for a file's first bytes, in Latin-1. */
const SIGNATURES = [
  ["%PDF-", "pdf"],
  ["PK\x03\x04|PK\x05\x06", "zip"],
  ["\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "compound"],
  ["(?:\xEF\xBB\xBF)?\\s*\\{\\\\rtf", "rtf"],
  ["\x89PNG\r\n\x1A\n", "png"],
  ["\xFF\xD8\xFF", "jpg"],
  ["II\\*\0|MM\0\\*", "tiff"],
  ["GIF8[79]a", "gif"],
  ["RIFF....WEBP", "webp"],
  ["BM.{12}[\x28\x34\x38\x6C\x7C]\0\0\0", "bmp"],
  ["....ftyp(?:avi[fs]|mif1.{4,16}avif)", "avif"],
  ["....ftyp(?:hei[cx]|hev[cx]|m[is]f1)", "heic"],
  ["\x78\x9F\x3E\x22", "tnef"],
  // A sequence that opens with the id of signed or encrypted data, and the same in Base64.
  [
    "\x30.{1,5}\x06(?:\x09[*]\x86\x48\x86\xF7\x0D\x01\x07[\x02\x03]|\x0B.{7}\x09\x10\x01\x17)",
    "p7m",
  ],
  ["-----BEGIN (?:PKCS7|CMS)-----|MI.{1,6}(?:GCSqGSIb3DQEHA|YJKoZIhvcNAQc|BgkqhkiG9w0BBw)", "p7m"],
  // Workbooks of Excel 2 to 4, and later ones saved without their container.
  ["\x09(?:\0\x04|[\x02\x04]\x06|\x08[\x08\x10])\0", "xls"],
] as const;
const PATTERNS = SIGNATURES.map(
  ([start, format]) => [RegExp(`^(?:${start})`, "s"), format] as const,
);

/** The format or container that a file's first bytes announce, whatever its name. */
export function signatureOf(bytes: Buffer): (typeof SIGNATURES)[number][1] | undefined {
  const start = bytes.toString("latin1", 0, 32);
  return PATTERNS.find(([pattern]) => pattern.test(start))?.[1];
}
