import { parse } from "css-what";
import type { Container } from "postcss";
import { attribute, findElement, type HtmlElement, type HtmlPage } from "../parse-html.ts";
import { type Declarations, parseCss, type RuleBody, ruleBody } from "./declarations.ts";
import { defaultDeclarations } from "./default-declarations.ts";
import { SelectorMatcher, type Test } from "./match-selector.ts";
import { ancestorKey, keysOf, neededKeys, specificityOf, subjectKey } from "./selector-keys.ts";
import { appliesOnScreen, type StyleSheets } from "./style-sheets.ts";

interface Rule extends RuleBody {
  matches: Test;
  specificity: number;
  /** Among rules as specific as each other, the later one wins. */
  order: number;
  /** A rule in a layer gives way to every rule outside one. */
  isLayered: boolean;
}

/** A step tests one element against one part of a selector. These take about as long as the page itself. */
const MOST_STEPS = { perPage: 1_000_000, perElement: 50 };
/** Applying a rule that matches takes as long as this many steps. */
const STEPS_PER_MATCH = 4;

/** A page's style sheets and `style` attributes. */
export class PageStyles {
  /** Whether the page names style sheets that it does not hold. */
  readonly isIncomplete: boolean;
  readonly #matcher: SelectorMatcher;
  /** Most rules of a site's sheet name something that this page lacks. */
  readonly #keysOnPage = new Set<string>();
  /** By a key of the element, and then by one of an ancestor. */
  readonly #rulesByKey = new Map<string, Map<string, Rule[]>>();
  readonly #ancestorKeys = new Set<string>();
  readonly #keysAtOrAbove = new Map<HtmlElement, string[]>();
  readonly #variables = new Map<string, string | undefined>();
  readonly #inline = new Map<string, RuleBody>();
  #count = 0;

  constructor({ nodes, isQuirky }: HtmlPage, { roots, isIncomplete }: StyleSheets) {
    this.isIncomplete = isIncomplete;
    let steps = MOST_STEPS.perPage;
    findElement(roots.length > 0 ? nodes : [], (element) => {
      for (const key of keysOf(element)) this.#keysOnPage.add(key);
      steps += MOST_STEPS.perElement;
      return false;
    });
    this.#matcher = new SelectorMatcher(isQuirky, steps);

    for (const root of roots) {
      root.walkDecls(/^--/, ({ prop, value }) => {
        const isDisputed = this.#variables.has(prop) && this.#variables.get(prop) !== value;
        this.#variables.set(prop, isDisputed ? undefined : value);
      });
    }
    for (const root of roots) this.#addRules(root, false);
  }

  /** What wins the cascade for one element. Nothing is inherited yet. */
  declarationsOf(element: HtmlElement): Declarations {
    const bodies: RuleBody[] = this.#rulesByKey.size === 0 ? [] : this.#rulesFor(element);
    this.#matcher.spend(STEPS_PER_MATCH * bodies.length);
    const inline = attribute(element, "style");
    if (inline) bodies.push(this.#parseInline(inline));
    const declarations = defaultDeclarations(element);
    for (const importance of ["normal", "important"] as const) {
      for (const body of bodies) {
        for (const [property, value] of body[importance]) declarations.set(property, value);
      }
    }
    return declarations;
  }

  #rulesFor(element: HtmlElement): Rule[] {
    return keysOf(element)
      .flatMap((key) => {
        const rules = this.#rulesByKey.get(key);
        const above = rules ? this.#keysAbove(element) : [];
        this.#matcher.spend(above.length);
        return above.flatMap(
          (each) => rules?.get(each)?.filter((rule) => rule.matches(element)) ?? [],
        );
      })
      .sort(
        (one, other) =>
          Number(other.isLayered) - Number(one.isLayered) ||
          one.specificity - other.specificity ||
          one.order - other.order,
      );
  }

  /** The keys of an element's ancestors, as far as rules ask for them. */
  #keysAbove({ parentNode: parent }: HtmlElement): string[] {
    if (!parent || !("tagName" in parent)) return ["*"];
    const known = this.#keysAtOrAbove.get(parent);
    if (known) return known;
    const own = keysOf(parent).filter((key) => this.#ancestorKeys.has(key));
    const keys =
      own.length > 0 ? [...new Set([...this.#keysAbove(parent), ...own])] : this.#keysAbove(parent);
    this.#matcher.spend(keys.length);
    this.#keysAtOrAbove.set(parent, keys);
    return keys;
  }

  #parseInline(css: string): RuleBody {
    const body = this.#inline.get(css) ?? ruleBody(parseCss(css), this.#variables);
    this.#inline.set(css, body);
    return body;
  }

  #addRules(container: Container, isLayered: boolean): void {
    for (const node of container.nodes ?? []) {
      if (node.type === "rule")
        this.#addRule(node.selectors, ruleBody(node, this.#variables), isLayered);
      if (node.type !== "atrule") continue;
      const name = node.name.toLowerCase();

      const applies =
        name === "layer" ||
        (name === "supports" && !/^not\b/i.test(node.params)) ||
        (name === "media" && appliesOnScreen(node.params));
      if (applies) this.#addRules(node, isLayered || name === "layer");
    }
  }

  #addRule(selectors: string[], body: RuleBody, isLayered: boolean): void {
    if (body.normal.size + body.important.size === 0) return;
    for (const selector of selectors) {
      try {
        const [tokens = []] = parse(selector);
        if (!neededKeys(tokens).every((key) => this.#keysOnPage.has(key))) continue;
        const [key, above] = [subjectKey(tokens), ancestorKey(tokens)];
        const [matches, specificity] = [this.#matcher.compile(tokens), specificityOf(tokens)];
        const byAncestor = this.#rulesByKey.get(key) ?? new Map<string, Rule[]>();
        const rules = byAncestor.get(above) ?? [];
        rules.push({ matches, specificity, ...body, order: this.#count++, isLayered });
        this.#rulesByKey.set(key, byAncestor.set(above, rules));
        if (above !== "*") this.#ancestorKeys.add(above);
      } catch {
        // A browser, too, passes over a selector that it cannot read.
      }
    }
  }
}
