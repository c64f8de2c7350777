import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { type OfficePackage, partsOfType, type Relationships } from "../../ooxml/office-package.ts";
import type { Losses } from "./losses.ts";

interface Template {
  root: XmlElement | undefined;
  placeholders: XmlElement[];
  relationships: Relationships;
}

/** The `p:ph` of a shape that fills a placeholder. */
export function placeholderOf(shape: XmlElement): XmlElement | undefined {
  return shape.children[0]?.child("p:nvPr")?.child("p:ph");
}

/** Layouts and masters, read on demand. Slides take bullets from them, and never text. */
export class Templates {
  readonly #package: OfficePackage;
  readonly #losses: Losses;
  readonly #templateByPart = new Map<string, Template | undefined>();

  constructor(officePackage: OfficePackage, losses: Losses) {
    this.#package = officePackage;
    this.#losses = losses;
  }

  /** The list styles that a placeholder inherits, the nearest first. */
  async listStyles(
    placeholder: XmlElement,
    slide: Relationships,
  ): Promise<(XmlElement | undefined)[]> {
    const layout = await this.#related(slide, "slideLayout");
    const master = layout && (await this.#related(layout.relationships, "slideMaster"));
    const type = placeholder.attribute("type");
    const inLayout =
      matching(layout, "idx", placeholder.attribute("idx")) ?? matching(layout, "type", type);
    const styles = [inLayout?.find("a:lstStyle")];
    if (type === "subTitle") return styles;
    const inMaster = matching(master, "type", "body");
    return [...styles, inMaster?.find("a:lstStyle"), master?.root?.find("p:bodyStyle")];
  }

  async #related(relationships: Relationships, type: string): Promise<Template | undefined> {
    const [part] = partsOfType(relationships, type);
    if (part === undefined) return undefined;
    if (!this.#templateByPart.has(part)) {
      this.#templateByPart.set(part, await this.#losses.tolerate(() => this.#read(part)));
    }
    return this.#templateByPart.get(part);
  }

  async #read(part: string): Promise<Template> {
    const root = await this.#package.tree(part);
    const placeholders = (root?.findAll("p:sp") ?? []).filter(placeholderOf);
    return { root, placeholders, relationships: await this.#package.relationships(part) };
  }
}

function matching(
  template: Template | undefined,
  name: string,
  value: string | undefined,
): XmlElement | undefined {
  if (value === undefined) return undefined;
  return template?.placeholders.find((shape) => placeholderOf(shape)?.attribute(name) === value);
}
