import type { Area } from "../../formats/image/area.ts";
import type { GrayImage } from "../../formats/image/gray-image.ts";
import { widen } from "../../formats/image/gray-image.ts";
import { charactersIn, median, type ReadLine } from "../recognized.ts";
import { measure } from "../to-spans.ts";

/** Bold strokes are this much thicker than those of most of the page. */
const BOLD = 1.3;
const FEWEST_CHARACTERS = 4;

/** The mean thickness of the strokes in an area: its ink, over half the length of their edges. */
function strokeIn({ width, pixels }: GrayImage, area: Area, level: number): number {
  let [ink, edges] = [0, 0];
  for (let y = area.top; y < area.bottom; y++) {
    for (let at = y * width + area.left; at < y * width + area.right; at++) {
      if ((pixels[at] as number) >= level) continue;
      ink++;
      if ((pixels[at - 1] as number) >= level) edges++;
      if ((pixels[at - width] as number) >= level) edges++;
    }
  }
  return ink / Math.max(1, edges);
}

/** Headings and header rows often differ from their page only by their weight. */
export function markBold(lines: ReadLine[], image: GrayImage, inkLevel: number): ReadLine[] {
  const strokes = lines.map((line) => strokeIn(image, widen(line, 0, image), inkLevel));
  const ofWords = (values: number[]): number =>
    median(lines.flatMap(({ words }, index) => words.map(() => values[index] as number)));
  const sizes = lines.map((line) => measure(line)?.size ?? 0);
  const [usual, body] = [ofWords(strokes), ofWords(sizes)];
  return lines.map((line, index) => {
    const least = BOLD * usual * Math.max(1, (sizes[index] as number) / body);
    const isBold =
      charactersIn(line.words) >= FEWEST_CHARACTERS && (strokes[index] as number) > least;
    return { ...line, isBold };
  });
}
