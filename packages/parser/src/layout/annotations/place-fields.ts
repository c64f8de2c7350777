import { best } from "../../sequences.ts";
import { centreY, holdsCentre, overlapX, overlapY } from "../box.ts";
import type { Field, PageContent, Span } from "../page-content.ts";

const PLAIN_STYLE = { size: 10, font: "", bold: false, colour: "" };
/** How far from its field a label may stand, in points. */
const REACH = { beside: 200, above: 20 };

const isLevel = (span: Span, field: Field): boolean => overlapY(span, field) > 2;

/** The printed text that names a field: on its line, or else right above it. */
function labelOf(field: Field, spans: Span[]): Span | undefined {
  const mayFollow = typeof field.value === "boolean";
  const beside = spans.filter(
    (span) =>
      isLevel(span, field) &&
      overlapX(span, field) > -REACH.beside &&
      (mayFollow || span.left < field.left),
  );
  const above = spans.filter(
    (span) =>
      overlapX(span, field) > 0 && span.top < field.top && overlapY(span, field) > -REACH.above,
  );
  return (
    best(beside, (span) => overlapX(span, field)) ??
    best(above, (span) => Math.round(span.bottom) + span.right / 1e4)
  );
}

/** Whether the span is the field's own drawing of its value, which may be cut short. */
function isAppearance(span: Span, field: Field): boolean {
  if (!holdsCentre(field, span)) return false;
  return typeof field.value === "boolean"
    ? span.text.length === 1
    : field.value.includes(span.text);
}

/** The decoder may have joined the drawn value to the label before it. */
function isPrinted(field: Field, spans: Span[]): boolean {
  const { value } = field;
  const endsInside = (span: Span): boolean =>
    span.right > field.left + 4 && span.right <= field.right;
  return (
    typeof value === "string" &&
    spans.some((span) => isLevel(span, field) && endsInside(span) && span.text.endsWith(value))
  );
}

function toSpan(field: Field, label: Span | undefined): Span {
  const { left, right, value } = field;
  const style = { ...PLAIN_STYLE, size: Math.min(label?.style.size ?? 10, 12) };
  const middle = Math.min(centreY(field), field.top + style.size);
  const bottom = label && isLevel(label, field) ? label.bottom : middle + style.size / 2;
  const shown = typeof value === "boolean" ? (value ? "[x]" : "[ ]") : value;
  const text = label || field.label === "" ? shown : `${field.label}: ${shown}`;
  const end = Math.max(left + 3, Math.min(right - 2, left + 2 + (text.length * style.size) / 2));
  const box = { left: left + 2, top: bottom - style.size, right: end, bottom };
  return { ...box, text, style, rotation: 0, isFieldValue: true };
}

/** Whether the text above a field is the header of a column of fields. */
function headsColumn(field: Field, fields: Field[]): boolean {
  return fields.some(
    (other) => other.top > field.top && overlapX(other, field) > 0 && overlapY(other, field) > -6,
  );
}

/** Sets each field's value into the page as text, once, on the line of its label. */
export function placeFields(page: PageContent): PageContent {
  const { fields } = page;
  if (fields.length === 0) return page;
  const printed = page.spans.filter((span) => !fields.some((field) => isAppearance(span, field)));
  const spans = [...printed];
  for (const field of fields.filter((field) => !isPrinted(field, printed))) {
    const label = labelOf(field, printed);
    const value = toSpan(field, label);
    const at =
      label && !isLevel(label, field) && !headsColumn(field, fields) ? spans.indexOf(label) : -1;
    if (label && at >= 0)
      spans[at] = { ...label, text: `${label.text} ${value.text}`, isFieldValue: true };
    else spans.push(value);
  }
  return { ...page, spans };
}
