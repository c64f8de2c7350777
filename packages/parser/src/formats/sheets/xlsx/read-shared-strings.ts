import { decodeReferences } from "../../../containers/xml/decode-references.ts";
import { pickTrees } from "../../../containers/xml/pick-trees.ts";
import { walkXml } from "../../../containers/xml/walk-xml.ts";
import { TreeBuilder } from "../../../containers/xml/xml-element.ts";
import { Tally } from "../../../model/tally.ts";
import type { OfficePackage } from "../../../ooxml/office-package.ts";
import type { Colors } from "./read-font.ts";
import { decodeEscapes, type StoredText, storedText } from "./rich-text.ts";
import { skimItems } from "./skim-items.ts";

const PLAIN_STRING =
  /\s*<si><t(?: xml:space="preserve")?>([^<]*)<\/t>(?:<phoneticPr [^<>]*\/>)?<\/si>/y;

/** The texts that cells name by index. */
export async function readSharedStrings(
  { archive }: OfficePackage,
  part: string,
  colors: Colors,
): Promise<StoredText[]> {
  const strings: StoredText[] = [];
  if (!archive.has(part)) return strings;
  const tally = new Tally(archive.limits);
  const add = (text: StoredText): void => {
    if (typeof text === "string") tally.spend(text.length + 1);
    else for (const piece of text.pieces) tally.spend(piece.text.length + 1);
    strings.push(text);
  };
  let isInList = false;
  const handler = pickTrees({
    pick: (name) => name === "x:si" && new TreeBuilder(),
    take: (item) => add(storedText(item, colors)),
    open(name) {
      isInList = name === "x:sst";
      return undefined;
    },
  });
  const chunks = skimItems(archive.stream(part), {
    opening: "<si>",
    isInList: () => isInList,
    read: (xml) => readPlainStrings(xml, add),
  });
  await walkXml(chunks, handler, archive.limits);
  return strings;
}

function readPlainStrings(xml: string, add: (text: string) => void): number {
  let end = 0;
  PLAIN_STRING.lastIndex = 0;
  for (let match = PLAIN_STRING.exec(xml); match; match = PLAIN_STRING.exec(xml)) {
    end = PLAIN_STRING.lastIndex;
    add(decodeEscapes(decodeReferences(match[1] ?? "")));
  }
  return end;
}
