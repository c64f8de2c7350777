import { type Box, boxOf, isGone } from "./css/box.ts";
import type { Declarations } from "./css/declarations.ts";
import type { PageStyles } from "./css/page-styles.ts";
import { type TextStyle, textStyle, withUnknownLook } from "./css/text-style.ts";
import { ROOT_FONT_SIZE } from "./css/values.ts";
import { attribute, type HtmlElement } from "./parse-html.ts";

/** `xml` holds the settings in Office's exports, and `rp` brackets for browsers without ruby. */
export const NEVER_SHOWN: ReadonlySet<string> = new Set(
  `annotation annotation-xml datalist head iframe metadata noembed noframes rp script style title
  xml`.split(/\s+/),
);

/** What a tag says, a style sheet that resets it does not take back. */
const MARKS_BY_TAG = new Map([
  ["sup", { raised: true }],
  ["sub", { lowered: true }],
  ["del", { struck: true }],
]);

/** How a browser shows one element. */
export interface Display {
  declarations: Declarations;
  box: Box;
  text: TextStyle;
  isGone: boolean;
}

export function displayOf(
  element: HtmlElement,
  parent: Pick<Display, "box" | "text">,
  styles: PageStyles,
): Display {
  const { tagName } = element;
  const declarations = styles.declarationsOf(element);
  // A page that a script reveals once it has loaded would have no text.
  const isRoot = tagName === "html" || tagName === "body";
  if (isRoot) declarations.delete("visibility");
  const isStyledElsewhere =
    styles.isIncomplete &&
    (isRoot || (attribute(element, "class") ?? attribute(element, "id")) !== undefined);
  const inherited = isStyledElsewhere ? withUnknownLook(parent.text) : parent.text;
  const isLaidOutChild = parent.box.childrenPerLine !== undefined;
  const box = boxOf(declarations, inherited.fontSize || ROOT_FONT_SIZE, isLaidOutChild);
  const isInline = !box.isBlock && !isLaidOutChild && declarations.get("display") !== "table-cell";
  const text = textStyle(declarations, inherited, isInline);
  Object.assign(text.marks, MARKS_BY_TAG.get(tagName));
  return { declarations, box, text, isGone: !isRoot && isGone(declarations) };
}
