import { firstIndex } from "../../../sequences.ts";
import { type DocFile, entriesOf } from "./doc-file.ts";

const FIELD = { styles: 0xa2, characterPages: 0xfa, paragraphPages: 0x102 };
const PAGE_BYTES = 512;
/** By the top three bits of a property's code. 0 means that the operand gives its own size. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const TABLE_DEFINITION = 0xd608;
const CHARACTER_STYLE = 0x4a30;
/** A switch may be "as the style has it", or the opposite of that. */
const AS_STYLE = 0x80;
const AGAINST_STYLE = 0x81;
const SWITCHES = { first: 0x0800, last: 0x08ff };

/** Operands by the codes of their properties. */
export type Properties = ReadonlyMap<number, Buffer>;

/** Characters that are formatted alike, with the properties of their styles and their paragraph. */
export interface Span {
  from: number;
  to: number;
  properties: Properties;
}

interface FormatRun {
  start: number;
  end: number;
  list: Buffer;
}

export function readSpans(file: DocFile): Span[] {
  const characters = formatRuns(file, FIELD.characterPages);
  const paragraphs = formatRuns(file, FIELD.paragraphPages);
  const styleOf = readStyles(file.table(FIELD.styles));
  const spans: Span[] = [];
  for (const { first, length, offset, characterBytes } of file.pieces) {
    for (let from = first; from < first + length; ) {
      const at = offset + (from - first) * characterBytes;
      const [character, paragraph] = [runAt(characters, at), runAt(paragraphs, at)];
      const count = Math.ceil((Math.min(character.end, paragraph.end) - at) / characterBytes);
      const to = Math.min(from + count, first + length);
      const base = applied(styleOf(numberIn(paragraph.list)), paragraph.list.subarray(2));
      const named = applied(new Map(), character.list).get(CHARACTER_STYLE);
      const styled = named ? new Map([...base, ...styleOf(numberIn(named))]) : base;
      spans.push({ from, to, properties: applied(styled, character.list) });
      from = to;
    }
  }
  return spans;
}

/** The first two bytes of an operand, or its only one. */
export function numberIn(operand: Buffer | undefined): number {
  return operand?.length ? operand.readUIntLE(0, Math.min(operand.length, 2)) : 0;
}

function runAt(runs: FormatRun[], offset: number): Omit<FormatRun, "start"> {
  const next = runs[firstIndex(runs, ({ end }) => end > offset)];
  if (next && next.start <= offset && next.end > offset) return next;
  return {
    end: Math.max(next?.start ?? Number.POSITIVE_INFINITY, offset + 1),
    list: Buffer.alloc(0),
  };
}

function formatRuns({ main, table }: DocFile, field: number): FormatRun[] {
  const isParagraph = field === FIELD.paragraphPages;
  const numbers = new Set(
    entriesOf(table(field), 4).map(({ record }) => record.readUInt32LE(0) & 0x3fffff),
  );
  return [...numbers].flatMap((number) => {
    const page = main.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
    const length = page.readUInt8(PAGE_BYTES - 1);
    return Array.from({ length }, (_, run) => {
      const offset = 2 * page.readUInt8(4 * (length + 1) + run * (isParagraph ? 13 : 1));
      const size = page.readUInt8(offset);
      let list = page.subarray(offset + 1, offset + (isParagraph ? 2 * size : 1 + size));
      if (isParagraph && size === 0)
        list = page.subarray(offset + 2, offset + 2 + 2 * page.readUInt8(offset + 1));
      const [start, end] = [page.readUInt32LE(4 * run), page.readUInt32LE(4 * run + 4)];
      return { start, end, list: offset === 0 ? Buffer.alloc(0) : list };
    });
  });
}

function applied(base: Properties, list: Buffer): Properties {
  if (list.length === 0) return base;
  const properties = new Map(base);
  for (let offset = 0; offset + 2 < list.length; ) {
    const code = list.readUInt16LE(offset);
    const value = list.readUInt8(offset + 2);
    const fixed = OPERAND_BYTES[code >> 13];
    const size =
      fixed || 1 + (code === TABLE_DEFINITION ? numberIn(list.subarray(offset + 2)) : value);
    const isRelative = code >= SWITCHES.first && code <= SWITCHES.last && value >= AS_STYLE;
    if (!isRelative)
      properties.set(code, list.subarray(offset + (fixed ? 2 : 3), offset + 2 + size));
    else if (value === AGAINST_STYLE)
      properties.set(code, Buffer.of(numberIn(base.get(code)) ? 0 : 1));
    offset += 2 + size;
  }
  return properties;
}

/** Gives the properties of a style by its number, with those that it is based on. */
function readStyles(sheet: Buffer): (number: number) => Properties {
  const definitions: Buffer[] = [];
  for (let at = 2 + numberIn(sheet); at + 2 <= sheet.length; at += 2 + sheet.readUInt16LE(at))
    definitions.push(sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at)));
  const nameOffset = numberIn(sheet.subarray(4));
  const known = new Map<number, Properties>();
  return function styleOf(number): Properties {
    const definition = definitions[number];
    let properties = known.get(number);
    if (properties || !definition?.length) return properties ?? new Map();
    // Ends a loop of styles that are based on each other.
    known.set(number, new Map());
    const kindAndBase = definition.readUInt16LE(2);
    properties = styleOf(kindAndBase >> 4);
    let at = nameOffset + 4 + 2 * numberIn(definition.subarray(nameOffset));
    // A paragraph's style has two lists, and the first opens with its number.
    for (const skipped of (kindAndBase & 0xf) === 1 ? [2, 0] : [0]) {
      const size = numberIn(definition.subarray(at));
      properties = applied(properties, definition.subarray(at + 2 + skipped, at + 2 + size));
      at += 2 + size + (size % 2);
    }
    known.set(number, properties);
    return properties;
  };
}
