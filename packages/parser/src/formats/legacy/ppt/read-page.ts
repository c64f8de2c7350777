import { type Block, type Cell, MERGED_FROM_ABOVE } from "../../../model/blocks.ts";
import { joinInlines, labelledText } from "../../../model/inlines.ts";
import {
  type Painted,
  paintBehind,
  pictureSize,
  UNKNOWN_PAINT,
} from "../../../model/slides/backdrops.ts";
import type { Place } from "../../../model/slides/reading-order.ts";
import type { Shape } from "../../../model/slides/slide-part.ts";
import type { Tally } from "../../../model/tally.ts";
import { blendsIn } from "../../../model/visibility.ts";
import { ART, type ImageStore } from "../../../ooxml/binary/office-art.ts";
import {
  childOf,
  childrenOf,
  findRecords,
  type OfficeRecord,
} from "../../../ooxml/binary/records.ts";
import {
  backgroundShapeOf,
  colorOf,
  connectorsOf,
  type PptShape,
  paintOf,
  shapesOf,
} from "./ppt-shapes.ts";
import { addressOf, type TextContext, textBlocks } from "./ppt-text.ts";
import { readMasterStyle, readNumberings } from "./text-formats.ts";

export const TYPE = {
  slideInfo: 0x03ef,
  colorScheme: 0x07f0,
  object: 0x0bc1,
  placeholder: 0x0bc3,
  textReference: 0x0f9e,
  masterStyle: 0x0fa3,
  numberings: 0x0fac,
  tagData: 0x138b,
};
/** The flags of a slide that follows its master. */
const FOLLOWS = { offset: 20, scheme: 2, background: 4 };
const TITLE_KINDS = [0, 6];
/** Half and quarter bodies are based on the body. */
const BODY_KINDS = [1, 7, 8];
/** A date, a slide number, a footer and a header. */
const MARGIN_PLACEHOLDERS = [7, 8, 9, 10];
const OWN_COLOR = 0xfe;

export interface Deck extends Pick<TextContext, "fonts" | "addresses"> {
  images: ImageStore;
  /** The text of embedded files, by their ids. */
  objects: ReadonlyMap<number | undefined, Block[] | undefined>;
  slideSize?: Place;
  tally: Tally;
}

export interface Page {
  id: number;
  record: OfficeRecord;
  /** In older files, the list of pages holds the texts of their placeholders. */
  texts: OfficeRecord[][];
}

export function readPage(page: Page, master: OfficeRecord | undefined, deck: Deck): Shape[] {
  const flags = childOf(page.record, TYPE.slideInfo)?.body[FOLLOWS.offset] ?? 0;
  const scheme = childOf(flags & FOLLOWS.scheme ? master : page.record, TYPE.colorScheme, 1)?.body;
  const background = paintOf(
    backgroundShapeOf(flags & FOLLOWS.background ? master : page.record),
    scheme,
  );
  const painted: Painted[] = shapesOf(master).flatMap(({ record, place }) => {
    const paint = placeholderOf(record) === undefined && paintOf(record, scheme);
    return paint ? { place, paint } : [];
  });
  const connectorOf = connectorsOf(page.record);
  const unread = new Set(page.texts);

  function readText(records: OfficeRecord[], backdrop: () => string, shape?: OfficeRecord): Shape {
    const kind = records[0]?.body[0] ?? 0;
    const styles = [kind, ...(BODY_KINDS.includes(kind) ? [1] : [])].flatMap(
      (each) => childOf(master, TYPE.masterStyle, each) ?? [],
    );
    const tags = findRecords(shape ? [shape] : [], TYPE.tagData).flatMap(childrenOf);
    const blocks = textBlocks(records, {
      ...deck,
      styles: styles.map(readMasterStyle),
      numberings: readNumberings(tags.find(({ type }) => type === TYPE.numberings)),
      blendsIn: (color) =>
        blendsIn(
          colorOf(color, scheme, color >>> 24 === OWN_COLOR ? undefined : color >>> 24),
          backdrop(),
        ),
    });
    if (blocks.length === 0 || !TITLE_KINDS.includes(kind)) return { blocks };
    const lines = blocks.flatMap((block) => ("text" in block ? [block.text] : []));
    return {
      blocks: [{ kind: "heading", level: 1, text: joinInlines(lines, "\n") }],
      role: "title",
    };
  }

  function readShape({ record, place, cells }: PptShape): Shape {
    if (cells) return { blocks: [tableOf(cells, (cell) => readShape(cell).blocks)], place };
    const own = childrenOf(childOf(record, ART.text));
    const reference = own.find(({ type }) => type === TYPE.textReference);
    const records = (reference && page.texts[reference.body.readUInt32LE(0)]) ?? own;
    unread.delete(records);
    const paint = paintOf(record, scheme);
    const shape = readText(
      records,
      () => paint ?? paintBehind(place, painted, background ?? UNKNOWN_PAINT),
      record,
    );
    if (paint) painted.push({ place, paint });
    const data = childOf(record, ART.clientData);
    const picture = deck.images.pictureOf(record);
    const object = childOf(data, TYPE.object);
    const embedded = object && deck.objects.get(object.body.readUInt32LE(0));
    if (embedded) shape.blocks.push(...embedded);
    else if (object) deck.tally.warn("embedded_object_not_read");
    else if (picture) shape.blocks.push({ ...picture, ...pictureSize(place, deck.slideSize) });
    shape.blocks.push(...labelledText("Link", addressOf(childrenOf(data), deck) ?? ""));
    const isMargin = MARGIN_PLACEHOLDERS.includes(placeholderOf(record) ?? 0);
    return {
      ...shape,
      ...connectorOf({ record, place }),
      place,
      isFilled: Boolean(paint),
      role: isMargin ? "margin" : shape.role,
    };
  }

  const shapes = shapesOf(page.record).map(readShape);
  return [...shapes, ...[...unread].map((records) => readText(records, () => UNKNOWN_PAINT))];
}

function placeholderOf(shape: OfficeRecord): number | undefined {
  return childOf(childOf(shape, ART.clientData), TYPE.placeholder)?.body[4];
}

function tableOf(members: PptShape[], read: (cell: PptShape) => Block[]): Block {
  // The group's other members are its borders.
  const cells = members.flatMap((member) =>
    member.place?.width && member.place.height ? { ...member.place, member } : [],
  );
  const edges = (axis: "x" | "y"): number[] =>
    [...new Set(cells.map((cell) => cell[axis]))].sort((one, other) => one - other);
  const [lefts, tops] = [edges("x"), edges("y")];
  const rows = tops.map((): Cell[] => []);
  for (const { x, y, height, member } of cells) {
    const [blocks, column] = [read(member), lefts.indexOf(x)];
    if (blocks.length === 0) continue;
    rows.forEach((row, index) => {
      const below = (tops[index] ?? 0) - y;
      if (below === 0) row[column] = { blocks };
      // Edges are rounded to a point.
      else if (below > 0 && below < height - 1) row[column] ??= MERGED_FROM_ABOVE;
    });
  }
  return { kind: "table", rows };
}
