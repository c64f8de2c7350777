import { type Area, enclose, overlap } from "../../formats/image/area.ts";
import { findMarks, type Mark } from "../../formats/image/find-marks.ts";
import { crop, erase, type GrayImage, widen } from "../../formats/image/gray-image.ts";
import { centreX, heightOf, holdsCentre, widthOf } from "../../layout/box.ts";
import type { Rule } from "../../layout/page-content.ts";
import type { Engine } from "../engine.ts";
import type { PreparedPage } from "../prepare-page.ts";
import { confidenceOf, type ReadLine } from "../recognized.ts";
import { eraseRules } from "./erase-rules.ts";
import { type CheckBox, findCheckBoxes } from "./find-check-boxes.ts";
import { findTicks } from "./find-ticks.ts";
import { lightenFills } from "./lighten-fills.ts";

/** In pixels, for a page with too few letters to measure. */
const USUAL_LETTER = 20;
/** In letters. Blurred letters join, so a glyph may be a whole word. */
const GLYPH = { tallest: 3, widest: 12 };
/** A cell's wall is this many letters high, and this many times as high as it is wide. */
const WALL = { lowest: 1.6, slenderness: 8 };

/** An upright page with nothing but its text and drawings, and what was taken off it. */
export interface BarePage {
  image: GrayImage;
  marks: Mark[];
  inkLevel: number;
  letterSize: number;
  rules: Rule[];
  checkBoxes: CheckBox[];
  ticks: ReadLine[];
}

export function isGlyph(mark: Area, letterSize: number): boolean {
  return heightOf(mark) <= GLYPH.tallest * letterSize && widthOf(mark) <= GLYPH.widest * letterSize;
}

/** A box around a digit or a letter is a form's field. */
function holdsCharacter(engine: Engine, image: GrayImage, { content }: CheckBox): boolean {
  const words = content ? engine.recognize(crop(image, content, 10), "label").flat(2) : [];
  return confidenceOf(words) > 0.8 && /^[\dA-UWZ]$/.test(words[0]?.text ?? "");
}

/** The stem of a large `l` has letters of its own size beside it. */
function isWall(mark: Mark, marks: Mark[], letterSize: number): boolean {
  const height = heightOf(mark);
  if (height < Math.max(WALL.lowest * letterSize, WALL.slenderness * widthOf(mark))) return false;
  const near = { ...mark, left: mark.left - height, right: mark.right + height };
  return !marks.some(
    (other) => other !== mark && heightOf(other) > 0.65 * height && overlap(other, near),
  );
}

/** Takes off a page what Tesseract would read as letters: fills, rules, check boxes and ticks. */
export function toBarePage(engine: Engine, page: PreparedPage): BarePage {
  const { inkLevel } = page.survey;
  const letterSize = page.survey.letterSize || USUAL_LETTER;
  const lightened = { ...page.image, pixels: Buffer.from(page.image.pixels) };
  const shades = lightenFills(lightened, letterSize);
  const { image, rules } = eraseRules(lightened, inkLevel, letterSize);
  const marks = findMarks(image, inkLevel);
  const walls = marks.filter((mark) => isWall(mark, marks, letterSize));
  const checkBoxes = findCheckBoxes(image, { inkLevel, letterSize }, marks).filter(
    (box) => !holdsCharacter(engine, image, box),
  );
  const boxes = checkBoxes.map(({ ink }) => ink);
  const unboxed = marks.filter((mark) => !boxes.some((area) => holdsCentre(area, mark)));
  // What touches a rule is hatching, or a part of some drawing.
  const ticks = findTicks(image, { inkLevel, letterSize }, unboxed).filter(
    (tick) => !rules.some((rule) => overlap(widen(rule, 3, image), tick)),
  );
  const taken = [...boxes, ...[...walls, ...ticks].map((area) => widen(area, 1, image))];
  const upright = walls.map((wall) => ({
    ...enclose([wall]),
    left: centreX(wall),
    right: centreX(wall),
  }));
  return {
    image: erase(image, taken),
    marks: marks.filter((mark) => !taken.some((area) => holdsCentre(area, mark))),
    inkLevel,
    letterSize,
    rules: [...rules, ...upright, ...shades],
    checkBoxes,
    ticks,
  };
}
