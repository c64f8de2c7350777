// What an embedded font says of its own glyphs, for files that say nothing else.

/** The glyph names by code in the readable head of a Type 1 font. Empty for the standard encoding. */
export function type1Encoding(program: Buffer): Map<number, string> {
  const head = program.toString("latin1", 0, Math.max(0, program.indexOf("eexec")));
  const entries = [...head.matchAll(/dup\s+(\d+)\s*\/(\S+)\s+put/g)];
  return new Map(entries.map(([, code, name = ""]) => [Number(code), name]));
}

function* unicodeTables(program: Buffer): Generator<Buffer> {
  const entry = program.subarray(0, 12 + 16 * program.readUInt16BE(4)).indexOf("cmap");
  if (entry < 0) return;
  const cmap = program.subarray(program.readUInt32BE(entry + 8));
  for (let index = 0; index < cmap.readUInt16BE(2); index++) {
    const platform = cmap.readUInt16BE(4 + 8 * index);
    if (platform === 0 || platform === 3) yield cmap.subarray(cmap.readUInt32BE(8 + 8 * index));
  }
}

function addSegments(table: Buffer, texts: Map<number, string>): void {
  const size = table.readUInt16BE(6);
  for (let at = 0, next = 0; at < size; at += 2) {
    const field = (column: number): number => table.readUInt16BE(16 + column * size + at);
    const [first, last, delta, offset] = [
      field(1),
      table.readUInt16BE(14 + at),
      field(2),
      field(3),
    ];
    for (let code = Math.max(first, next); code <= last && code < 0xffff; next = ++code) {
      const listed = offset && table.readUInt16BE(16 + 3 * size + at + offset + 2 * (code - first));
      const glyph = offset ? listed && (listed + delta) & 0xffff : (code + delta) & 0xffff;
      if (glyph && code >= 0x20 && !texts.has(glyph)) texts.set(glyph, String.fromCharCode(code));
    }
  }
}

/** The characters of a TrueType font by glyph number, as far as its `cmap` table can be read. */
export function trueTypeCharacters(program: Buffer): Map<number, string> {
  const texts = new Map<number, string>();
  try {
    const table = [...unicodeTables(program)].find((table) => table.readUInt16BE(0) === 4);
    if (table) addSegments(table, texts);
  } catch {
    // Subsetting tools cut this table short. The glyphs that it misses are reported as unknown.
  }
  return texts;
}
