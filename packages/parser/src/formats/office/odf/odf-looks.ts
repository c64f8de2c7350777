import type { XmlAttributes } from "../../../containers/xml/walk-xml.ts";
import type { TextRun } from "../../../model/blocks.ts";
import { type Painted, paintBehind, UNKNOWN_PAINT } from "../../../model/slides/backdrops.ts";
import type { Place } from "../../../model/slides/reading-order.ts";
import { isSymbolFont } from "../../../model/symbol-fonts.ts";
import { toPoints } from "../../../model/to-points.ts";
import { isTooSmallToSee, WHITE } from "../../../model/visibility.ts";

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
const ORDINARY_SIZE = 12;

type Properties = Record<string, string | undefined>;

/** What bears on the meaning of the text within an element. */
export interface Looks {
  /** The attributes of `style:text-properties`, as they are inherited. */
  text: Properties;
  /** What the nearest element that has a fill is painted with. */
  paint?: string;
  /** Of the shape that it is in. */
  place?: Place;
  /** Whether that shape stands in a line of text, so that no text lies on it. */
  isInLine?: boolean;
}

interface Canvas {
  background: string;
  painted: Painted[];
}

/** Follows a file's styles and pages, which come before the text that uses them. */
export class OdfLooks {
  pageSize: Place | undefined;
  readonly #styles = new Map<string, { parent: string; text: Properties; area: Properties }>();
  readonly #fonts = new Map<string | undefined, string | undefined>();
  readonly #masters = new Map<string | undefined, Canvas>();
  readonly #isDeck: boolean;
  #style: { text: Properties; area: Properties } | undefined;
  #canvas: Canvas = { background: WHITE, painted: [] };

  constructor(isDeck: boolean) {
    this.#isDeck = isDeck;
  }

  /** The looks within an element. */
  enter(name: string, attributes: XmlAttributes, outer: Looks, parent: string | undefined): Looks {
    if (name.startsWith("style:")) this.#define(name, attributes, parent);
    const key = STYLE_NAMES.find((each) => attributes.raw()[each]);
    const family = key?.startsWith("presentation")
      ? "presentation"
      : name.replace(/^draw:.*/, "graphic").replace(/.*:/, "");
    const { text, area } = this.#resolve(
      `${FAMILIES[name] ?? family} ${attributes.get(key ?? "")}`,
    );
    const paint = paintOf(area) ?? paintOf({ "fo:background-color": text["fo:background-color"] });
    if (name === "style:master-page" || name === "draw:page") {
      if (this.#isDeck) this.#startPage(attributes, paint);
      return outer;
    }
    const own = name.startsWith("draw:") ? placeOf(attributes) : undefined;
    const isShape = own || (name.startsWith("draw:") && key);
    const isInLine = attributes.get("text:anchor-type") === "as-char";
    if (name === "draw:image" ? !outer.isInLine : isShape && paint && !isInLine)
      this.#canvas.painted.push({ place: own ?? outer.place, paint: paint ?? UNKNOWN_PAINT });
    if (!key && !own) return outer;
    // A deck's table is painted by a template.
    const cellPaint = this.#isDeck && name.startsWith("table:") ? UNKNOWN_PAINT : undefined;
    return {
      text: { ...(isShape ? {} : outer.text), ...text },
      paint: paint ?? cellPaint ?? outer.paint,
      place: own ?? outer.place,
      isInLine,
    };
  }

  /** The colour behind a text. In a document, art that is met later may be anywhere too. */
  backdrop({ paint, place }: Looks): () => string {
    const { painted, background } = this.#canvas;
    const count = this.#isDeck ? painted.length : undefined;
    return () =>
      paint ?? paintBehind(this.#isDeck ? place : undefined, painted.slice(0, count), background);
  }

  styleOf({ text }: Looks): Omit<TextRun, "text"> {
    const name = text["style:font-name"];
    const font = (this.#fonts.get(name) ?? name ?? text["fo:font-family"])?.replaceAll(
      "&apos;",
      "",
    );
    const [position = "", scale] = text["style:text-position"]?.split(" ") ?? [];
    const percent = { super: 33, sub: -33 }[position] ?? (Number.parseFloat(position) || 0);
    const isMoved = scale === "100%" && position.endsWith("%");
    const size = toPoints(text["fo:font-size"]);
    return {
      font: isSymbolFont(font) ? font : undefined,
      hidden: text["text:display"] === "none" || isTooSmallToSee(size),
      struck: (text["style:text-line-through-style"] ?? "none") !== "none",
      raised: !isMoved && percent > 0,
      lowered: !isMoved && percent < 0,
      rise: isMoved ? (percent / 100) * (size ?? ORDINARY_SIZE) : 0,
    };
  }

  #define(name: string, attributes: XmlAttributes, parent: string | undefined): void {
    if (name === "style:font-face")
      this.#fonts.set(attributes.get("style:name"), attributes.get("svg:font-family"));
    else if (name === "style:style") {
      const family = attributes.get("style:family");
      const style = {
        parent: `${family} ${attributes.get("style:parent-style-name")}`,
        text: {},
        area: {},
      };
      this.#styles.set(`${family} ${attributes.get("style:name")}`, style);
      this.#style = style;
    } else if (name === "style:page-layout-properties") {
      const [width = 0, height = 0] = ["width", "height"].map((side) =>
        toPoints(attributes.get(`fo:page-${side}`)),
      );
      // A deck's other layout is that of its notes.
      if (width > height || !this.pageSize) this.pageSize = { x: 0, y: 0, width, height };
      if (!this.#isDeck) this.#canvas.painted.push({ paint: paintOf(attributes.raw()) ?? WHITE });
    } else if (parent === "style:style" && this.#style) {
      Object.assign(
        this.#style[name === "style:text-properties" ? "text" : "area"],
        attributes.raw(),
      );
    }
  }

  #resolve(key: string): { text: Properties; area: Properties } {
    const chain = new Set([this.#styles.get(key)]);
    for (const style of chain) if (style) chain.add(this.#styles.get(style.parent));
    const merged = (part: "text" | "area"): Properties =>
      Object.assign({}, ...[...chain].reverse().map((style) => style?.[part]));
    return { text: merged("text"), area: merged("area") };
  }

  #startPage(attributes: XmlAttributes, paint: string | undefined): void {
    const master = this.#masters.get(attributes.get("draw:master-page-name") ?? "");
    this.#canvas = {
      background: paint ?? master?.background ?? WHITE,
      painted: [...(master?.painted ?? [])],
    };
    this.#masters.set(attributes.get("style:name"), this.#canvas);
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

function placeOf(attributes: XmlAttributes): Place | undefined {
  const [x = 0, y = 0, width, height] = ["x", "y", "width", "height"].map((name) =>
    toPoints(attributes.get(`svg:${name}`)),
  );
  return width === undefined || height === undefined ? undefined : { x, y, width, height };
}
