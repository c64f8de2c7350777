import { type Area, enclose, overlap, shareLine } from "../formats/image/area.ts";
import { crop, type GrayImage, widen } from "../formats/image/gray-image.ts";
import type { Engine } from "./engine.ts";
import { confidenceOf, type Line, type Word } from "./recognized.ts";
import type { Survey } from "./survey-page.ts";

/** In letters. */
const HEIGHT = { least: 0.7, most: 3 };
const WIDEST_GAP = 1.5;
/** More unread marks than this are the grain of a picture. */
const MOST_MARKS = 1500;
const MOST_RUNS = 150;
const MARGIN = 10;
const LEAST_CONFIDENCE = 0.8;

/**
 * Reads the letters that lie in nothing already `read`. Tesseract's layout analysis passes over
 * short isolated text, such as a column of quantities or page numbers, and does not say so.
 */
export function readMissedText(
  engine: Engine,
  image: GrayImage,
  survey: Survey,
  read: Area[],
): Line[] {
  const { letterSize } = survey;
  const missed = survey.marks.filter((mark) => {
    const height = (mark.bottom - mark.top) / letterSize;
    const isLetter =
      height >= HEIGHT.least &&
      height <= HEIGHT.most &&
      mark.right - mark.left <= 2 * HEIGHT.most * letterSize;
    return isLetter && !read.some((area) => overlap(area, mark));
  });
  if (missed.length > MOST_MARKS) return [];
  return runsOf(missed, WIDEST_GAP * letterSize)
    .slice(0, MOST_RUNS)
    .map((run) => widen(run, letterSize / 3, image))
    .filter((run) => !read.some((area) => overlap(area, run)))
    .map((run) => readRun(engine, image, run))
    .filter((line) => confidenceOf(line) >= LEAST_CONFIDENCE)
    .filter((line) => line.some((word) => /\p{N}|\p{L}{2}/u.test(word.text)));
}

/** Marks that follow each other on a line, from the top of the page down. */
function runsOf(marks: Area[], widestGap: number): Area[] {
  const runs: Area[] = [];
  for (const mark of marks.toSorted((one, other) => one.left - other.left)) {
    const index = runs.findIndex(
      (run) => mark.left - run.right <= widestGap && shareLine(run, mark),
    );
    const run = runs[index];
    if (run) runs[index] = enclose([run, mark]);
    else runs.push(mark);
  }
  return runs.sort((one, other) => one.top - other.top);
}

function readRun(engine: Engine, image: GrayImage, run: Area): Word[] {
  const [x, y] = [run.left - MARGIN, run.top - MARGIN];
  return engine
    .recognize(crop(image, run, MARGIN), "line")
    .flat(2)
    .map((word) => ({
      ...word,
      left: word.left + x,
      right: word.right + x,
      top: word.top + y,
      bottom: word.bottom + y,
    }));
}
