import { type Container, list, type Root } from "postcss";
import safeParse from "postcss-safe-parser";

/** Values in lower case, by property. Shorthands are spread over the properties that they set. */
export type Declarations = Map<string, string>;

export interface RuleBody {
  normal: Declarations;
  important: Declarations;
}

/** The custom properties that have one value throughout the page. */
export type Variables = ReadonlyMap<string, string | undefined>;

/** Those that decide whether text is seen, how it is marked, and what it touches. */
const USED =
  /^(?:display|visibility|opacity|color(?:-scheme)?|background(?:-color|-image)?|font(?:-size|-family|-variant-position)?|text-(?:decoration(?:-line)?|indent|shadow)|vertical-align|position|top|bottom|left|right|float|(?:min-|max-)?width|(?:max-)?height|overflow(?:-[xy])?|clip(?:-path)?|transform|transition|animation(?:-name)?|box-shadow|(?:margin|padding)(?:-[a-z-]+)?|flex-(?:direction|flow)|grid-template-columns|list-style(?:-type)?|-webkit-text-stroke)$/;
const ALIASES = new Map([
  ["text-decoration-line", "text-decoration"],
  ["flex-flow", "flex-direction"],
  ["list-style-type", "list-style"],
  ["animation-name", "animation"],
  ["overflow-x", "overflow"],
  ["overflow-y", "overflow"],
]);
const VARIABLE = /var\(\s*(--[\w-]+)\s*\)/g;
const IMAGE = /url\(|gradient\(|var\(/;
const NO_COLOR =
  /^(?:none|initial|unset|[\d.-]|(?:no-)?repeat|scroll|fixed|left|right|top|bottom|center)/;
/** In the `font` shorthand, the size comes last before the families. */
const SIZE_AND_FAMILY = /(?:^|\s)(0|[\d.]{1,9}[a-z%]+)(?:\s?\/\s?\S+)?\s+(\D.*)$/s;

/** Reads CSS as a browser does, passing over what is broken. No source map is ever opened. */
export function parseCss(css: string): Root {
  return safeParse(css.replace(/<!--|-->/g, " "), { map: false }) as Root;
}

export function ruleBody(rule: Container, variables: Variables): RuleBody {
  const body: RuleBody = { normal: new Map(), important: new Map() };
  for (const node of rule.nodes ?? []) {
    if (node.type !== "decl") continue;
    const property = node.prop.toLowerCase();
    if (!USED.test(property)) continue;
    const value = node.value.replace(VARIABLE, (whole, name) => variables.get(name) ?? whole);
    const declarations = node.important ? body.important : body.normal;
    for (const [name, part] of longhands(property, value.trim().toLowerCase())) {
      declarations.set(name, part);
    }
  }
  return body;
}

function longhands(property: string, value: string): [string, string][] {
  if (property === "margin" || property === "padding") {
    const [top = "", right = top, bottom = top, left = right] = list.space(value);
    return Object.entries({ top, right, bottom, left }).map(([side, size]) => [
      `${property}-${side}`,
      size,
    ]);
  }
  if (property.endsWith("-inline")) {
    const [left = "", right = left] = list.space(value);
    return [
      [property.replace("inline", "left"), left],
      [property.replace("inline", "right"), right],
    ];
  }
  if (property === "background") {
    const color = list.space(value).find((part) => !NO_COLOR.test(part) && !IMAGE.test(part));
    return [
      ["background-color", color ?? "transparent"],
      ["background-image", IMAGE.test(value) ? value : "none"],
    ];
  }
  if (property === "font") {
    const [, size = "medium", family = "serif"] = SIZE_AND_FAMILY.exec(value) ?? [];
    return value === "inherit"
      ? []
      : [
          ["font-size", size],
          ["font-family", family],
        ];
  }
  const physical = property.replace("inline-start", "left").replace("inline-end", "right");
  return [[ALIASES.get(property) ?? physical, value]];
}
