import type { XmlElement } from "../../containers/xml/xml-element.ts";
import type { Block, Run, Style } from "../../model/blocks.ts";
import { joinInlines } from "../../model/inlines.ts";
import { isSymbolFont } from "../../model/symbol-fonts.ts";
import { isTooSmallToSee } from "../../model/visibility.ts";
import { toLatex } from "../equations/to-latex.ts";
import { linkTarget, type Relationships } from "../office-package.ts";
import { Bullets } from "./bullets.ts";

const LINE_BREAK = /\v|_x000[ABD]_/g;
const SYMBOL_CODES = /([\uf020-\uf0ff]+)/;

export interface DrawingContext {
  /** For links. */
  relationships?: Relationships;
  /** The list styles that the text inherits, the nearest first. */
  listStyles?: readonly (XmlElement | undefined)[];
  /** Whether text of this `a:rPr` has the colour of what lies behind it. */
  blendsIn?(properties: XmlElement): boolean;
}

/** The DrawingML paragraphs (`a:p`) under an element, with their bullets and numbers. */
export function drawingBlocks(body: XmlElement | undefined, context: DrawingContext = {}): Block[] {
  const bullets = new Bullets([body?.child("a:lstStyle"), ...(context.listStyles ?? [])]);
  const blocks: Block[] = [];
  for (const paragraph of body?.findAll("a:p") ?? []) {
    const text = paragraphRuns(paragraph, context);
    if (!hasText(text)) continue;
    const bullet = bullets.next(paragraph);
    blocks.push(
      bullet
        ? { kind: "item", depth: bullet.depth, marker: bullet.marker, text }
        : { kind: "paragraph", text },
    );
  }
  return blocks;
}

/** The same paragraphs without their bullets, one a line. */
export function drawingRuns(body: XmlElement | undefined, context: DrawingContext = {}): Run[] {
  const lines = (body?.findAll("a:p") ?? []).map((paragraph) => paragraphRuns(paragraph, context));
  return joinInlines(lines.filter(hasText), "\n");
}

function hasText(runs: Run[]): boolean {
  return runs.some((run) => run.kind || /\S/.test(run.text));
}

function paragraphRuns(paragraph: XmlElement, context: DrawingContext): Run[] {
  const runs: Run[] = [];
  for (const child of paragraph.children) {
    if (child.name === "a:br") runs.push({ text: "\n" });
    else if (child.name === "a14:m") runs.push({ kind: "equation", latex: toLatex(child) });
    else addText(child, context, runs);
  }
  return runs;
}

function addText(run: XmlElement, context: DrawingContext, runs: Run[]): void {
  const text = (run.name === "a:t" ? run : run.child("a:t"))?.text.replace(LINE_BREAK, "\n");
  if (!text) return;
  const properties = run.child("a:rPr");
  if (!properties) {
    runs.push({ text });
    return;
  }
  const style = styleOf(properties, context);
  const font = properties.child("a:latin")?.attribute("typeface");
  const symbolFont = properties.child("a:sym")?.attribute("typeface");
  // The second font serves only the private codes, which the split leaves at odd places.
  (isSymbolFont(symbolFont) ? text.split(SYMBOL_CODES) : [text]).forEach((piece, index) => {
    runs.push({ text: piece, font: index % 2 ? symbolFont : font, ...style });
  });
}

function styleOf(properties: XmlElement, context: DrawingContext): Style {
  const baseline = Number.parseFloat(properties.attribute("baseline") ?? "0");
  const strike = properties.attribute("strike");
  return {
    raised: baseline > 0,
    lowered: baseline < 0,
    struck: strike === "sngStrike" || strike === "dblStrike",
    hidden:
      isTooSmallToSee(Number(properties.attribute("sz")) / 100) || context.blendsIn?.(properties),
    link: linkTarget(properties.child("a:hlinkClick"), context.relationships),
  };
}
