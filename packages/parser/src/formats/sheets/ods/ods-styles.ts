import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import { toPoints } from "../../../model/to-points.ts";
import { WHITE } from "../../../model/visibility.ts";
import type { CellLook, Font } from "../display/cell-look.ts";

export interface OdsStyle extends CellLook {
  /** Its number format. Undefined for one that does not say how many decimals to show. */
  format?: "date" | "other";
  isHiddenSheet?: boolean;
  pageStyle?: string;
}

const NO_STYLE: OdsStyle = { font: {}, fill: WHITE };
const POINTS_PER_INDENT = 7;

/** The styles of an ODS, each with what it inherits. */
export class OdsStyles {
  readonly #elements = new Map<string, XmlElement>();
  readonly #resolved = new Map<string, OdsStyle>();
  readonly #families = new Map<string | undefined, string | undefined>();
  readonly #formats = new Map<string | undefined, OdsStyle["format"]>();

  /** Takes a style, a font face or a number format. */
  add(element: XmlElement): void {
    const name = element.attribute("style:name");
    if (element.name === "style:font-face") {
      this.#families.set(name, element.attribute("svg:font-family"));
    } else if (element.name === "style:style") {
      this.#elements.set(`${element.attribute("style:family")} ${name}`, element);
    } else if (!isGeneral(element)) {
      this.#formats.set(name, element.name === "number:date-style" ? "date" : "other");
    }
  }

  get(family: string, name: string | undefined): OdsStyle {
    const key = `${family} ${name}`;
    const known = this.#resolved.get(key);
    const element = this.#elements.get(key);
    if (known || !element) return known ?? NO_STYLE;
    // A style that is its own ancestor finds this.
    this.#resolved.set(key, NO_STYLE);
    const style = this.#resolve(
      element,
      this.get(family, element.attribute("style:parent-style-name")),
    );
    this.#resolved.set(key, style);
    return style;
  }

  #resolve(element: XmlElement, parent: OdsStyle): OdsStyle {
    const fill = element.child("style:table-cell-properties")?.attribute("fo:background-color");
    const format = element.attribute("style:data-style-name");
    const ownFill = fill === "transparent" ? WHITE : (fill ?? parent.fill);
    const margin = toPoints(
      element.child("style:paragraph-properties")?.attribute("fo:margin-left"),
    );
    return {
      indent: margin === undefined ? parent.indent : Math.round(margin / POINTS_PER_INDENT),
      font: { ...parent.font, ...this.#fontOf(element.child("style:text-properties")) },
      // A condition may bring any fill.
      fill: element.child("style:map") ? undefined : ownFill,
      format: format === undefined ? parent.format : this.#formats.get(format),
      isHiddenSheet:
        element.child("style:table-properties")?.attribute("table:display") === "false",
      pageStyle: element.attribute("style:master-page-name"),
    };
  }

  /** Only what the properties say, so that the rest is inherited. */
  #fontOf(properties: XmlElement | undefined): Font {
    const font: Font = {};
    const line = ["style", "type"].flatMap(
      (name) => properties?.attribute(`style:text-line-through-${name}`) ?? [],
    );
    if (line.length > 0) font.struck = !line.includes("none");
    const position = properties?.attribute("style:text-position");
    if (position) {
      font.raised = position.startsWith("super") || Number.parseFloat(position) > 0;
      font.lowered = position.startsWith("sub") || Number.parseFloat(position) < 0;
    }
    const face = properties?.attribute("style:font-name");
    const name = face
      ? (this.#families.get(face) ?? face)
      : properties?.attribute("fo:font-family");
    if (name) font.name = name.replaceAll("'", "");
    const color = properties?.attribute("fo:color");
    if (color) font.color = color;
    if (properties?.attribute("style:use-window-font-color") === "true") font.color = undefined;
    return font;
  }
}

function isGeneral({ children: [number, ...rest] }: XmlElement): boolean {
  return (
    rest.length === 0 &&
    number?.name === "number:number" &&
    !number.attribute("number:decimal-places")
  );
}
