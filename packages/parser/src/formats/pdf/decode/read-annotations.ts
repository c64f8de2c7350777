import type { Box } from "../../../layout/box.ts";
import type { Comment, Field, Link, PageContent } from "../../../layout/page-content.ts";
import { cleanText } from "./clean-text.ts";
import { Dictionary, PdfString, resolved, type Value } from "./file/objects.ts";
import { boxThrough, type Matrix } from "./paint/matrix.ts";
import { isShown } from "./paint/paint-page.ts";

/** A pop-up repeats its parent's text; the others' text describes a control. */
const NOT_COMMENTS = new Set(["Link", "Widget", "Popup"]);
const FLAGS = { password: 1 << 13, pushButton: 1 << 16 };

function textOf(value: Value): string {
  if (value instanceof Dictionary)
    return textOf(new PdfString(value.read?.().toString("latin1") ?? ""));
  return cleanText(
    value instanceof PdfString ? value.text : typeof value === "string" ? value : "",
  );
}

function marksOf(annotation: Dictionary, matrix: Matrix): Box[] {
  const points = annotation.numbers("QuadPoints");
  return Array.from({ length: points.length >> 3 }, (_, index) => {
    const [xs = [], ys = []] = [0, 1].map((axis) =>
      points.slice(8 * index, 8 * index + 8).filter((_, at) => at % 2 === axis),
    );
    return boxThrough(matrix, [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
  });
}

/** A list stores the code of what was chosen, and shows the words that go with that code. */
function chosenIn(widget: Dictionary): string {
  const options = widget.holderOf("Opt").list("Opt").filter(Array.isArray);
  const shown = new Map(
    options.map(([code, words]) => [textOf(resolved(code)), textOf(resolved(words))]),
  );
  const codes = widget.holderOf("V").list("V").map(textOf);
  return codes.map((code) => shown.get(code) ?? code).join(", ");
}

function isTicked(widget: Dictionary): boolean {
  const value = textOf(widget.holderOf("V").get("V"));
  const states = widget.dictionary("AP")?.dictionary("N");
  const isOwn = !states || states.read || states.entries.has(value);
  const state = widget.name("AS") ?? (isOwn ? value : "");
  return state !== "" && state !== "Off";
}

function toFields(widget: Dictionary, box: Box): Field[] {
  const type = widget.holderOf("FT").name("FT");
  const flags = widget.holderOf("Ff").number("Ff") ?? 0;
  if (type === "Sig" || flags & (type === "Btn" ? FLAGS.pushButton : FLAGS.password)) return [];
  const value = type === "Btn" ? isTicked(widget) : chosenIn(widget);
  const names = widget.lineage().map((field) => textOf(field.get("T")));
  const label =
    textOf(widget.holderOf("TU").get("TU")) || names.filter(Boolean).reverse().join(".");
  return value === "" ? [] : [{ ...box, label, value }];
}

export function readAnnotations(
  page: Dictionary,
  matrix: Matrix,
): Pick<PageContent, "links" | "fields" | "comments"> & { strikeOuts: Box[] } {
  const [links, fields, comments, strikeOuts]: [Link[], Field[], Comment[], Box[]] = [
    [],
    [],
    [],
    [],
  ];
  for (const annotation of page.dictionaries("Annots")) {
    const kind = annotation.name("Subtype") ?? "";
    const box = boxThrough(matrix, annotation.numbers("Rect"));
    const address = textOf(annotation.dictionary("A")?.get("URI"));
    const text = NOT_COMMENTS.has(kind) ? "" : textOf(annotation.get("Contents"));
    const marks = marksOf(annotation, matrix);
    if (address) links.push({ ...box, address });
    if (text) comments.push({ text, author: textOf(annotation.get("T")), marks });
    if (kind === "Widget" && isShown(annotation)) fields.push(...toFields(annotation, box));
    if (kind === "StrikeOut" && isShown(annotation))
      strikeOuts.push(...(marks.length > 0 ? marks : [box]));
  }
  return { links, fields, comments, strikeOuts };
}
