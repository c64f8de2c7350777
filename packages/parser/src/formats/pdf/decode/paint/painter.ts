import { heightOf, widthOf } from "../../../../layout/box.ts";
import { BOUNDS, checkBound, PastBound } from "../file/bounds.ts";
import { isSpace, Lexer, operatorCode } from "../file/lexer.ts";
import { asDictionary, type Dictionary, remembered, type Value } from "../file/objects.ts";
import { Operands } from "../file/operands.ts";
import { UNKNOWN_COLOUR } from "./colours.ts";
import { digestOf } from "./digest-of.ts";
import {
  enterGroup,
  FIRST_CLIPPING_MODE,
  type GraphicsState,
  initialState,
  paintOf,
} from "./graphics-state.ts";
import { applyActualText, isSwitchedOff } from "./marked-content.ts";
import { boxThrough, intersection, matrixOf, times } from "./matrix.ts";
import { OPERATORS } from "./operators.ts";
import type { Painting, View } from "./painting.ts";
import { Path } from "./path.ts";
import { TextCursor } from "./text-cursor.ts";

/** An image's bytes may hold `EI` by chance, but not followed by this much of plain text. */
const TEXT_AFTER_IMAGE = /^(?:\s[\s -~]*)?$/;
const LOOK_AHEAD = 10;
const INLINE_IMAGE = operatorCode("ID");
const MOST_SHAPES = 300_000;

interface Mark {
  outer: Mark | undefined;
  depth: number;
  contentId: number | undefined;
  isOff: boolean;
  actualText: string | undefined;
  firstGlyph: number;
}

/** Runs content streams, and notes what they paint. */
export class Painter {
  readonly painting: Painting;
  readonly path: Path = new Path();
  readonly cursor: TextCursor = new TextCursor();
  state: GraphicsState;
  resources: Dictionary | undefined;
  saved: GraphicsState[] = [];
  readonly #catalog: Dictionary;
  readonly #openForms = new Set<Dictionary>();
  #mark: Mark | undefined;
  readonly #contentOf = remembered((form) => form.read?.() as Buffer);
  readonly #operands = new Operands();
  #bytesRun = 0;
  #formsRun = 0;

  constructor(view: View, catalog: Dictionary, resources: Dictionary | undefined) {
    this.painting = { glyphs: [], shapes: [], images: [], ...view };
    this.state = initialState(view);
    this.resources = resources;
    this.#catalog = catalog;
  }

  run(content: Buffer): void {
    this.#bytesRun += content.length;
    checkBound("bytes", this.#bytesRun);
    const lexer = new Lexer(content);
    const operands = this.#operands;
    for (let code = lexer.nextOperator(operands); code; code = lexer.nextOperator(operands)) {
      if (code === INLINE_IMAGE) this.#inlineImage(lexer, operands);
      else OPERATORS.get(code)?.(this, operands);
      this.#checkBounds();
    }
  }

  #checkBounds(): void {
    const { glyphs, shapes, images } = this.painting;
    if (glyphs.length + shapes.length + images.length > BOUNDS.parts.most)
      throw new PastBound("parts");
    if (this.saved.length + (this.#mark?.depth ?? 0) > BOUNDS.states.most)
      throw new PastBound("states");
  }

  resource(kind: string, name: Value): Dictionary | undefined {
    return this.resources?.dictionary(kind)?.dictionary(String(name));
  }

  /** The state to paint in: within a layer that is switched off, nothing shows. */
  get #shown(): GraphicsState {
    return this.#mark?.isOff ? { ...this.state, groupOpacity: 0 } : this.state;
  }

  show(pieces: Value[], count: number): void {
    this.cursor.show(pieces, count, this.#shown, this.#mark?.contentId, this.painting);
    // Its glyphs clip what is painted next, which then covers none of them.
    if (this.state.textMode >= FIRST_CLIPPING_MODE) this.state.isClipExact = false;
  }

  paintPath(fills: boolean, strokes: boolean): void {
    const { shapes } = this.painting;
    const hasRoom = shapes.length < MOST_SHAPES;
    const isOn = hasRoom && !this.#mark?.isOff;
    this.path.paint(this.state, fills && isOn, strokes && isOn, shapes);
    // The rest of a map or a chart this fine counts as one area of unknown colour.
    if (hasRoom && shapes.length >= MOST_SHAPES) this.paintShading();
  }

  /** A gradient fills all that is not clipped. */
  paintShading(): void {
    const { left, top, right, bottom } = this.state.clip;
    const path = new Path();
    path.rectangle(matrixOf([]), left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    path.paint({ ...this.#shown, fill: UNKNOWN_COLOUR }, true, false, this.painting.shapes);
  }

  beginMark(tag: Value, properties: Value): void {
    const found =
      typeof properties === "string"
        ? this.resource("Properties", properties)
        : asDictionary(properties);
    const outer = this.#mark;
    // A form numbers its content on its own.
    const ownId = this.#openForms.size === 0 ? found?.number("MCID") : undefined;
    this.#mark = {
      outer,
      depth: (outer?.depth ?? 0) + 1,
      contentId: ownId ?? outer?.contentId,
      isOff: outer?.isOff || (tag === "OC" && isSwitchedOff(found, this.#catalog)),
      actualText: found?.string("ActualText")?.text,
      firstGlyph: this.painting.glyphs.length,
    };
  }

  endMark(): void {
    const mark = this.#mark;
    this.#mark = mark?.outer;
    if (mark?.actualText === undefined) return;
    applyActualText(this.painting.glyphs, mark.firstGlyph, mark.actualText);
  }

  /** An image, or a form: content that is kept apart, to be used again. */
  paintObject(object: Dictionary): void {
    const mark = this.#mark;
    if (object.entries.has("OC")) this.beginMark("OC", object.get("OC"));
    if (object.name("Subtype") === "Image") {
      // A mask may be far finer than the colours that it shapes.
      const pixels = (side: string): number =>
        Math.max(object.number(side) ?? 0, object.dictionary("SMask")?.number(side) ?? 0);
      this.#placeImage(pixels("Width"), pixels("Height"), digestOf(object));
    } else if (object.read && !this.#openForms.has(object))
      this.#paintForm(object, this.#contentOf(object));
    this.#mark = mark;
  }

  #paintForm(form: Dictionary, content: Buffer): void {
    const { state, resources, saved } = this;
    const matrix = times(matrixOf(form.numbers("Matrix")), state.matrix);
    const bounds = form.numbers("BBox");
    const clip =
      bounds.length < 4 ? state.clip : intersection(state.clip, boxThrough(matrix, bounds));
    this.state = { ...state, matrix, clip };
    this.saved = [];
    this.resources = form.dictionary("Resources") ?? resources;
    if (form.entries.has("Group")) enterGroup(this.state);
    this.#openForms.add(form);
    checkBound("depth", this.#openForms.size);
    checkBound("forms", ++this.#formsRun);
    this.run(content);
    this.#openForms.delete(form);
    Object.assign(this, { state, resources, saved });
  }

  #placeImage(pixelWidth: number, pixelHeight: number, id?: string): void {
    const whole = boxThrough(this.state.matrix, [0, 0, 1, 1]);
    const box = intersection(whole, this.state.clip);
    if (widthOf(box) <= 0 || heightOf(box) <= 0 || paintOf(this.#shown, "fill") === undefined)
      return;
    const contentId = this.#mark?.contentId;
    this.painting.images.push({ id, pixelWidth, pixelHeight, whole, contentId, ...box });
  }

  #inlineImage(lexer: Lexer, entries: Operands): void {
    const entry = (...keys: Value[]): number =>
      entries.number(entries.values.findIndex((key) => keys.includes(key)) + 1);
    this.#placeImage(entry("W", "Width"), entry("H", "Height"));
    const { bytes } = lexer;
    for (let at = bytes.indexOf("EI", lexer.at); at >= 0; at = bytes.indexOf("EI", at + 1)) {
      const following = bytes.toString("latin1", at + 2, at + 2 + LOOK_AHEAD);
      const isApart = isSpace(bytes[at - 1]) || /^\s+Q\s/.test(following) || bytes[at - 1] === 0x3e;
      if (isApart && TEXT_AFTER_IMAGE.test(following)) {
        lexer.at = at + 2;
        return;
      }
    }
    throw new Error("An inline image has no end.");
  }
}
