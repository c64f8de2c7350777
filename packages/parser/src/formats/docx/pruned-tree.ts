import type { XmlAttributes } from "../../containers/xml/walk-xml.ts";
import { TreeBuilder } from "../../containers/xml/xml-element.ts";
import { stripAllButFonts } from "./strip-formatting.ts";

/** The children that matter, of elements that mostly hold formatting. */
const KEPT_CHILDREN = new Map(
  Object.entries({
    "w:rPr": "rStyle rFonts vanish strike dstrike vertAlign ins del moveFrom moveTo rPrChange",
    "w:pPr": "pStyle numPr outlineLvl framePr rPr sectPr pPrChange",
    "w:trPr": "gridBefore ins del",
    "w:tcPr": "gridSpan vMerge cellIns cellDel",
    "w:sectPr": "headerReference footerReference",
    "w:styles": "style",
    "w:style": "name basedOn pPr rPr",
    "w:tblPr": "",
    "w:tblPrEx": "",
    "w:tblGrid": "",
    "w:sdtPr": "",
    "w:sdtEndPr": "",
    "w:rPrChange": "",
    "w:pPrChange": "",
  }).map(([parent, names]) => [parent, new Set(names.split(" ").map((name) => `w:${name}`))]),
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
  readonly shorten: (xml: string) => string = stripAllButFonts;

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
