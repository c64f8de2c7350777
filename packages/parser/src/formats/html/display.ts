import { attribute, type HtmlElement } from "./parse-html.ts";

/** The elements that begin and end a line. `text` is SVG's. */
export const BLOCKS: ReadonlySet<string> = new Set(
  `address article aside blockquote body caption center dd details dialog div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre
  section summary table td text textarea th tr ul`.split(/\s+/),
);

/** `xml` holds the settings in Office's exports. */
export const NEVER_SHOWN: ReadonlySet<string> = new Set(
  `annotation annotation-xml datalist head iframe metadata noembed noframes script style title
  xml`.split(/\s+/),
);

/** Whether the element itself says so. Style sheets are not applied. */
export function isHidden(element: HtmlElement): boolean {
  // A page that a script reveals once it has loaded would have no text.
  if (element.tagName === "html" || element.tagName === "body") return false;
  const hidden = attribute(element, "hidden");
  if (hidden !== undefined && hidden !== "until-found") return true;
  return /(?:^|;)\s*display\s*:\s*none/i.test(attribute(element, "style") ?? "");
}
