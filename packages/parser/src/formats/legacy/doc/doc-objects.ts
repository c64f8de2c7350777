import type { Picture } from "../../../model/blocks.ts";
import { ART, ImageStore } from "../../../ooxml/binary/office-art.ts";
import {
  childOf,
  childrenOf,
  findRecords,
  type OfficeRecord,
  recordAt,
} from "../../../ooxml/binary/records.ts";
import type { FormState } from "../../../ooxml/word-fields.ts";
import { type DocFile, entriesOf } from "./doc-file.ts";
import { numberIn } from "./doc-spans.ts";

const FIELD = { anchors: 0x1da, marginAnchors: 0x1e2, drawings: 0x22a };
const ANCHOR_BYTES = 26;
const TWIPS_PER_POINT = 20;
/** Offsets in the header of an object in the data stream. */
const HEADER = { kind: 6, width: 28, height: 30, bytes: 68 };
const NAMED_PICTURE = 0x66;
/** A form field's state where it has not been set. */
const UNSET = 25;

/** The pictures, floating shapes and form fields that characters of the text stand for. */
export class DocObjects {
  /** Whether any shape floats, and so may lie behind text. */
  readonly hasArt: boolean;
  readonly #data: Buffer;
  readonly #images: ImageStore;
  readonly #anchors: Map<number, Buffer>;
  /** The members of each outermost group, or a lone shape, by its id. */
  readonly #shapes = new Map<number | undefined, OfficeRecord[]>();

  constructor({ table, data, main }: DocFile) {
    this.#data = data;
    this.#anchors = new Map(
      entriesOf(table(FIELD.anchors), ANCHOR_BYTES).map(({ at, record }) => [at, record]),
    );
    this.hasArt = this.#anchors.size > 0 || table(FIELD.marginAnchors).length > 0;
    const drawings = table(FIELD.drawings);
    const shared = this.#anchors.size > 0 && drawings.length > 0 ? [recordAt(drawings, 0)] : [];
    this.#images = new ImageStore(shared, main);
    // A byte stands before each drawing.
    for (let at = 9 + (shared[0]?.body.length ?? drawings.length); at + 8 <= drawings.length; ) {
      const drawing = recordAt(drawings, at);
      for (const outer of childrenOf(childOf(drawing, ART.group))) {
        const shapes = findRecords([outer], ART.shape);
        this.#shapes.set(childOf(shapes[0], ART.identity)?.body.readUInt32LE(0), shapes);
      }
      at += 9 + drawing.body.length;
    }
  }

  /** The pictures of the shape that is anchored at a position. */
  floating(position: number): Picture[] {
    const anchor = this.#anchors.get(position);
    if (!anchor) return [];
    const side = (offset: number): number =>
      (anchor.readInt32LE(offset + 8) - anchor.readInt32LE(offset)) / TWIPS_PER_POINT;
    return (this.#shapes.get(anchor.readUInt32LE(0)) ?? []).flatMap((shape) => {
      const picture = this.#images.pictureOf(shape);
      return picture ? { ...picture, width: side(4), height: side(8) } : [];
    });
  }

  inline(offset: number): Picture[] {
    const object = this.#object(offset);
    if (!object) return [];
    const name =
      object.readUInt16LE(HEADER.kind) === NAMED_PICTURE ? 1 + (object[HEADER.bytes] ?? 0) : 0;
    const [shape, entry] = childrenOf({ body: object.subarray(HEADER.bytes + name) });
    // A size in twips is followed by its scale in thousandths.
    const side = (at: number): number =>
      (object.readUInt16LE(at) * object.readUInt16LE(at + 4)) / 1000 / TWIPS_PER_POINT;
    const picture = this.#images.pictureOf(shape, entry);
    return picture ? [{ ...picture, width: side(HEADER.width), height: side(HEADER.height) }] : [];
  }

  /** The state of a check box or a drop-down. */
  form(offset: number | undefined): FormState {
    const form = this.#object(offset)?.subarray(HEADER.bytes);
    if (!form) return {};
    let at = 10;
    const number = (): number => {
      at += 2;
      return numberIn(form.subarray(at - 2));
    };
    const text = (): string => {
      const bytes = 2 * number();
      at += bytes;
      return form.toString("utf16le", at - bytes, at);
    };
    const skipText = (): void => {
      text();
      at += 2;
    };
    skipText();
    const [initial, result] = [number(), (numberIn(form.subarray(4)) >> 2) & 0x1f];
    const state = result === UNSET ? initial : result;
    // Its format, two help texts and two macros, and then the header of its list.
    for (let count = 0; count < 5; count++) skipText();
    const [, length] = [number(), number(), number()];
    return { checked: state === 1, choice: Array.from({ length }, text)[state] };
  }

  #object(offset = this.#data.length): Buffer | undefined {
    if (offset + HEADER.bytes > this.#data.length) return undefined;
    const object = this.#data.subarray(offset, offset + this.#data.readUInt32LE(offset));
    return object.length > HEADER.bytes ? object : undefined;
  }
}
