import { PdfString, type Value } from "../file/objects.ts";
import type { Operands } from "../file/operands.ts";
import { codeOf } from "../fonts/character-map.ts";
import { type GraphicsState, textPaintOf } from "./graphics-state.ts";
import { type Matrix, matrixOf, setMatrix } from "./matrix.ts";
import type { Glyph, Ink, Painting } from "./painting.ts";

/** An upright glyph stands on the middle of its column; the baseline is this far to its left. */
export const COLUMN_BASELINE = 0.3;

const NEGATION = "\u0338";

/** TeX negates a sign with a slash that it paints first. Left apart, `≠` would read as `=`. */
function negateLast(glyphs: Glyph[]): void {
  const [slash, sign] = glyphs.slice(-2) as [Glyph, Glyph];
  if (Math.abs(slash.x - sign.x) < 1 && /^\p{Sm}$/u.test(sign.text))
    glyphs.splice(-2, 2, { ...sign, text: (sign.text + NEGATION).normalize() });
}

/** Where the next glyph goes. */
export class TextCursor {
  readonly #line: Matrix = matrixOf([]);
  /** How far it has moved from the line's start, in the line's units. */
  #advance = 0;
  #ink: Ink | undefined;

  startLine(matrix: Operands): void {
    setMatrix(this.#line, matrix);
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
    count: number,
    state: GraphicsState,
    contentId: number | undefined,
    { glyphs, shapes }: Painting,
  ): void {
    const { font, fontSize, rise, matrix, clip } = state;
    if (!font) throw new Error("Text is shown in a font that the file does not hold.");
    // This may run for each letter, so it makes no matrix and no list.
    const line = this.#line;
    const a = line.a * matrix.a + line.b * matrix.c;
    const b = line.a * matrix.b + line.b * matrix.d;
    const c = line.c * matrix.a + line.d * matrix.c;
    const d = line.c * matrix.b + line.d * matrix.d;
    const originX = line.e * matrix.a + line.f * matrix.c + matrix.e + rise * c;
    const originY = line.e * matrix.b + line.f * matrix.d + matrix.f + rise * d;
    const { isVertical } = font;
    const scale = isVertical ? -1 : state.horizontalScale;
    const alongX = isVertical ? c : a;
    const alongY = isVertical ? d : b;
    // The page's distance for each unit of the line, negative if the glyphs run against it.
    const unit = Math.sqrt(alongX * alongX + alongY * alongY) * (fontSize * scale < 0 ? -1 : 1);
    const cos = alongX / unit;
    const sin = alongY / unit;
    const size = Math.abs(((a * d - b * c) / unit) * fontSize * (font.height ?? 1));
    if (!(size > 0 && size < Infinity)) return;
    const angle = sin === 0 && cos > 0 ? 0 : (Math.atan2(sin, cos) * 180) / Math.PI;
    const colour = textPaintOf(state);
    const isOutlined = state.textMode === 2;
    const order = shapes.length;
    let ink = this.#ink;
    if (
      ink?.font !== font ||
      ink.size !== size ||
      ink.angle !== angle ||
      ink.colour !== colour ||
      ink.isOutlined !== isOutlined ||
      ink.clip !== clip ||
      ink.contentId !== contentId ||
      ink.order !== order
    ) {
      ink = { font, size, angle, colour, isOutlined, clip, contentId, order };
      this.#ink = ink;
    }
    const start = originX * cos + originY * sin;
    const y = originY * cos - originX * sin + (isVertical ? COLUMN_BASELINE * size : 0);
    const spacing = isVertical ? -state.characterSpacing : state.characterSpacing;
    let advance = this.#advance;
    for (let index = 0; index < count; index++) {
      const piece = pieces[index];
      if (typeof piece === "number")
        advance -= (piece / 1000) * fontSize * (isVertical ? 1 : scale);
      if (!(piece instanceof PdfString)) continue;
      const { bytes } = piece;
      for (let at = 0, length = 1; at < bytes.length; at += length) {
        length = font.lengthAt(bytes, at);
        const code = codeOf(bytes, at, length);
        const { text, width } = font.character(code);
        const moved = width * fontSize * scale;
        const total = glyphs.push({ text, x: start + advance * unit, y, width: moved * unit, ink });
        if (total > 1 && glyphs[total - 2]?.text === NEGATION) negateLast(glyphs);
        advance +=
          moved + (spacing + (code === 32 && length === 1 ? state.wordSpacing : 0)) * scale;
      }
    }
    this.#advance = advance;
  }
}
