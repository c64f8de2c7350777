import { type Limits, tooLarge } from "@attache/protocol/core";
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from "parse5";

export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;
export type HtmlElement = DefaultTreeAdapterTypes.Element;

export interface HtmlPage {
  nodes: HtmlNode[];
  /** Its `<style>` elements, and its links to style sheets. */
  sheets: HtmlElement[];
  /** Without a modern doctype, classes match in any case. */
  isQuirky: boolean;
}

/** XHTML may close these in their start tag, where in HTML they would swallow the page. */
const SELF_CLOSED = /<(script|style|title|textarea|iframe)(\s[^<>]*)?\/>/gi;

/** The nodes that a browser would build. Deep nesting is refused as it is met. */
export function parseHtml(html: string, limits: Limits): HtmlPage {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(): void {
      if (++depth > limits.nestingDepth) {
        throw tooLarge("The nesting of the HTML", "nestingDepth", limits);
      }
    },
    onItemPop(): void {
      depth--;
    },
  };
  const source = html.replace(SELF_CLOSED, "<$1></$1>");
  const { childNodes: nodes, mode } = parse(source, { treeAdapter, scriptingEnabled: false });
  const sheets: HtmlElement[] = [];
  findElement(nodes, (element) => {
    if (isStyleSheet(element)) sheets.push(element);
    return false;
  });
  return { nodes, sheets, isQuirky: mode === "quirks" };
}

function isStyleSheet(element: HtmlElement): boolean {
  if (element.tagName !== "link") return element.tagName === "style";
  return /^(?!.*alternate).*stylesheet/is.test(attribute(element, "rel") ?? "");
}

export function attribute(element: HtmlElement, name: string): string | undefined {
  return element.attrs.find((candidate) => candidate.name === name)?.value;
}

export function integerAttribute(element: HtmlElement, name: string): number | undefined {
  const value = Number.parseInt(attribute(element, name) ?? "", 10);
  return Number.isNaN(value) ? undefined : value;
}

export function childElements(element: HtmlElement, ...names: string[]): HtmlElement[] {
  return element.childNodes.filter((node): node is HtmlElement => names.includes(node.nodeName));
}

/** The first element among the nodes or below them that passes the test. */
export function findElement(
  nodes: readonly HtmlNode[],
  test: (element: HtmlElement) => boolean,
): HtmlElement | undefined {
  for (const node of nodes) {
    if (!("tagName" in node)) continue;
    const match = test(node) ? node : findElement(node.childNodes, test);
    if (match) return match;
  }
  return undefined;
}

/** The text below a node, with its white space as it is written. */
export function textOf(node: HtmlNode): string {
  if ("value" in node) return node.value;
  if (!("tagName" in node) || node.tagName === "script" || node.tagName === "style") return "";
  if (node.tagName === "br") return "\n";
  const text = node.childNodes.map(textOf).join("");
  return node.tagName === "div" && !text.endsWith("\n") ? `${text}\n` : text;
}
