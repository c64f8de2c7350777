import type { DocumentAnnotation, FormField, ParsedPage } from "@llamaindex/liteparse";
import { boxOf } from "../../../layout/box.ts";
import type { Comment, Field, Link, PageContent } from "../../../layout/page-content.ts";
import { cleanText } from "./clean-text.ts";
import { toDrawings, toRules } from "./to-rules.ts";
import { toSpan } from "./to-span.ts";
import { toTags } from "./to-tags.ts";

/** A pop-up repeats its parent's text; the others' text describes a control. */
const NOT_COMMENTS = new Set(["link", "widget", "popup"]);
const PASSWORD_FLAG = 1 << 13;

function toLinks({ uri, rect }: DocumentAnnotation): Link[] {
  return uri && rect ? [{ ...boxOf(rect), address: cleanText(uri) }] : [];
}

function toComments({ subtype, contents, title, quadpointRects }: DocumentAnnotation): Comment[] {
  const text = cleanText(contents ?? "");
  if (text === "" || NOT_COMMENTS.has(subtype)) return [];
  return [{ text, author: cleanText(title ?? ""), marks: quadpointRects.map(boxOf) }];
}

function toFields(field: FormField): Field[] {
  const { type, rect, selectedOptions } = field;
  const isTick = type === "checkbox" || type === "radio";
  if (!rect || (type === "text" && field.fieldFlags & PASSWORD_FLAG)) return [];
  const value = isTick
    ? field.checked === true
    : cleanText(selectedOptions.join(", ") || (field.value ?? ""));
  const label = cleanText(field.alternateName ?? field.name ?? "");
  return value === "" ? [] : [{ ...boxOf(rect), label, value }];
}

export function toPageContent(page: ParsedPage): PageContent {
  const { annotations = [], formFields = [], vectorGraphics = { lines: [], shapes: [] } } = page;
  const tags = toTags(page.structureTree?.roots ?? []);
  return {
    number: page.pageNum,
    width: page.width,
    height: page.height,
    spans: page.textItems
      .map((item) => toSpan(item, tags.get(item.mcid ?? -1)))
      .filter((span) => span.text !== ""),
    rules: toRules(vectorGraphics),
    drawings: toDrawings(vectorGraphics),
    links: annotations.flatMap(toLinks),
    fields: formFields.flatMap(toFields),
    comments: annotations.flatMap(toComments),
  };
}
