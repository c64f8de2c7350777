import { isTraversal, type Selector } from "css-what";
import { attribute, type HtmlElement } from "../parse-html.ts";

// A key is what an element must have to match: `#id`, `.class`, `[name=value`, `[name` or a tag.

const WEIGHT = { id: 1_000_000, class: 1000, tag: 1 } as const;

/** The keys under which the selectors that may match an element are found. */
export function keysOf(element: HtmlElement): string[] {
  const keys = ["*", element.tagName.toLowerCase()];
  for (const { name, value } of element.attrs) {
    keys.push(`[${name}`.toLowerCase(), `[${name}=${value}`.toLowerCase());
    if (name === "id") keys.push(`#${value.toLowerCase()}`);
  }
  for (const name of attribute(element, "class")?.toLowerCase().match(/\S+/g) ?? [])
    keys.push(`.${name}`);
  return keys;
}

/** All that a page must hold somewhere for a selector to match. */
export function neededKeys(tokens: Selector[]): string[] {
  return tokens.flatMap((token) => {
    if (token.type === "tag") return token.name.toLowerCase();
    if (token.type !== "attribute" || token.action === "not") return [];
    const value = token.action === "equals" ? `=${token.value}` : "";
    return (shorthandOf(token) ?? `[${token.name}${value}`).toLowerCase();
  });
}

/** A key that every match has itself. A tag comes first in a selector, and narrows it least. */
export function subjectKey(tokens: Selector[]): string {
  return neededKeys(tokens.slice(tokens.findLastIndex(isTraversal) + 1)).at(-1) ?? "*";
}

/** A key that an ancestor of every match has: a class or an id, where there is one. */
export function ancestorKey(tokens: Selector[]): string {
  const keys = tokens.flatMap(({ type }, at) =>
    type === "descendant" || type === "child" ? subjectKey(tokens.slice(0, at)) : [],
  );
  return keys.findLast((key) => /^[.#[]/.test(key)) ?? keys.at(-1) ?? "*";
}

/** The parser gives `#a` and `.a` as attributes whose case depends on the page's mode. */
function shorthandOf(token: Selector): string | undefined {
  if (token.type !== "attribute" || token.ignoreCase !== "quirks") return undefined;
  return (token.name === "id" ? "#" : ".") + token.value;
}

export function specificityOf(tokens: Selector[]): number {
  return tokens.reduce((sum, token) => sum + weightOf(token), 0);
}

function weightOf(token: Selector): number {
  if (token.type === "tag") return WEIGHT.tag;
  if (token.type === "attribute") return shorthandOf(token)?.[0] === "#" ? WEIGHT.id : WEIGHT.class;
  if (token.type !== "pseudo" || token.name === "where") return 0;
  return Array.isArray(token.data) ? Math.max(...token.data.map(specificityOf)) : WEIGHT.class;
}
