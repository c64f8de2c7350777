import { PdfString, type Value } from "../file/objects.ts";
import { codeOf } from "../fonts/character-map.ts";
import type { Font } from "../fonts/font.ts";
import { type GraphicsState, textPaintOf } from "./graphics-state.ts";
import { type Matrix, matrixOf, times } from "./matrix.ts";
import type { Glyph, Ink, Painting } from "./painting.ts";

/** An upright glyph stands on the middle of its column; the baseline is this far to its left. */
export const COLUMN_BASELINE = 0.3;

const NEGATION = "\u0338";

/** TeX negates a sign with a slash that it paints first. Left apart, `≠` would read as `=`. */
function addGlyph(glyphs: Glyph[], glyph: Glyph): void {
  const last = glyphs[glyphs.length - 1];
  const isNegated =
    last?.text === NEGATION && Math.abs(last.x - glyph.x) < 1 && /^\p{Sm}$/u.test(glyph.text);
  if (isNegated)
    glyphs[glyphs.length - 1] = { ...glyph, text: (glyph.text + NEGATION).normalize() };
  else glyphs.push(glyph);
}

/** Where the next glyph goes. */
export class TextCursor {
  #line: Matrix = matrixOf([]);
  /** How far it has moved from the line's start, in the line's units. */
  #advance = 0;
  #ink: Ink | undefined;

  startLine(matrix: Matrix): void {
    this.#line = matrix;
    this.#advance = 0;
  }

  moveLine(x: number, y: number): void {
    const line = this.#line;
    line.e += x * line.a + y * line.c;
    line.f += x * line.b + y * line.d;
    this.#advance = 0;
  }

  /** Paints strings, and moves back by the thousandths of the font's size that stand between them. */
  show(
    pieces: Value[],
    state: GraphicsState,
    contentId: number | undefined,
    painting: Painting,
  ): void {
    const { font, fontSize, rise } = state;
    if (!font) throw new Error("Text is shown in a font that the file does not hold.");
    const { a, b, c, d, e, f } = times(this.#line, state.matrix);
    const scale = font.isVertical ? -1 : state.horizontalScale;
    const [alongX, alongY] = font.isVertical ? [c, d] : [a, b];
    // The page's distance for each unit of the line, negative if the glyphs run against it.
    const unit = Math.sqrt(alongX * alongX + alongY * alongY) * (fontSize * scale < 0 ? -1 : 1);
    const [cos, sin] = [alongX / unit, alongY / unit];
    const size = Math.abs(((a * d - b * c) / unit) * fontSize * (font.height ?? 1));
    if (!(size > 0 && size < Infinity)) return;
    const angle = sin === 0 && cos > 0 ? 0 : (Math.atan2(sin, cos) * 180) / Math.PI;
    const ink = this.#inkFor(font, size, angle, state, contentId, painting.shapes.length);
    const [originX, originY] = [e + rise * c, f + rise * d];
    const start = originX * cos + originY * sin;
    const y = originY * cos - originX * sin + (font.isVertical ? COLUMN_BASELINE * size : 0);
    const spacing = font.isVertical ? -state.characterSpacing : state.characterSpacing;
    let advance = this.#advance;
    for (const piece of pieces) {
      if (typeof piece === "number")
        advance -= (piece / 1000) * fontSize * (font.isVertical ? 1 : scale);
      if (!(piece instanceof PdfString)) continue;
      const { bytes } = piece;
      for (let at = 0, length = 1; at < bytes.length; at += length) {
        length = font.lengthAt(bytes, at);
        const code = codeOf(bytes, at, length);
        const { text, width } = font.character(code);
        const moved = width * fontSize * scale;
        addGlyph(painting.glyphs, { text, x: start + advance * unit, y, width: moved * unit, ink });
        advance +=
          moved + (spacing + (code === 32 && length === 1 ? state.wordSpacing : 0)) * scale;
      }
    }
    this.#advance = advance;
  }

  #inkFor(
    font: Font,
    size: number,
    angle: number,
    state: GraphicsState,
    contentId: number | undefined,
    order: number,
  ): Ink {
    const { clip } = state;
    const colour = textPaintOf(state);
    const isOutlined = state.textMode === 2;
    const last = this.#ink;
    const isSame =
      last?.font === font &&
      last.size === size &&
      last.angle === angle &&
      last.colour === colour &&
      last.isOutlined === isOutlined &&
      last.clip === clip &&
      last.contentId === contentId &&
      last.order === order;
    this.#ink = isSame ? last : { font, size, angle, colour, isOutlined, clip, contentId, order };
    return this.#ink;
  }
}
