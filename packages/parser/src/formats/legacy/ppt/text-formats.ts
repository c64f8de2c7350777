import type { OfficeRecord } from "../../../ooxml/binary/records.ts";

/** The fields that a format may have, in their order, with the bits of its mask that announce them. */
type Layout<Name extends string> = readonly (readonly [mask: number, bytes: number, name?: Name])[];

const TAB_STOPS = 0x100000;
const PARAGRAPH = [
  [0xf, 2, "bulletFlags"],
  [0x80, 2, "bullet"],
  [0x10, 2, "bulletFont"],
  [0x40, 2],
  [0x20, 4],
  ...[
    0x800,
    0x1000,
    0x2000,
    0x4000,
    0x100,
    0x400,
    0x8000,
    TAB_STOPS,
    0x10000,
    0xe0000,
    0x200000,
  ].map((mask) => [mask, 2] as const),
] as const;
const CHARACTER = [
  [0xffff, 2, "flags"],
  [0x10000, 2, "font"],
  [0x200000, 2],
  [0x400000, 2],
  [0x800000, 2, "symbolFont"],
  [0x20000, 2, "size"],
  [0x40000, 4, "color"],
  [0x80000, 2, "position"],
] as const;
const NUMBERING = [
  [0x800000, 2],
  [0x2000000, 2, "isNumbered"],
  [0x1000000, 4, "scheme"],
] as const;
/** What follows each numbering: more of a character's format, and its languages. */
const AFTER_NUMBERING: Layout<never>[] = [
  [[0x100000, 4]],
  [
    [1, 2],
    [2, 2],
    [4, 2],
    [0x40, 2],
    [0x20, 4],
  ],
];
/** From this kind of text on, a master's style says which level each of its formats is for. */
const FIRST_DERIVED_KIND = 5;

type Format<Name extends string> = { mask: number } & Partial<Record<Name, number>>;
export type ParagraphFormat = Format<"bulletFlags" | "bullet" | "bulletFont">;
export type CharacterFormat = Format<
  "flags" | "font" | "symbolFont" | "size" | "color" | "position"
>;
export type Numbering = Format<"isNumbered" | "scheme">;

class FormatReader {
  readonly #bytes: Buffer;
  #offset = 0;

  constructor(record: OfficeRecord | undefined) {
    this.#bytes = record?.body ?? Buffer.alloc(0);
  }

  get hasMore(): boolean {
    return this.#offset < this.#bytes.length;
  }

  /** 0 past the end. */
  number(bytes: number): number {
    this.#offset += bytes;
    return this.#offset > this.#bytes.length
      ? 0
      : this.#bytes.readUIntLE(this.#offset - bytes, bytes);
  }

  format<Name extends string>(layout: Layout<Name>): Format<Name> {
    const mask = this.number(4);
    const fields: Partial<Record<Name, number>> = {};
    for (const [bits, bytes, name] of layout) {
      if (!(mask & bits)) continue;
      const value = this.number(bytes);
      if (name) fields[name] = value;
      else if (bits === TAB_STOPS && bytes === 2) this.#offset += 4 * value;
    }
    return { mask, ...fields };
  }
}

/** The formats of a text of some length, each with the position that it ends at. */
export function readFormats(record: OfficeRecord | undefined, length: number) {
  const reader = new FormatReader(record);
  const runs = <Run>(read: () => Run): (Run & { end: number })[] => {
    const found: (Run & { end: number })[] = [];
    for (let end = 0; end <= length && reader.hasMore; ) {
      end += reader.number(4);
      found.push({ end, ...read() });
    }
    return found;
  };
  const paragraphs = runs((): ParagraphFormat & { depth: number } => ({
    depth: reader.number(2),
    ...reader.format(PARAGRAPH),
  }));
  return { paragraphs, characters: runs((): CharacterFormat => reader.format(CHARACTER)) };
}

/** The paragraph formats, by level, of one kind of a master's text. */
export function readMasterStyle(record: OfficeRecord): ParagraphFormat[] {
  const reader = new FormatReader(record);
  return Array.from({ length: Math.min(reader.number(2), 5) }, () => {
    if (record.instance >= FIRST_DERIVED_KIND) reader.number(2);
    const format = reader.format(PARAGRAPH);
    reader.format(CHARACTER);
    return format;
  });
}

export function readNumberings(record: OfficeRecord | undefined): Numbering[] {
  const reader = new FormatReader(record);
  const numberings: Numbering[] = [];
  while (reader.hasMore) {
    numberings.push(reader.format(NUMBERING));
    for (const layout of AFTER_NUMBERING) reader.format(layout);
  }
  return numberings;
}
