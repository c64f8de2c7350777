import { posix } from "node:path";
import type { Root } from "postcss";
import type { Enclosure } from "../../../reading.ts";
import { attribute, type HtmlElement } from "../parse-html.ts";
import { parseCss } from "./declarations.ts";
import { lengthOf, ROOT_FONT_SIZE } from "./values.ts";

export interface StyleSheets {
  /** In the order in which they apply. */
  roots: Root[];
  /** Whether the page names one that did not come with it. */
  isIncomplete: boolean;
}

/** In points: the page is read as a window of 1,280 pixels shows it. */
const WINDOW_WIDTH = 960;
/** Of all the sheets that one page links. The largest frameworks have a tenth of it. */
const MOST_LINKED_BYTES = 5_000_000;
const IMPORT = /^(?:url\(\s*)?["']?([^"')]*)["']?\s*\)?\s*(?:layer(?:\([^)]*\))?)?(.*)$/is;
/** Their sheets only say where a font is. */
const FONT_SERVICE = /^(?:https?:)?\/\/(?:fonts\.|use\.typekit\.)/;

/** The sheets of `<style>` and `<link>` elements, and those that they import. Nothing is fetched. */
export async function loadStyleSheets(
  elements: HtmlElement[],
  load: Enclosure["loadLinked"],
): Promise<StyleSheets> {
  const sheets: StyleSheets = { roots: [], isIncomplete: false };
  const seen = new Set<string>();
  let bytesLeft = MOST_LINKED_BYTES;

  async function add(css: string, from: string): Promise<void> {
    const root = parseCss(css);
    for (const node of root.nodes) {
      if (node.type !== "atrule" || node.name.toLowerCase() !== "import") continue;
      const [, address = "", media = ""] = IMPORT.exec(node.params) ?? [];
      const relative = /^(?:\w+:|\/)/.test(address)
        ? address
        : posix.join(posix.dirname(from), address);
      if (appliesOnScreen(media)) await addLinked(URL.parse(address, from)?.href ?? relative);
    }
    sheets.roots.push(root);
  }

  async function addLinked(address: string): Promise<void> {
    if (!address || seen.has(address) || FONT_SERVICE.test(address)) return;
    seen.add(address);
    const bytes = bytesLeft > 0 ? await load?.(address).catch(() => undefined) : undefined;
    bytesLeft -= bytes?.length ?? 0;
    if (bytes && bytesLeft >= 0) await add(bytes.toString(), address);
    else sheets.isIncomplete = true;
  }

  for (const element of elements) {
    if (!appliesOnScreen(attribute(element, "media") ?? "")) continue;
    if (element.tagName === "link") await addLinked(attribute(element, "href")?.trim() ?? "");
    else
      await add(element.childNodes.map((node) => ("value" in node ? node.value : "")).join(""), "");
  }
  return sheets;
}

export function appliesOnScreen(queries: string): boolean {
  return queries
    .toLowerCase()
    .split(",")
    .some((query) => {
      const [, modifier, conditions = ""] = /^(?:(not|only)\s)?(.*)$/s.exec(query.trim()) ?? [];
      return conditions.split(/\band\b/).every(holdsOnScreen) !== (modifier === "not");
    });
}

function holdsOnScreen(written: string): boolean {
  const condition = written.replace(/\s+/g, "");
  if (/^(?:|all|screen|\(prefers-color-scheme:light\))$/.test(condition)) return true;
  const [, bound, sign, width] =
    /^\((?:(min|max)-)?(?:device-)?width(:|[<>]=?)(.*)\)$/.exec(condition) ?? [];
  const points = lengthOf(width, ROOT_FONT_SIZE);
  if (points === undefined) return false;
  return bound === "min" || sign?.startsWith(">") ? WINDOW_WIDTH >= points : WINDOW_WIDTH <= points;
}
