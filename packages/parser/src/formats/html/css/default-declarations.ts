import type { HtmlElement } from "../parse-html.ts";
import type { Declarations } from "./declarations.ts";

/** As far as it matters here, what a browser's own style sheet says. `text` is SVG's. */
const TAGS_BY_DECLARATION: [property: string, value: string, tags: string][] = [
  [
    "display",
    "block",
    `address article aside blockquote body caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre
    section summary table td text textarea th tr ul`,
  ],
  ["text-decoration", "line-through", "s del strike"],
  ["vertical-align", "super", "sup"],
  ["vertical-align", "sub", "sub"],
  ["font-size", "smaller", "small sub sup"],
  ["color", "initial", "button mark svg textarea"],
  ["background-color", "canvas", "button mark svg textarea"],
  ["padding-left", "6px", "button"],
  ["padding-right", "6px", "button"],
];

const BY_TAG = new Map<string, [string, string][]>();
for (const [property, value, tags] of TAGS_BY_DECLARATION) {
  for (const tag of tags.split(/\s+/))
    BY_TAG.set(tag, [...(BY_TAG.get(tag) ?? []), [property, value]]);
}

/** The attributes that older pages and emails style themselves with, as `tag attribute`. */
const BY_ATTRIBUTE = new Map([
  ["font color", "color"],
  ["font face", "font-family"],
  ["body text", "color"],
  ["img width", "width"],
  ["img height", "height"],
  ...["body", "table", "thead", "tbody", "tfoot", "tr", "td", "th"].flatMap(
    (tag): [string, string][] => [
      [`${tag} bgcolor`, "background-color"],
      [`${tag} background`, "background-image"],
    ],
  ),
]);

/** What holds for an element unless the page's styles say otherwise. */
export function defaultDeclarations({ tagName, attrs }: HtmlElement): Declarations {
  const declarations = new Map(BY_TAG.get(tagName));
  for (const { name, value } of attrs) {
    const property = BY_ATTRIBUTE.get(`${tagName} ${name}`);
    if (property) declarations.set(property, value.trim().toLowerCase());
    else if (name === "hidden" && value !== "until-found") declarations.set("display", "none");
    else if (name === "href") declarations.set("color", "initial");
    else if (name === "size" && tagName === "font") declarations.set("font-size", "medium");
  }
  return declarations;
}
