import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { Picture, Run } from "../../../model/blocks.ts";
import { pictureSize, UNKNOWN_PAINT } from "../../../model/slides/backdrops.ts";
import { STAND_IN_END, type StandIns } from "../../../model/stand-ins.ts";
import type { Tally } from "../../../model/tally.ts";
import { blendsIn, WHITE } from "../../../model/visibility.ts";
import { OdfLists } from "./odf-lists.ts";
import { type Looks, OdfLooks } from "./odf-looks.ts";

const SHAPE =
  /^draw:(?:custom-shape|rect|ellipse|circle|polygon|path|line|connector|caption|measure)$/;
/** Elements whose text is not that of the paragraph around them. */
const APART = /^(?:draw:|text:note$|office(?:ooo)?:annotation$)/;
const RENAMED: Record<string, string> = {
  // LibreOffice writes a slide's comments in a namespace of its own.
  "officeooo:annotation": "office:annotation",
  "text:hidden-text": "text:span",
};

interface OpenElement {
  name: string;
  closing: string;
  looks: Looks;
  isInParagraph: boolean;
  /** Whether a picture here gets no mark: in a header, a footer or a master, or as an object's icon. */
  isArt: boolean;
  isHidden: boolean;
  /** Where it starts in the output. */
  start: number;
  /** For a frame: its first image, and whether it holds more than images. */
  picture?: Picture;
  hasContent?: boolean;
  description?: string;
  /** For a check box. */
  checked?: boolean;
}

/** Copies OpenDocument XML, with stand-ins for the formats and pictures that officeparser would lose. */
export class OdfRewriter implements XmlHandler {
  /** The folders of the charts and formulas. */
  readonly readableObjects = new Set<string>();
  readonly #archive: ZipArchive;
  readonly #isDeck: boolean;
  readonly #standIns: StandIns;
  readonly #tally: Tally;
  readonly #looks: OdfLooks;
  readonly #open: OpenElement[] = [];
  readonly #output: string[] = [];
  readonly #lists = new OdfLists();
  /** Where the automatic styles end in the output. */
  #stylesEnd = 0;

  constructor(archive: ZipArchive, format: string, standIns: StandIns, tally: Tally) {
    this.#archive = archive;
    this.#isDeck = format === "odp";
    this.#standIns = standIns;
    this.#tally = tally;
    this.#looks = new OdfLooks(this.#isDeck);
  }

  take(): string {
    if (this.#stylesEnd)
      this.#output[this.#stylesEnd] = this.#lists.takeCopies() + this.#output[this.#stylesEnd];
    this.#stylesEnd = 0;
    return this.#output.splice(0).join("");
  }

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    const parent = this.#open.at(-1);
    const outer = parent?.looks ?? { text: {} };
    const isApart = APART.test(name);
    const looks = this.#looks.enter(
      name,
      attributes,
      isApart ? { ...outer, text: {} } : outer,
      parent?.name,
    );
    if (parent && this.#takesOver(name, attributes, parent)) return "skip";
    const isHidden =
      parent?.isHidden ||
      (name === "text:section" && attributes.get("text:display") === "none") ||
      attributes.get("text:is-hidden") === "true" ||
      (isApart && outer.text["text:display"] === "none");
    if (name === "text:hidden-paragraph" && parent) parent.isHidden = isHidden;
    const [opening, closing] = this.#tags(name, attributes);
    this.#open.push({
      name,
      closing,
      looks,
      isInParagraph:
        name === "text:p" || name === "text:h" || (!isApart && !!parent?.isInParagraph),
      isArt: name === "style:master-page" || !!parent?.isArt,
      isHidden,
      start: this.#output.push(opening) - 1,
    });
    return undefined;
  }

  text(text: string): void {
    const element = this.#open.at(-1);
    const frame = this.#open.at(-2);
    if (frame && element?.name.startsWith("svg:")) frame.description ||= text;
    const xml = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
    const make = element?.isInParagraph && this.#maker(element);
    this.#output.push(make ? this.#standIns.open(make) + xml + STAND_IN_END : xml);
  }

  close(): void {
    const element = this.#open.pop();
    if (!element) return;
    const { picture, hasContent, description, looks, isHidden, isArt, checked } = element;
    if (checked !== undefined) {
      const box = this.#standIns.for([{ kind: "checkbox", checked, hidden: isHidden }]);
      this.#output.splice(element.start, this.#output.length, box);
      return;
    }
    if (!picture || hasContent) {
      const end = this.#output.push(element.closing) - 1;
      if (element.name === "office:automatic-styles") this.#stylesEnd = end;
      if (element.name === "text:list-style")
        this.#lists.define(this.#output.slice(element.start).join(""));
      return;
    }
    const size = pictureSize(looks.place, this.#looks.pageSize);
    const run = { ...picture, ...size, alternativeText: description, hidden: isHidden };
    const standIn = isArt ? "" : this.#standIns.for([run]);
    const [opening] = this.#output.splice(element.start);
    const isInLine = this.#open.findLast(({ name }) => !name.startsWith("draw:"))?.isInParagraph;
    this.#output.push(
      isInLine
        ? standIn
        : `${opening}<draw:text-box><text:p>${standIn}</text:p></draw:text-box></draw:frame>`,
    );
  }

  /** Whether an element is dealt with here, and is not for officeparser. */
  #takesOver(name: string, attributes: XmlAttributes, parent: OpenElement): boolean {
    if (name === "text:changed-region") this.#tally.warn("tracked_changes");
    if (name === "style:text-properties") return parent.name === "style:style";
    if (attributes.get("field:name") === "Checkbox_Checked" && parent.name === "field:fieldmark") {
      parent.checked = attributes.get("field:value") === "true";
    }
    if (parent.name !== "draw:frame") return false;
    const id = attributes.get("xlink:href")?.replace(/^\.\/|\/$/g, "") ?? "";

    if (name.startsWith("draw:object") && !this.readableObjects.has(id)) {
      this.#tally.warn("embedded_object_not_read");
      Object.assign(parent, { picture: { kind: "picture" }, isArt: true });
      return true;
    }
    if (/^(?:draw:(?:object|text-box)|table:table)/.test(name)) parent.hasContent = true;
    if (name !== "draw:image") return false;
    const image = this.#archive.has(id) && { id, load: () => this.#archive.read(id) };
    // A drawing in a vector format is followed by its image.
    if (!parent.picture || /\.(?:png|jpe?g)$/i.test(id))
      parent.picture = { kind: "picture", ...image };
    return true;
  }

  #tags(name: string, attributes: XmlAttributes): [opening: string, closing: string] {
    if (name === "draw:g" || name === "draw:a") return ["", ""];
    // Within a paragraph, officeparser reads the text of frames but not of shapes.
    if (!this.#isDeck && SHAPE.test(name))
      return ["<draw:frame><draw:text-box>", "</draw:text-box></draw:frame>"];
    const tag = RENAMED[name] ?? name;
    const isOuterList = name === "text:list" && this.#open.at(-1)?.name !== "text:list-item";
    const own = isOuterList ? this.#lists.restarted(attributes.raw()) : attributes.raw();
    const written = Object.entries(own).map(
      ([key, value]) => ` ${key}="${value.replaceAll('"', "&quot;")}"`,
    );
    return [`<${tag}${written.join("")}>`, `</${tag}>`];
  }

  /** Undefined for text that reads as officeparser gives it. */
  #maker({ looks, isHidden }: OpenElement): ((text: string) => Run[]) | undefined {
    const style = this.#looks.styleOf(looks);
    const isAutomatic = looks.text["style:use-window-font-color"] === "true";
    const color = isAutomatic ? undefined : looks.text["fo:color"];
    if (!isHidden && !color && !Object.values(style).some(Boolean)) return undefined;
    const backdrop = this.#looks.backdrop(looks);
    return (text) => {
      const behind = color && /\S/.test(text) ? backdrop() : undefined;
      if (behind === UNKNOWN_PAINT && !this.#isDeck && !looks.paint && blendsIn(color, WHITE))
        this.#tally.warn("hidden_text_kept");
      return [{ ...style, text, hidden: isHidden || style.hidden || blendsIn(color, behind) }];
    };
  }
}
