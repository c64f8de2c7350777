import { type Box, heightOf, widthOf } from "../../../../layout/box.ts";
import { asDictionary, type Dictionary } from "../file/objects.ts";
import { initialState } from "./graphics-state.ts";
import { boxThrough, intersection, matrixOf, rightAngle, times } from "./matrix.ts";
import { Painter } from "./painter.ts";
import type { Painting, View } from "./painting.ts";

const LETTER = { left: 0, top: 0, right: 612, bottom: 792 };
/** From the PDF's axes, whose y runs up, to those of a page that is turned by so many degrees. */
const AXES: Record<number, number[]> = {
  0: [1, 0, 0, -1],
  90: [0, 1, 1, 0],
  180: [-1, 0, 0, 1],
  270: [0, -1, -1, 0],
};
const LINE_FEED = Buffer.from("\n");
const HIDDEN_FLAGS = 0b100010;

const hasArea = (box: Box): boolean => widthOf(box) > 0 && heightOf(box) > 0;

function viewOf(page: Dictionary, turn: number): View {
  const [media = LETTER, crop = media] = ["MediaBox", "CropBox"].map((key) => {
    const box = boxThrough(matrixOf([]), page.holderOf(key).numbers(key));
    return hasArea(box) ? box : undefined;
  });
  const shared = intersection(media, crop);
  const { left, top, right, bottom } = hasArea(shared) ? shared : media;
  const unit = page.number("UserUnit") || 1;
  const angle = rightAngle((page.holderOf("Rotate").number("Rotate") ?? 0) - turn);
  const axes = matrixOf((AXES[angle] ?? []).map((part) => part * unit));
  const paper = boxThrough(axes, [left, top, right, bottom]);
  const matrix = { ...axes, e: -paper.left, f: -paper.top };
  return { width: widthOf(paper), height: heightOf(paper), matrix };
}

export function isShown(annotation: Dictionary): boolean {
  return ((annotation.number("F") ?? 0) & HIDDEN_FLAGS) === 0;
}

/** Whether its words are only in the way it is drawn: a stamp, a signature, a button. */
function speaksByAppearance(annotation: Dictionary): boolean {
  const kind = annotation.name("Subtype");
  if (kind !== "Widget") {
    return (
      /^(?:Stamp|Watermark|FreeText)$/.test(kind ?? "") && !annotation.string("Contents")?.bytes
    );
  }
  return annotation.holderOf("FT").name("FT") === "Sig" || !annotation.holderOf("V").get("V");
}

function paintAppearance(painter: Painter, annotation: Dictionary, view: View): void {
  const form = annotation.dictionary("AP")?.dictionary("N");
  if (!form?.read) return;
  const from = boxThrough(matrixOf(form.numbers("Matrix")), form.numbers("BBox"));
  const to = boxThrough(matrixOf([]), annotation.numbers("Rect"));
  if (!hasArea(from) || !hasArea(to)) return;
  const [across, up] = [widthOf(to) / widthOf(from), heightOf(to) / heightOf(from)];
  const fit = matrixOf([across, 0, 0, up, to.left - across * from.left, to.top - up * from.top]);
  painter.state = { ...initialState(view), matrix: times(fit, view.matrix) };
  // Only its words count: a field's frame is no rule, and its background hides nothing.
  const { shapes } = painter.painting;
  const first = shapes.length;
  painter.paintObject(form);
  for (const shape of shapes.slice(first)) Object.assign(shape, { isSolid: false, lines: [] });
}

/** What a page shows once it is turned back by `turn` degrees. Throws if its content is damaged. */
export function paintPage(page: Dictionary, catalog: Dictionary, turn = 0): Painting {
  const view = viewOf(page, turn);
  const painter = new Painter(view, catalog, page.holderOf("Resources").dictionary("Resources"));
  const parts = page.items("Contents").map((part) => asDictionary(part)?.read?.());
  if (parts.includes(undefined) || (page.entries.get("Contents") && !page.get("Contents"))) {
    throw new Error("The page's content is missing.");
  }
  painter.run(Buffer.concat(parts.flatMap((part) => [part as Buffer, LINE_FEED])));
  painter.resources = catalog.dictionary("AcroForm")?.dictionary("DR") ?? painter.resources;
  for (const annotation of page.dictionaries("Annots")) {
    if (isShown(annotation) && speaksByAppearance(annotation))
      paintAppearance(painter, annotation, view);
  }
  return painter.painting;
}
