import { type Area, overlap, shareLine } from "../../formats/image/area.ts";
import type { Mark } from "../../formats/image/find-marks.ts";
import { type GrayImage, shadesWithin, widen } from "../../formats/image/gray-image.ts";
import type { Survey } from "../../formats/image/survey-page.ts";
import { centreX, centreY, heightOf, holdsCentre, widthOf } from "../../layout/box.ts";
import type { Field } from "../../layout/page-content.ts";

/** In letters. A tick may reach well past its box. */
const SIDE = { least: 0.95, most: 3, withTick: 4.5, ofRing: 1.15 };
/** A box's walls are inked along this share of their length. The curves of `O` and `D` are not. */
const WHOLE_WALL = 0.92;
/** The share of a box's inside that a tick takes at least, and that a solid square does. */
const INKED = { tick: 0.05, solid: 0.9 };
/** In sides of the box: no letter of a word has this much room around it. */
const CLEARANCE = { before: 0.35, after: 0.2 };

export interface CheckBox extends Field {
  /** With all of its tick. */
  ink: Area;
  /** What stands in it without touching it, which may be a character and no tick. */
  content?: Area;
}

const isSquare = (area: Area): boolean =>
  Math.abs(widthOf(area) - heightOf(area)) <= Math.max(2, 0.15 * widthOf(area));

/** The first and the last of some rows or columns that are inked about as far as any is. */
function wallsOf(from: number, to: number, inkIn: (line: number) => number): [number, number] {
  const amounts = Array.from({ length: to - from }, (_, index) => inkIn(from + index));
  const isWall = (amount: number): boolean => amount >= 0.8 * Math.max(...amounts);
  return [from + amounts.findIndex(isWall), from + amounts.findLastIndex(isWall) + 1];
}

/** The check boxes and radio buttons of an upright page without rules. */
export function findCheckBoxes(
  image: GrayImage,
  survey: Pick<Survey, "inkLevel" | "letterSize">,
  marks: Mark[],
): CheckBox[] {
  const { inkLevel, letterSize } = survey;
  const inkIn = (area: Area): number => {
    const shades = shadesWithin(image, area);
    const firstPaper = shades.findIndex((shade) => shade >= inkLevel);
    return firstPaper < 0 ? 1 : firstPaper / shades.length;
  };
  const row = (area: Area, y: number): number => inkIn({ ...area, top: y, bottom: y + 1 });
  const column = (area: Area, x: number): number => inkIn({ ...area, left: x, right: x + 1 });

  function frameOf(mark: Mark): Area | undefined {
    const [left, right] = wallsOf(mark.left, mark.right, (x) => column(mark, x));
    const [top, bottom] = wallsOf(mark.top, mark.bottom, (y) => row(mark, y));
    const frame = { left, top, right, bottom };
    const side = widthOf(frame) / letterSize;
    if (side < SIDE.least || side > SIDE.most || !isSquare(frame)) return undefined;
    const walls = [
      Math.max(row(frame, top), row(frame, top + 1)),
      Math.max(row(frame, bottom - 1), row(frame, bottom - 2)),
      Math.max(column(frame, left), column(frame, left + 1)),
      Math.max(column(frame, right - 1), column(frame, right - 2)),
    ];
    const corners = [left, right - 2].flatMap((x) =>
      [top, bottom - 2].map((y) => inkIn({ left: x, top: y, right: x + 2, bottom: y + 2 })),
    );
    return Math.min(...walls) >= WHOLE_WALL && Math.min(...corners) > 0 ? frame : undefined;
  }

  const within = (outer: Mark): Mark[] =>
    marks.filter(
      (mark) => mark !== outer && holdsCentre(outer, mark) && widthOf(mark) < 2 * widthOf(outer),
    );
  const standsClear = (mark: Mark): boolean =>
    !marks.some((other) => {
      const gap = Math.max(mark.left - other.right, other.left - mark.right);
      const needed = CLEARANCE[other.left < mark.left ? "before" : "after"] * heightOf(mark);
      return gap >= 0 && gap < needed && shareLine(mark, other);
    });
  const candidates = marks.filter((mark) => {
    const [least, most] = [widthOf(mark), heightOf(mark)].sort((one, other) => one - other) as [
      number,
      number,
    ];
    return (
      least >= SIDE.least * letterSize && most <= SIDE.withTick * letterSize && most < 1.8 * least
    );
  });
  const squares = candidates.flatMap((mark) => {
    const frame = frameOf(mark);
    if (!frame || !standsClear(mark)) return [];
    return [{ mark, frame, inked: inkIn(widen(frame, -0.2 * widthOf(frame), image)) }];
  });
  // Without an open box of its size, a solid square is a bullet or the key of a chart.
  const isLike = (one: Area, other: Area): boolean =>
    Math.abs(widthOf(one) - widthOf(other)) <= 2 && Math.abs(heightOf(one) - heightOf(other)) <= 2;
  const boxes = squares
    .filter(({ frame }) =>
      squares.some((open) => open.inked < INKED.solid && isLike(open.frame, frame)),
    )
    .map(({ mark, frame, inked }) => ({ mark, frame, value: inked >= INKED.tick }));

  // A ring is told from an `O` only by the dot in one of its kind.
  const rings = candidates.filter(
    (mark) =>
      isSquare(mark) &&
      widthOf(mark) > SIDE.ofRing * letterSize &&
      !boxes.some((box) => overlap(box.mark, mark)),
  );
  const holdsDot = (ring: Mark): boolean =>
    within(ring).some(
      (dot) =>
        isSquare(dot) &&
        widthOf(dot) > 0.3 * widthOf(ring) &&
        dot.pixelCount > 0.7 * widthOf(dot) * heightOf(dot) &&
        Math.hypot(centreX(dot) - centreX(ring), centreY(dot) - centreY(ring)) < 2,
    );
  const isHollow = (ring: Mark): boolean => inkIn(widen(ring, -0.3 * widthOf(ring), image)) === 0;
  const chosen = rings.filter(
    (ring) => ring.pixelCount < 0.5 * widthOf(ring) ** 2 && holdsDot(ring),
  );
  const buttons = rings
    .filter(
      (ring) =>
        chosen.includes(ring) || (chosen.some((one) => isLike(one, ring)) && isHollow(ring)),
    )
    .filter(standsClear)
    .map((mark) => ({ mark, frame: mark, value: chosen.includes(mark) }));

  return [...boxes, ...buttons].map(({ mark, frame, value }) => {
    const { left, top, right, bottom } = frame;
    const content = mark === frame ? undefined : within(mark)[0];
    return { left, top, right, bottom, label: "", value, ink: widen(mark, 2, image), content };
  });
}
