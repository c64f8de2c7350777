import { type Box, overlapX, overlapY } from "../../../layout/box.ts";
import {
  ASCENT,
  emptyPage,
  type Field,
  type PageContent,
  type Span,
} from "../../../layout/page-content.ts";
import { cleanText } from "./clean-text.ts";
import { boxThrough, matrixOf, rightAngle } from "./paint/matrix.ts";
import type { PdfjsAnnotation, PdfjsDocument, PdfjsText, PdfjsViewport } from "./pdfjs-types.ts";

function boxOn(viewport: PdfjsViewport, ...corners: [number, number][]): Box {
  const points = corners.flatMap((corner) => viewport.convertToViewportPoint(...corner));
  return boxThrough(matrixOf([]), points);
}

function toSpan(item: PdfjsText, viewport: PdfjsViewport, turn: number): Span {
  const [a, b, c, d, x, y] = item.transform;
  const size = Math.max(1, Math.round(Math.hypot(c, d) * 10) / 10);
  const isVertical = item.dir === "ttb";
  const angle = Math.atan2(b, a) - (isVertical ? Math.PI / 2 : 0);
  const corner = (along: number, up: number): [number, number] => [
    x + along * Math.cos(angle) - up * Math.sin(angle),
    y + along * Math.sin(angle) + up * Math.cos(angle),
  ];
  const length = isVertical ? item.height : item.width;
  return {
    ...boxOn(viewport, corner(0, ASCENT * size), corner(length, (ASCENT - 1) * size)),
    text: cleanText(item.str),
    style: { size, font: "", bold: false, colour: "" },
    rotation: rightAngle(turn - (angle * 180) / Math.PI),
  };
}

function toField(annotation: PdfjsAnnotation, box: Box): Field[] {
  const { checkBox, radioButton, fieldValue, exportValue, buttonValue } = annotation;
  const text = cleanText([fieldValue ?? []].flat().join(", "));
  const value = checkBox || radioButton ? text === (exportValue ?? buttonValue) : text;
  const label = cleanText(annotation.alternativeText || (annotation.fieldName ?? ""));
  return value === "" || annotation.password ? [] : [{ ...box, label, value }];
}

function addAnnotation(page: PageContent, annotation: PdfjsAnnotation, box: Box): void {
  const { subtype, unsafeUrl, contentsObj, titleObj } = annotation;
  const text = cleanText(contentsObj?.str ?? "");
  if (subtype === "Widget") page.fields.push(...toField(annotation, box));
  else if (unsafeUrl) page.links.push({ ...box, address: cleanText(unsafeUrl) });
  else if (text !== "" && subtype !== "Popup" && subtype !== "Link") {
    page.comments.push({ text, author: cleanText(titleObj?.str ?? ""), marks: [] });
  }
}

/** A page as pdf.js sees it, turned back by `correction` degrees. It has no styles and no rules. */
export async function readPdfjsPage(
  document: PdfjsDocument,
  number: number,
  correction: number,
): Promise<PageContent> {
  const source = await document.getPage(number);
  const turn = rightAngle(source.rotate - correction);
  const viewport = source.getViewport({ scale: 1, rotation: turn });
  const { width, height } = viewport;
  const paper = { left: 0, top: 0, right: width, bottom: height };
  const spans = (await source.getTextContent()).items
    .map((item) => toSpan(item, viewport, turn))
    .filter((span) => span.text !== "" && overlapX(span, paper) >= 0 && overlapY(span, paper) >= 0);
  const page = { ...emptyPage(number), width, height, spans };
  for (const annotation of await source.getAnnotations()) {
    const [left, bottom, right, top] = annotation.rect;
    addAnnotation(page, annotation, boxOn(viewport, [left, bottom], [right, top]));
  }
  return page;
}
