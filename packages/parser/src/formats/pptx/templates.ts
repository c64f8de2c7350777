import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { type Painted, UNKNOWN_PAINT } from "../../model/slides/backdrops.ts";
import type { Tally } from "../../model/tally.ts";
import { WHITE } from "../../model/visibility.ts";
import { type OfficePackage, partsOfType, type Relationships } from "../../ooxml/office-package.ts";
import { colorOf, type DrawnShape, fillOf, type Palette, paintOf, shapesOf } from "./shapes.ts";
import { slideTree } from "./slide-tree.ts";

/** The theme's first background style, which is a plain colour. */
const PLAIN_BACKGROUND = "1001";
/** Each is based on the master's placeholder of that type, and any other on its body. */
const MASTER_TYPES: Record<string, string> = {
  title: "title",
  ctrTitle: "title",
  dt: "dt",
  ftr: "ftr",
  hdr: "hdr",
  sldNum: "sldNum",
};

/** What a slide takes from its layout and master: places, bullets and colours, and never text. */
export interface Template {
  /** The layout's, and then the master's. */
  placeholders: DrawnShape[][];
  bodyStyle?: XmlElement;
  palette: Palette;
  painted: Painted[];
  background: string;
}

export const NO_TEMPLATE: Template = {
  placeholders: [],
  palette: new Map(),
  painted: [],
  background: UNKNOWN_PAINT,
};

/** Reads each layout and master once, on demand. */
export class Templates {
  readonly #package: OfficePackage;
  readonly #tally: Tally;
  readonly #templateByPart = new Map<string, Template | undefined>();

  constructor(officePackage: OfficePackage, tally: Tally) {
    this.#package = officePackage;
    this.#tally = tally;
  }

  async of(relationships: Relationships, type = "slideLayout"): Promise<Template> {
    const [part] = partsOfType(relationships, type);
    if (part === undefined || !this.#package.archive.has(part)) return NO_TEMPLATE;
    const key = `${type} ${part}`;
    if (!this.#templateByPart.has(key))
      this.#templateByPart.set(key, await this.#tally.tolerate(this.#read(part, type)));
    return this.#templateByPart.get(key) ?? NO_TEMPLATE;
  }

  async #read(part: string, type: string): Promise<Template> {
    const root = await slideTree(this.#package, part);
    const relationships = await this.#package.relationships(part);
    const base =
      type === "slideLayout"
        ? await this.of(relationships, "slideMaster")
        : { ...NO_TEMPLATE, background: WHITE, palette: await this.#palette(root, relationships) };
    const shapes = shapesOf(root.find("p:spTree"));
    const palette = paletteOf(root, base);
    const art = shapes.flatMap((shape) => {
      const paint = !shape.placeholder && paintOf(shape, palette);
      return paint ? { place: shape.place, paint } : [];
    });
    return {
      placeholders: [shapes.filter(({ placeholder }) => placeholder), ...base.placeholders],
      bodyStyle: root.child("p:txStyles")?.child("p:bodyStyle") ?? base.bodyStyle,
      palette,
      painted: [...(root.attribute("showMasterSp") === "0" ? [] : base.painted), ...art],
      background: backgroundOf(root, base),
    };
  }

  async #palette(master: XmlElement, relationships: Relationships): Promise<Palette> {
    const theme = await this.#package.tree(partsOfType(relationships, "theme")[0]);
    const palette = new Map<string | undefined, string | undefined>();
    for (const color of theme?.find("a:clrScheme")?.children ?? [])
      palette.set(color.name.slice("a:".length), colorOf(color, palette));
    for (const name of ["bg1", "bg2", "tx1", "tx2"])
      palette.set(name, palette.get(master.child("p:clrMap")?.attribute(name)));
    return palette;
  }
}

/** A page may swap the theme's light and dark colours. */
export function paletteOf(page: XmlElement, { palette }: Template): Palette {
  const mapping = page.child("p:clrMapOvr")?.child("a:overrideClrMapping");
  if (!mapping) return palette;
  return new Map(
    [...palette.keys()].map((name) => [name, palette.get(mapping.attribute(name ?? "") ?? name)]),
  );
}

export function backgroundOf(page: XmlElement, template: Template): string {
  const palette = paletteOf(page, template);
  const own = page.child("p:cSld")?.child("p:bg")?.children[0];
  if (!own) return palette === template.palette ? template.background : UNKNOWN_PAINT;
  if (own.attribute("idx") === PLAIN_BACKGROUND) return colorOf(own, palette);
  return fillOf(own, palette) || UNKNOWN_PAINT;
}

/** The shapes that a placeholder is based on, the nearest first. */
export function basesOf(placeholder: XmlElement | undefined, template: Template): DrawnShape[] {
  if (!placeholder) return [];
  const [layout = [], master = []] = template.placeholders;
  const matching = (shapes: DrawnShape[], name: string, value: string | undefined) =>
    value ? shapes.find((shape) => shape.placeholder?.attribute(name) === value) : undefined;
  const type = placeholder.attribute("type");
  return [
    matching(layout, "idx", placeholder.attribute("idx")) ?? matching(layout, "type", type),
    matching(master, "type", MASTER_TYPES[type ?? ""] ?? "body"),
  ].filter((shape) => shape !== undefined);
}
