import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { TextRun } from "../../../model/blocks.ts";
import { type Painted, paintBehind, UNKNOWN_PAINT } from "../../../model/slides/backdrops.ts";
import type { Place } from "../../../model/slides/reading-order.ts";
import type { ConnectorEnd, Shape } from "../../../model/slides/slide-part.ts";
import type { Tally } from "../../../model/tally.ts";
import { toPoints } from "../../../model/to-points.ts";
import { blendsIn, isTooSmallToSee, WHITE } from "../../../model/visibility.ts";

/** The families of the styles that elements name, where they are not graphics. */
const FAMILIES: Record<string, string> = {
  "text:p": "paragraph",
  "text:h": "paragraph",
  "text:span": "text",
  "text:a": "text",
  "draw:page": "drawing-page",
  "style:master-page": "drawing-page",
};
const STYLE_NAMES = ["text", "table", "draw", "presentation"].map(
  (prefix) => `${prefix}:style-name`,
);
const AUTOMATIC_COLOR = "style:use-window-font-color";
const ORDINARY_SIZE = 12;
/** Links to places within the file lead nowhere in its text. */
const ADDRESS = /^(?!#|javascript:)./i;

type Properties = Record<string, string | undefined>;

/** A style with all that it inherits: the properties of its text, and all others. */
interface Style {
  text: Properties;
  area: Properties;
}

/** What bears on the meaning of the text within an element. */
export interface Looks {
  text: Properties;
  /** What the nearest element that has a fill is painted with. */
  paint?: string;
  /** Of the shape that it is in. */
  place?: Place;
  /** Whether that shape stands in a line of text, so that no text lies on it. */
  isInLine?: boolean;
  isHidden?: boolean;
  /** In a header, a footer or a master, whose pictures get no mark. */
  isArt?: boolean;
  /** In an embedded object, whose styles are not the file's. */
  isForeign?: boolean;
  link?: string;
  /** Of a paragraph, by its style. */
  headingLevel?: number;
  /** Empty where its style turns numbers and bullets off. */
  listStyle?: string;
}

interface Canvas {
  background: string;
  painted: Painted[];
}

/** A file's styles, and what is painted on its pages. */
export class OdfLooks {
  pageSize: Place | undefined;
  /** How headings are numbered. */
  outline: XmlElement | undefined;
  readonly listStyles = new Map<string | undefined, XmlElement>();
  readonly controls = new Map<string | undefined, XmlElement>();
  readonly #definitions = new Map<string, XmlElement>();
  readonly #styles = new Map<string, Style>();
  readonly #fonts = new Map<string | undefined, string | undefined>();
  readonly #masters = new Map<string | undefined, Canvas>();
  readonly #colored: { run: TextRun; color: string; behind(): string; isOnFill: boolean }[] = [];
  readonly #isDeck: boolean;
  readonly #tally: Tally;
  #canvas: Canvas = { background: WHITE, painted: [] };

  constructor(isDeck: boolean, tally: Tally) {
    this.#isDeck = isDeck;
    this.#tally = tally;
  }

  /** Takes in the styles, fonts, page layouts and form controls at or below an element. */
  define(element: XmlElement): void {
    const name = element.attribute("style:name");
    if (element.name === "style:style") {
      this.#definitions.set(`${element.attribute("style:family")} ${name}`, element);
      this.#styles.clear();
    } else if (element.name === "style:font-face")
      this.#fonts.set(name, element.attribute("svg:font-family"));
    else if (element.name === "text:list-style") this.listStyles.set(name, element);
    else if (element.name === "text:outline-style") this.outline = element;
    else if (element.name === "style:page-layout-properties") {
      const [width = 0, height = 0] = ["width", "height"].map((side) =>
        toPoints(element.attribute(`fo:page-${side}`)),
      );
      // A deck's other layout is that of its notes.
      if (width > height || !this.pageSize) this.pageSize = { x: 0, y: 0, width, height };
      if (!this.#isDeck) this.#canvas.painted.push({ paint: paintOf(element.attributes) ?? WHITE });
    } else if (element.attribute("form:id"))
      this.controls.set(element.attribute("form:id"), element);
    else if (element.name !== "draw:object")
      for (const child of element.children) this.define(child);
  }

  startPage(page: XmlElement): Looks {
    const { area } = this.#styleOf(page);
    if (this.#isDeck) {
      const master = this.#masters.get(page.attribute("draw:master-page-name") ?? "");
      this.#canvas = {
        background: paintOf(area) ?? master?.background ?? WHITE,
        painted: [...(master?.painted ?? [])],
      };
      this.#masters.set(page.attribute("style:name"), this.#canvas);
    }
    return { text: {}, isHidden: area["presentation:visibility"] === "hidden" };
  }

  /** The looks within an element. */
  enter(element: XmlElement, outer: Looks): Looks {
    if (outer.isForeign) return outer;
    const { name } = element;
    const { text, area } = this.#styleOf(element);
    const paint = paintOf(area) ?? paintOf({ "fo:background-color": text["fo:background-color"] });
    const isDrawn = name.startsWith("draw:");
    const place = isDrawn ? placeOf(element) : undefined;
    const isInLine = element.attribute("text:anchor-type") === "as-char";
    if (name === "draw:image" ? !outer.isInLine : isDrawn && paint && !isInLine)
      this.#canvas.painted.push({ place: place ?? outer.place, paint: paint ?? UNKNOWN_PAINT });
    // A deck's table is painted by a template.
    const cellPaint = this.#isDeck && name.startsWith("table:") ? UNKNOWN_PAINT : undefined;
    const inherited = { ...(isDrawn ? {} : outer.text), ...text };
    if (text["fo:color"]) inherited[AUTOMATIC_COLOR] = text[AUTOMATIC_COLOR];
    const address = name === "text:a" ? element.attribute("xlink:href") : undefined;
    const isSwitchedOff =
      element.attribute("text:display") === "none" ||
      (element.child("text:hidden-paragraph") ?? element).attribute("text:is-hidden") === "true" ||
      (isDrawn && outer.text["text:display"] === "none");
    return {
      text: inherited,
      paint: paint ?? cellPaint ?? outer.paint,
      place: place ?? outer.place,
      isInLine,
      isHidden: outer.isHidden || isSwitchedOff,
      isArt: outer.isArt,
      link: address && ADDRESS.test(address) ? address : outer.link,
      headingLevel: Number(area.headingLevel) || undefined,
      listStyle: area["text:enable-numbering"] === "false" ? "" : area["style:list-style-name"],
    };
  }

  run(characters: string, { text, paint, place, link, isHidden }: Looks): TextRun {
    const name = text["style:font-name"];
    const [position = "", scale] = text["style:text-position"]?.split(" ") ?? [];
    const percent = { super: 33, sub: -33 }[position] ?? (Number.parseFloat(position) || 0);
    const isMoved = scale === "100%" && position.endsWith("%");
    const size = toPoints(text["fo:font-size"]);
    const run = {
      text: characters,
      link,
      font: (this.#fonts.get(name) ?? name ?? text["fo:font-family"])?.replaceAll("&apos;", ""),
      hidden: isHidden || text["text:display"] === "none" || isTooSmallToSee(size),
      struck: (text["style:text-line-through-style"] ?? "none") !== "none",
      raised: !isMoved && percent > 0,
      lowered: !isMoved && percent < 0,
      rise: isMoved ? (percent / 100) * (size ?? ORDINARY_SIZE) : 0,
    };
    const color = text[AUTOMATIC_COLOR] === "true" ? undefined : text["fo:color"];
    const { painted, background } = this.#canvas;
    const count = this.#isDeck ? painted.length : undefined;
    const behind = () =>
      paint ?? paintBehind(this.#isDeck ? place : undefined, painted.slice(0, count), background);
    if (color && /\S/.test(characters))
      this.#colored.push({ run, color, behind, isOnFill: !!paint });
    return run;
  }

  /** Hides text in the colour of what lies behind it. In a document, art that is met later may be anywhere too. */
  hideUnseen(): void {
    for (const { run, color, behind, isOnFill } of this.#colored) {
      const paint = behind();
      run.hidden ||= blendsIn(color, paint);
      if (paint === UNKNOWN_PAINT && !this.#isDeck && !isOnFill && blendsIn(color, WHITE))
        this.#tally.warn("hidden_text_kept");
    }
  }

  connectorOf(element: XmlElement): Shape["connector"] {
    if (element.name !== "draw:connector" && element.name !== "draw:line") return undefined;
    const end = (side: string, number: number): ConnectorEnd => ({
      id: element.attribute(`draw:${side}-shape`),
      point: pointOf(element, number),
      hasArrow: /arrow|triangle/i.test(this.#styleOf(element).area[`draw:marker-${side}`] ?? ""),
    });
    return [end("start", 1), end("end", 2)];
  }

  #styleOf(element: XmlElement): Style {
    const key = STYLE_NAMES.find((each) => element.attribute(each));
    const family = key?.startsWith("presentation")
      ? "presentation"
      : element.name.replace(/^draw:.*/, "graphic").replace(/.*:/, "");
    return this.#resolve(FAMILIES[element.name] ?? family, element.attribute(key ?? ""));
  }

  #resolve(family: string, name: string | undefined): Style {
    const key = `${family} ${name}`;
    const [known, definition] = [this.#styles.get(key), this.#definitions.get(key)];
    const style: Style = { text: {}, area: {} };
    if (known || !definition) return known ?? style;
    // A style that is its own ancestor finds this.
    this.#styles.set(key, style);
    const parent = this.#resolve(family, definition.attribute("style:parent-style-name"));
    const headingLevel = name === "Title" ? "1" : /^Heading_20_(\d)$/.exec(name ?? "")?.[1];
    Object.assign(style.text, parent.text);
    Object.assign(style.area, parent.area, definition.attributes, headingLevel && { headingLevel });
    for (const { name, attributes } of definition.children)
      Object.assign(name === "style:text-properties" ? style.text : style.area, attributes);
    return style;
  }
}

function paintOf(area: Properties): string | undefined {
  const fill = area["draw:fill"];
  if (fill === "none") return undefined;
  if (fill && fill !== "solid") return UNKNOWN_PAINT;
  const color = fill
    ? (area["draw:fill-color"] ?? UNKNOWN_PAINT)
    : (area["fo:background-color"] ?? area["draw:fill-color"]);
  return color === "transparent" ? undefined : color?.replace("#", "").toUpperCase();
}

/** A shape that is turned has its corner in its transform. */
function pointOf(element: XmlElement, number: number | ""): [number, number] {
  const [, x, y] =
    /translate ?\(([^\s,)]+)[\s,]+([^\s)]+)/.exec(element.attribute("draw:transform") ?? "") ?? [];
  const along = (axis: string, moved?: string): number =>
    (toPoints(element.attribute(`svg:${axis}${number}`)) ?? 0) + (toPoints(moved) ?? 0);
  return [along("x", x), along("y", y)];
}

/** A line gives its two ends, and any other shape its size. */
function placeOf(element: XmlElement): Place | undefined {
  const [width, height] = ["width", "height"].map((side) =>
    toPoints(element.attribute(`svg:${side}`)),
  );
  const [[x, y], [x1, y1], [x2, y2]] = [
    pointOf(element, ""),
    pointOf(element, 1),
    pointOf(element, 2),
  ];
  if (width !== undefined && height !== undefined) return { x, y, width, height };
  if (!element.attribute("svg:x1")) return undefined;
  return {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.abs(x2 - x1),
    height: Math.abs(y2 - y1),
  };
}
