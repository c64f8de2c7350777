import { type Area, scaleArea } from "../formats/image/area.ts";
import { holdsCentre } from "../layout/box.ts";
import { draftPage } from "../layout/draft-page.ts";
import { emptyPage, type Span } from "../layout/page-content.ts";
import type { Block } from "../model/blocks.ts";
import { plainText } from "../model/plain-text.ts";
import { count } from "../sequences.ts";
import { finishDrafts, packDraft } from "./finish-scans.ts";
import { type Frame, moveArea } from "./frame.ts";
import type { ReadLine, ReadPage } from "./recognized.ts";
import type { ScanResult } from "./scan.ts";
import { BODY_POINTS, bodySize, toSpans } from "./to-spans.ts";

const LEAST_FILLED = 0.5;

export interface TypedText {
  frame: Frame;
  spans: Span[];
}

/** What is known of a scan before it is read. */
export interface ScanSetting {
  /** The page as it was first drawn, and as a person is shown it. */
  drawn: Frame;
  typed?: TypedText;
  isPicture: boolean;
}

export interface LaidOutScan extends Pick<ScanResult, "draft" | "hasUnclearRows"> {
  blocks: Block[];
}

function typedSpans({ typed }: ScanSetting, frame: Frame): Span[] {
  if (!typed) return [];
  const turn = 90 * Math.round((typed.frame.turn - frame.turn) / 90);
  return typed.spans.map((span) => ({
    ...moveArea(span, typed.frame, frame),
    style: { ...span.style, size: (span.style.size * frame.zoom) / typed.frame.zoom },
    rotation: (span.rotation + turn + 720) % 360,
    tag: undefined,
  }));
}

/** Without what OCR made of the text that is known for certain. */
function besides(lines: ReadLine[], typed: Span[]): ReadLine[] {
  const isFree = (area: Area): boolean => !typed.some((span) => holdsCentre(span, area));
  return lines.flatMap((line) => {
    const words = line.words.filter(isFree);
    const isKept = line.words.length === 0 ? isFree(line) : words.length > 0;
    return isKept ? [{ ...line, words }] : [];
  });
}

/** Puts what was read in order, and finds its headings and tables, as for the text of a PDF's page. */
export function layOutScan(read: ReadPage, setting: ScanSetting): LaidOutScan {
  const { frame } = read;
  const typed = typedSpans(setting, frame);
  const body = bodySize(read.lines);
  const scale = BODY_POINTS / body;
  const inPoints = <T extends Area>(area: T): T => ({ ...area, ...scaleArea(area, scale) });
  const sizeOf = ({ width, height }: Frame, by: number) => ({
    width: width * by,
    height: height * by,
  });
  const page = draftPage({
    ...emptyPage(1),
    ...sizeOf(frame, scale),
    turn: frame.turn,
    shown: sizeOf(setting.drawn, scale * frame.zoom),
    spans: [...toSpans(besides(read.lines, typed), body), ...typed].map((span) => ({
      ...inPoints(span),
      style: { ...span.style, size: span.style.size * scale },
    })),
    rules: read.rules.map(inPoints),
    drawings: read.drawings.map(inPoints),
    fields: read.checkBoxes.map(inPoints),
  });
  const { hasUnclearRows } = page;
  const draft = packDraft(page);
  const blocks = finishDrafts([page]).flat();
  return setting.isPicture
    ? { blocks: blocks.map(asInPicture), hasUnclearRows }
    : { blocks, hasUnclearRows, draft };
}

/** Large type in a picture heads no part of the file, and a chart's scattered labels are no table. */
function asInPicture(block: Block): Block {
  if (block.kind === "heading") return { kind: "paragraph", text: block.text, boxes: block.boxes };
  if (block.kind !== "table") return block;
  const rows = [...block.rows].map((row) =>
    [...row].map((cell) =>
      typeof cell === "string" || Array.isArray(cell) ? plainText(cell) : "",
    ),
  );
  const cells = rows.flat();
  if (count(cells, Boolean) >= LEAST_FILLED * cells.length) return block;
  const text = rows.map((row) => row.filter(Boolean).join(" ")).join("\n");
  return { kind: "paragraph", text, boxes: block.rowBoxes?.filter((box) => box !== null) };
}
