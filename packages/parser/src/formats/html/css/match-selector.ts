import { compile, type Options } from "css-select";
import { isTraversal, type Selector } from "css-what";
import nthCheck from "nth-check";
import { attribute, type HtmlElement, type HtmlNode, textOf } from "../parse-html.ts";

export type Test = (element: HtmlElement) => boolean;

/** Thrown once matching has taken all the steps that a page is allowed. */
export class TooManySteps extends Error {}

/** An element among its siblings. */
interface Position {
  previous: HtmlElement | undefined;
  index: number;
  indexOfType: number;
  /** How many siblings have each tag, and under `*` how many there are. */
  counts: Map<string, number>;
}

const isElement = (node: HtmlNode | null): node is HtmlElement => !!node && "tagName" in node;
const never = (): boolean => false;

/**
 * css-select tests one element. Ancestors and siblings are walked here, with a memory of what was
 * found, since without one the time multiplies with each step of `div div div p`.
 */
export class SelectorMatcher {
  readonly #options: Options<HtmlNode, HtmlElement>;
  readonly #positions = new Map<HtmlElement, Position>();
  readonly #formulas = new Map<string, (index: number) => boolean>();
  #stepsLeft: number;

  constructor(isQuirky: boolean, mostSteps: number) {
    this.#stepsLeft = mostSteps;
    const counted = <Value>(value: Value, steps = 1): Value => {
      this.spend(steps);
      return value;
    };
    const nth =
      (indexOf: (position: Position, tag: string) => number) =>
      (element: HtmlElement, formula?: string | null) =>
        this.#formula(formula ?? "")(indexOf(this.#positionOf(element), element.tagName));
    const childrenOf = (node: HtmlNode | null): HtmlNode[] => {
      const children = node && "childNodes" in node ? node.childNodes : [];
      return counted(children, children.length);
    };
    this.#options = {
      quirksMode: isQuirky,
      pseudos: {
        ...{ focus: never, "focus-within": never, "focus-visible": never, target: never },
        // The library's own count the siblings anew for each element.
        "nth-child": nth(({ index }) => index),
        "nth-of-type": nth(({ indexOfType }) => indexOfType),
        "nth-last-child": nth(({ index, counts }) => (counts.get("*") ?? 0) - 1 - index),
        "nth-last-of-type": nth(
          ({ indexOfType, counts }, tag) => (counts.get(tag) ?? 0) - 1 - indexOfType,
        ),
        ...Object.fromEntries(
          ["child", "of-type"].flatMap((kind) => [
            [`first-${kind}`, `:nth-${kind}(1)`],
            [`last-${kind}`, `:nth-last-${kind}(1)`],
            [`only-${kind}`, `:first-${kind}:last-${kind}`],
          ]),
        ),
      },
      adapter: {
        isTag: isElement,
        getAttributeValue: attribute,
        hasAttrib: (element, name) => attribute(element, name) !== undefined,
        getName: (element) => element.tagName,
        getParent: (element) => counted(element.parentNode as HtmlNode | null),
        getChildren: childrenOf,
        getSiblings: (node) => childrenOf(node.parentNode as HtmlNode | null),
        getText: (node) => {
          const text = textOf(node);
          return counted(text, text.length);
        },
        removeSubsets: (nodes) => nodes,
      },
    };
  }

  spend(steps: number): void {
    this.#stepsLeft -= steps;
    if (this.#stepsLeft < 0) throw new TooManySteps();
  }

  /** Throws for a selector that is broken, or that selects no element but a part of one. */
  compile(tokens: Selector[]): Test {
    const at = tokens.findLastIndex(isTraversal);
    const own = compile([tokens.slice(at + 1)], this.#options);
    const isRelated =
      at < 0 ? undefined : this.#related(tokens[at]?.type, this.compile(tokens.slice(0, at)));
    return (element) => {
      this.spend(1);
      return own(element) && (isRelated?.(element) ?? true);
    };
  }

  #related(combinator: string | undefined, test: Test): Test {
    const isSideways = combinator === "sibling" || combinator === "adjacent";
    const next = (element: HtmlElement): HtmlElement | undefined => {
      const parent = element.parentNode as HtmlNode | null;
      return isSideways
        ? this.#positionOf(element).previous
        : isElement(parent)
          ? parent
          : undefined;
    };
    const isDirect = combinator === "child" || combinator === "adjacent";
    /** Whether an element passes, or one beyond it. */
    const known = new Map<HtmlElement, boolean>();
    return (element) => {
      const first = next(element);
      if (!first || isDirect) return !!first && test(first);
      let result: boolean | undefined;
      for (
        let other: HtmlElement | undefined = first;
        other && result === undefined;
        other = next(other)
      ) {
        result = known.get(other) ?? (test(other) || undefined);
      }
      known.set(first, result ?? false);
      return result ?? false;
    };
  }

  #formula(text: string): (index: number) => boolean {
    if (!this.#formulas.has(text)) {
      // `2n of .a` and whatever else the library cannot read select nothing.
      this.#formulas.set(
        text,
        /^\s*(?:even|odd|[-+]?\d+|[-+]?\d*n(?:\s*[-+]\s*\d+)?)\s*$/i.test(text)
          ? nthCheck(text)
          : never,
      );
    }
    return this.#formulas.get(text) ?? never;
  }

  #positionOf(element: HtmlElement): Position {
    if (!this.#positions.has(element)) {
      const counts = new Map<string, number>();
      let previous: HtmlElement | undefined;
      for (const sibling of (element.parentNode?.childNodes ?? [element]).filter(isElement)) {
        const [index, indexOfType] = [counts.get("*") ?? 0, counts.get(sibling.tagName) ?? 0];
        counts.set("*", index + 1).set(sibling.tagName, indexOfType + 1);
        this.#positions.set(sibling, { previous, index, indexOfType, counts });
        previous = sibling;
      }
    }
    return this.#positions.get(element) as Position;
  }
}
