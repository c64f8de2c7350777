import { compile, type Options } from "css-select";
import { parse, type Selector } from "css-what";
import { attribute, type HtmlElement, type HtmlNode, textOf } from "../parse-html.ts";

export interface CompiledSelector {
  matches(element: HtmlElement): boolean;
  specificity: number;
  /** An id as `#a`, a class as `.a` or a tag that every match has, in lower case; else `*`. */
  key: string;
}

const WEIGHT = { id: 1_000_000, class: 1000, tag: 1 } as const;
const COMBINATORS = new Set(["descendant", "child", "sibling", "adjacent"]);

const isElement = (node: HtmlNode): node is HtmlElement => "tagName" in node;
const never = (): boolean => false;

const OPTIONS: Options<HtmlNode, HtmlElement> = {
  pseudos: { focus: never, "focus-within": never, "focus-visible": never, target: never },
  adapter: {
    isTag: isElement,
    getAttributeValue: attribute,
    hasAttrib: (element, name) => attribute(element, name) !== undefined,
    getName: (element) => element.tagName,
    getParent: (element) => element.parentNode as HtmlNode | null,
    getChildren: (node) => ("childNodes" in node ? node.childNodes : []),
    getSiblings: (node) => node.parentNode?.childNodes ?? [node],
    getText: textOf,
    removeSubsets: (nodes) => nodes,
  },
};

/** Undefined for a selector that is broken, or that selects no element but a part of one. */
export function compileSelector(selector: string, isQuirky: boolean): CompiledSelector | undefined {
  try {
    const [tokens = []] = parse(selector);
    const matches = compile(selector, { ...OPTIONS, quirksMode: isQuirky });
    return { matches, specificity: specificityOf(tokens), key: keyOf(tokens) };
  } catch {
    return undefined;
  }
}

/** The keys under which the selectors that may match an element are found. */
export function keysOf(element: HtmlElement): string[] {
  const classes = attribute(element, "class")?.toLowerCase().match(/\S+/g) ?? [];
  const id = attribute(element, "id")?.toLowerCase();
  return ["*", element.tagName, ...(id ? [`#${id}`] : []), ...classes.map((name) => `.${name}`)];
}

function keyOf(tokens: Selector[]): string {
  const subject = tokens.slice(tokens.findLastIndex(({ type }) => COMBINATORS.has(type)) + 1);
  const keys = subject.flatMap((token) => shorthandOf(token) ?? []);
  return (keys[0] ?? subject.find((token) => token.type === "tag")?.name ?? "*").toLowerCase();
}

/** The parser gives `#a` and `.a` as attributes whose case depends on the page's mode. */
function shorthandOf(token: Selector): string | undefined {
  if (token.type !== "attribute" || token.ignoreCase !== "quirks") return undefined;
  return (token.name === "id" ? "#" : ".") + token.value;
}

function specificityOf(tokens: Selector[]): number {
  return tokens.reduce((sum, token) => sum + weightOf(token), 0);
}

function weightOf(token: Selector): number {
  if (token.type === "tag") return WEIGHT.tag;
  if (token.type === "attribute") return shorthandOf(token)?.[0] === "#" ? WEIGHT.id : WEIGHT.class;
  if (token.type !== "pseudo" || token.name === "where") return 0;
  return Array.isArray(token.data) ? Math.max(...token.data.map(specificityOf)) : WEIGHT.class;
}
