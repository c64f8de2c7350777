import type { Area } from "../../formats/image/area.ts";
import { draftPage } from "../../layout/draft-page.ts";
import { finishPages } from "../../layout/finish-pages.ts";
import { ASCENT, emptyPage, type Span } from "../../layout/page-content.ts";
import { count, runsOf } from "../../layout/sequences.ts";
import type { Block } from "../../model/blocks.ts";
import { plainText } from "../../model/plain-text.ts";
import { ILLEGIBLE, lineText, tidyText } from "../to-blocks.ts";
import { rulesOfTables } from "./find-rules.ts";
import type { ReadLine } from "./read-lines.ts";

// In font sizes.
const HEIGHT = { tall: 0.73, low: 0.53, descent: 0.21 };
/** Two numbers that stand this far apart are in two cells. */
const NARROWEST_GUTTER = 0.55;
/** Sizes that are guessed from pixels and differ by less than this factor are one size. */
const SAME_SIZE = 1.22;
/** The layout's distances are made for text of about this many points. */
const BODY_POINTS = 10;
const LEAST_FILLED = 0.5;

/** The font size and the baseline of a line, from its box and the kinds of letter in it. */
function measure({ top, bottom, words }: ReadLine): { size: number; baseline: number } {
  const text = words.map((word) => word.text).join("");
  const descent = /[gjpqyQ()[\]@|]|^$/.test(text)
    ? HEIGHT.descent
    : /[,;$/]/.test(text)
      ? HEIGHT.descent / 2
      : 0;
  const ascent = /^[acegm-su-z.,:-]+$/.test(text) ? HEIGHT.low : HEIGHT.tall;
  const size = (bottom - top) / (ascent + descent);
  return { size, baseline: bottom - descent * size };
}

/** The size of most of the text, in pixels. */
export function bodySize(lines: ReadLine[]): number {
  const sizes = lines.map((line) => measure(line).size).sort((one, other) => one - other);
  return sizes[sizes.length >> 1] ?? BODY_POINTS;
}

/** For each size, the middle one of those that are like it. */
function commonSizes(sizes: number[]): Map<number, number> {
  const sorted = sizes.toSorted((one, other) => one - other);
  const groups = runsOf(sorted, (_, size, group) => size <= SAME_SIZE * (group[0] as number));
  return new Map(
    groups.flatMap((group) => group.map((size) => [size, group[group.length >> 1] as number])),
  );
}

/** Puts lines in reading order and finds their tables, as for the text of a PDF's page. */
export function layOutLines(
  lines: ReadLine[],
  rules: Area[],
  image: { width: number; height: number },
): Block[] {
  const scale = BODY_POINTS / bodySize(lines);
  const inPoints = ({ left, top, right, bottom }: Area): Area => ({
    left: left * scale,
    top: top * scale,
    right: right * scale,
    bottom: bottom * scale,
  });
  const sizes = commonSizes(lines.map((line) => measure(line).size));
  const spans = lines.flatMap((line): Span[] => {
    const measured = measure(line);
    const size = sizes.get(measured.size) ?? measured.size;
    const top = measured.baseline - ASCENT * size;
    const style = { size: size * scale, font: "", bold: false, colour: "" };
    const spanOf = (text: string, left: number, right: number): Span => ({
      ...inPoints({ left, right, top, bottom: top + size }),
      text,
      style,
      rotation: 0,
    });
    if (line.words.length === 0) return [spanOf(ILLEGIBLE, line.left, line.right)];
    const phrases = runsOf(
      line.words,
      (previous, word) =>
        word.left - previous.right < NARROWEST_GUTTER * size || !/\d/.test(word.text),
    );
    return phrases.map((words) =>
      spanOf(
        tidyText(lineText(words, 0)),
        Math.min(...words.map(({ left }) => left)),
        Math.max(...words.map(({ right }) => right)),
      ),
    );
  });
  const size = { width: image.width * scale, height: image.height * scale };
  const page = { ...emptyPage(1), ...size, spans, rules: rulesOfTables(rules.map(inPoints)) };
  return (finishPages([draftPage(page)])[0]?.blocks ?? []).map(asInPicture);
}

/** Large type in a picture heads no part of the file, and a chart's scattered labels are no table. */
function asInPicture(block: Block): Block {
  if (block.kind === "heading") return { kind: "paragraph", text: block.text };
  if (block.kind !== "table") return block;
  const rows = [...block.rows].map((row) =>
    [...row].map((cell) =>
      typeof cell === "string" || Array.isArray(cell) ? plainText(cell) : "",
    ),
  );
  const cells = rows.flat();
  if (count(cells, Boolean) >= LEAST_FILLED * cells.length) return block;
  return { kind: "paragraph", text: rows.map((row) => row.filter(Boolean).join(" ")).join("\n") };
}
