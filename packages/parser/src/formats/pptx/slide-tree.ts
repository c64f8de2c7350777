import { TreeBuilder, type XmlElement } from "../../containers/xml/xml-element.ts";
import { damagedPart } from "../../file-errors.ts";
import type { OfficePackage } from "../../ooxml/office-package.ts";

/** Most tags say nothing about the text, and a pattern drops them faster than a parser skips them. */
const IDLE = new RegExp(
  [
    "<(?:a:(?:bodyPr|lstStyle|avLst|endParaRPr|gridCol|tcPr|ea|cs|spLocks)|p:(?:cNvSpPr|nvPr|spPr))",
    '(?: \\w+="[^"<]*"){0,16} ?/>',
    '|<a:rPr(?: (?:lang|altLang|dirty|err|b|i|smtClean)="[\\w-]*"| sz="\\d{4}"){0,8} ?/>',
  ].join(""),
  "g",
);
const BARE_RUN = /<a:r>(<a:t>[^<]*<\/a:t>)<\/a:r>/g;
const SKIPPED = new Set(["p:timing", "p:extLst", "a:extLst", "a:custGeom", "a:avLst", "a:tblGrid"]);

class SlideTree extends TreeBuilder {
  shorten(xml: string): string {
    return xml.replace(IDLE, "").replace(BARE_RUN, "$1");
  }

  override open(...[name, attributes]: Parameters<TreeBuilder["open"]>): "skip" | undefined {
    return SKIPPED.has(name) ? "skip" : super.open(name, attributes);
  }
}

/** A part of a presentation, without what has no bearing on its text. */
export async function slideTree(officePackage: OfficePackage, part: string): Promise<XmlElement> {
  const tree = new SlideTree();
  await officePackage.walk(part, tree);
  if (!tree.root?.name.startsWith("p:")) throw damagedPart("a part of it is not of a presentation");
  return tree.root;
}
