import sharp from "sharp";
import { type Area, linesOf } from "../../packages/parser/src/layout/areas.ts";
import type { Box } from "../../packages/parser/src/layout/box.ts";
import type { PageContent } from "../../packages/parser/src/layout/page-content.ts";
import { boundsOnPage, packBox } from "../../packages/parser/src/layout/place-on-page.ts";
import { DECISIONS, type Decision } from "../../packages/parser/src/layout/trace.ts";
import { drawPage } from "../../packages/parser/src/pictures/draw-page.ts";
import { readToEnd } from "../../packages/parser/src/read-file.ts";
import { BOX_SCALE } from "../../packages/protocol/src/core.ts";
import { parseOptions } from "../parse-options.ts";

const PIXELS_PER_POINT = 2;
const COLOURS = { text: "#06c", table: "#080", refusal: "#d00" };
const LONGEST_EXCERPT = 60;

/** Something that the layout took or refused. */
interface Finding {
  kind: keyof typeof COLOURS;
  rule: string;
  box: Box;
  cells: Box[];
  excerpt: string;
}

async function decisionsIn(bytes: Buffer, pages: string): Promise<Decision[]> {
  const decisions: Decision[] = [];
  const note = (decision: unknown): void => void decisions.push(decision as Decision);
  DECISIONS.subscribe(note);
  await readToEnd(bytes, parseOptions({ pages })).finally(() => DECISIONS.unsubscribe(note));
  return decisions;
}

function findingOf(area: Area, page: PageContent, decisions: Decision[]): Finding {
  const lines = linesOf(area);
  const text = lines.map((line) => line.text).join(" ");
  const headings = decisions.filter((decision) => decision.kind === "heading");
  const heading = headings.find((one) => one.page === page.number && one.text === text);
  const cells = area.kind === "table" ? area.rows.flat().filter((cell) => cell.length > 0) : [];
  return {
    kind: area.kind,
    rule: heading?.rule ?? area.rule,
    box: boundsOnPage(lines, page),
    cells: cells.map((cell) => boundsOnPage(cell, page)),
    excerpt: text.slice(0, LONGEST_EXCERPT),
  };
}

/** A page's blocks in reading order, then the tables that were refused. A scan is laid out last by OCR. */
function findingsOn(number: number, decisions: Decision[]): [PageContent, Finding[]] {
  const end = decisions.findLastIndex((one) => one.kind === "page" && one.page.number === number);
  const laidOut = decisions[end];
  if (laidOut?.kind !== "page") throw new RangeError(`The file has no page ${number}.`);
  const start = decisions.findLastIndex((one, at) => one.kind === "page" && at < end) + 1;
  const refusals = decisions
    .slice(start, end)
    .filter((decision) => decision.kind === "refusal")
    .map(
      ({ box, rule }): Finding => ({
        kind: "refusal",
        rule: `no ${rule}`,
        box,
        cells: [],
        excerpt: "",
      }),
    );
  const { page, areas } = laidOut;
  return [page, [...areas.map((area) => findingOf(area, page, decisions)), ...refusals]];
}

/** A PNG of a PDF's page with a numbered frame around each finding, and a line of text for each. */
export async function drawLayout(
  bytes: Buffer,
  number: number,
): Promise<{ png: Buffer; lines: string[] }> {
  const [page, findings] = findingsOn(number, await decisionsIn(bytes, `${number}`));
  const paper = sharp(await drawPage({ bytes }, { number }, PIXELS_PER_POINT));
  const { width, height } = await paper.metadata();
  const inPixels = (box: Box): number[] =>
    packBox(box, page).map((share, side) => (share / BOX_SCALE) * (side % 2 ? height : width));
  const frame = (box: Box, paint: string): string => {
    const [x = 0, y = 0, right = 0, bottom = 0] = inPixels(box);
    return `<rect x="${x}" y="${y}" width="${right - x}" height="${bottom - y}" ${paint}/>`;
  };
  const shapes = findings.map(({ kind, rule, box, cells }, index) => {
    const [left = 0, top = 0, , bottom = 0] = inPixels(box);
    const isRefusal = kind === "refusal";
    return `<g fill="${COLOURS[kind]}">
      ${frame(box, `fill="none" stroke="${COLOURS[kind]}" stroke-dasharray="${isRefusal ? 6 : "none"}"`)}
      ${cells.map((cell) => frame(cell, 'opacity="0.2"')).join("")}
      <text x="${left}" y="${isRefusal ? bottom + 12 : top - 2}" font-family="sans-serif" font-size="12">${index + 1} ${rule}</text></g>`;
  });
  const overlay = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes.join("")}</svg>`;
  return {
    png: await paper
      .composite([{ input: Buffer.from(overlay) }])
      .png()
      .toBuffer(),
    lines: findings.map(({ rule, excerpt }, index) => `${index + 1}. [${rule}] ${excerpt}`.trim()),
  };
}
