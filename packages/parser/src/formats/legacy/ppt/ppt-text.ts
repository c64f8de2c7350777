import type { Block, Run } from "../../../model/blocks.ts";
import { inFont, meaningfulBullet } from "../../../model/symbol-fonts.ts";
import { isTooSmallToSee } from "../../../model/visibility.ts";
import { childOf, findRecords, type OfficeRecord } from "../../../ooxml/binary/records.ts";
import { FORMAT_BY_FIRST, formatOrdinal } from "../../../ooxml/format-ordinal.ts";
import {
  type CharacterFormat,
  type Numbering,
  type ParagraphFormat,
  readFormats,
} from "./text-formats.ts";

export const TEXT_START = 0x0f9f;
const TYPE = {
  wide: 0x0fa0,
  formats: 0x0fa1,
  narrow: 0x0fa8,
  string: 0x0fba,
  linkRange: 0x0fdf,
  click: 0x0ff3,
};
/** A slide's number, date, header or footer, for which the text has an asterisk. */
const FIELDS = [0x0fd8, 0x0ff7, 0x0ff8, 0x0ff9, 0x0ffa, 0x1015];
const HAS_BULLET = 1;
/** PowerPoint has no such format, but LibreOffice saves it. */
const STRUCK = 0x100;
/** By a scheme's number. Later ones are shown as `1.`. */
const SCHEMES = "a. A. 1) 1. (i) i) i. I. (a) a) (A) A) (1) 1 (I) I)".split(" ");

export interface TextContext {
  fonts: string[];
  addresses: Map<number | undefined, string>;
  /** The master's formats for this kind of text, by level, the nearest first. */
  styles: ParagraphFormat[][];
  numberings: Numbering[];
  blendsIn(color: number): boolean;
}

/** The paragraphs of a text, given its records from `TEXT_START` on. */
export function textBlocks(records: OfficeRecord[], context: TextContext): Block[] {
  const find = (type: number) => records.find((record) => record.type === type);
  const text =
    find(TYPE.wide)?.body.toString("utf16le") ?? find(TYPE.narrow)?.body.toString("latin1") ?? "";
  const { paragraphs, characters } = readFormats(find(TYPE.formats), text.length);
  const fields = records
    .filter(({ type }) => FIELDS.includes(type))
    .map(({ body }) => body.readUInt32LE(0));
  const links = records.flatMap(({ type, body }, index) => {
    if (type !== TYPE.linkRange) return [];
    const address = addressOf(records.slice(index - 1, index), context);
    return { start: body.readUInt32LE(0), end: body.readUInt32LE(4), address };
  });
  const edges = [
    ...characters.map(({ end }) => end),
    ...links.flatMap(({ start, end }) => [start, end]),
    ...fields.flatMap((at) => [at, at + 1]),
  ];
  let entry = 0;
  // Four bits of a run's flags choose its entry, and wrap around after sixteen.
  const numberings = characters.map(({ flags = 0 }) => {
    const low = (flags >> 10) & 0xf;
    entry = context.numberings.length > 16 ? entry + ((low - entry) & 0xf) : low;
    return context.numberings[entry];
  });
  const counts: (number | undefined)[] = [];
  return [...text.matchAll(/[^\r]+/g)].flatMap(({ 0: line, index: start }): Block[] => {
    const formatAt = (at: number): CharacterFormat =>
      characters.find(({ end }) => end > at) ?? { mask: 0 };
    const inner = edges.filter((edge) => edge > start && edge < start + line.length);
    const starts = [start, ...new Set(inner.sort((one, other) => one - other))];
    const runs = starts.flatMap((from, index) => {
      const link = links.find(({ start, end }) => start <= from && from < end)?.address;
      const piece = text.slice(from, starts[index + 1] ?? start + line.length);
      return fields.includes(from) ? [] : { ...runOf(piece, formatAt(from), context), link };
    });
    if (!runs.some((run) => /\S/.test(run.text)) || line === "*") return [];
    const own = paragraphs.find(({ end }) => end > start);
    const depth = own?.depth ?? 0;
    const formats = [
      own,
      ...context.styles.flatMap((levels) => levels.slice(0, depth + 1).reverse()),
    ];
    const count = (counts[depth] ?? 0) + 1;
    counts.length = depth;
    const flags = formats.find((format) => format && format.mask & HAS_BULLET)?.bulletFlags ?? 0;
    if (!(flags & HAS_BULLET)) return [{ kind: "paragraph", text: runs }];
    const numbering = numberings[characters.findIndex(({ end }) => end > start)];
    if (numbering?.isNumbered) counts[depth] = count;
    const font =
      context.fonts[formats.find((format) => format?.bulletFont !== undefined)?.bulletFont ?? -1];
    const bullet = String.fromCharCode(formats.find((format) => format?.bullet)?.bullet ?? 0);
    const marker = numbering?.isNumbered
      ? numberOf(numbering, count)
      : meaningfulBullet(bullet, font);
    return [{ kind: "item", depth, marker, text: runs }];
  });
}

/** The address that a click opens, unless it is a slide. */
export function addressOf(
  records: OfficeRecord[],
  { addresses }: Pick<TextContext, "addresses">,
): string | undefined {
  return addresses.get(findRecords(records, TYPE.click)[0]?.body.readUInt32LE(4) ?? -1);
}

function runOf(
  text: string,
  format: CharacterFormat,
  context: TextContext,
): Run & { text: string } {
  const { fonts, blendsIn } = context;
  const { flags = 0, mask, font = -1, symbolFont = font, size, color, position = 0 } = format;
  return {
    text: text
      .replaceAll("\v", "\n")
      .replace(/[\uf020-\uf0ff]+/g, (codes) => inFont(codes, fonts[symbolFont])),
    font: /[\uf020-\uf0ff]/.test(text) ? undefined : fonts[font],
    struck: Boolean(flags & mask & STRUCK),
    // A percentage, with a sign.
    raised: position > 0 && position < 0x8000,
    lowered: position >= 0x8000,
    hidden: isTooSmallToSee(size) || (color !== undefined && /\S/.test(text) && blendsIn(color)),
  };
}

/** The low half of a scheme is its number, and the high half its start. */
function numberOf({ scheme = 0x10003 }: Numbering, count: number): string {
  return (SCHEMES[scheme & 0xffff] ?? "1.").replace(/\w/, (kind) =>
    formatOrdinal((scheme >>> 16 || 1) + count - 1, FORMAT_BY_FIRST[kind] ?? "decimal"),
  );
}

export function stringOf(parent: OfficeRecord, instance: number): string {
  return childOf(parent, TYPE.string, instance)?.body.toString("utf16le") ?? "";
}
