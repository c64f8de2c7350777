import type { XmlAttributes } from "../../../containers/xml/walk-xml.ts";
import { TreeBuilder } from "../../../containers/xml/xml-element.ts";
import { stripAllButLooks } from "./strip-formatting.ts";

/** The children that matter, of elements that mostly hold formatting. */
const KEPT_CHILDREN = new Map(
  Object.entries({
    "w:rPr": `rStyle rFonts vanish strike dstrike vertAlign position sz color shd highlight
      w14:textOutline ins del moveFrom moveTo rPrChange`,
    "w:pPr": "pStyle numPr outlineLvl framePr shd rPr sectPr pPrChange",
    "w:trPr": "gridBefore ins del",
    "w:tcPr": "gridSpan vMerge shd cellIns cellDel",
    "w:sectPr": "headerReference footerReference type cols",
    "w:styles": "style",
    "w:style": "name basedOn pPr rPr tblPr tcPr tblStylePr",
    "w:tblPr": "tblStyle shd",
    "w:tblStylePr": "",
    "w:tblPrEx": "",
    "w:tblGrid": "",
    "w:sdtPr": "",
    "w:sdtEndPr": "",
    "w:rPrChange": "",
    "w:pPrChange": "",
  }).map(([parent, names]) => [
    parent,
    new Set(names.split(/\s+/).map((name) => (name.includes(":") ? name : `w:${name}`))),
  ]),
);

/** Frequent elements whose attributes are not worth parsing. */
const PLAIN = new Set([
  "w:p",
  "w:r",
  "w:t",
  "w:tr",
  "w:proofErr",
  "w:bookmarkStart",
  "w:bookmarkEnd",
]);

/** Builds elements without the formatting that has no bearing on the text. */
export class PrunedTree extends TreeBuilder {
  readonly #kept: (ReadonlySet<string> | undefined)[] = [];
  readonly shorten: (xml: string) => string = stripAllButLooks;

  override open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (this.#kept.at(-1)?.has(name) === false) return "skip";
    this.#kept.push(KEPT_CHILDREN.get(name));
    return super.open(name, PLAIN.has(name) ? undefined : attributes);
  }

  override close(): void {
    this.#kept.pop();
    super.close();
  }
}
