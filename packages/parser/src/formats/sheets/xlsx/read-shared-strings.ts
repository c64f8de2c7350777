import { decodeReferences } from "../../../containers/xml/decode-references.ts";
import { walkXml, type XmlHandler } from "../../../containers/xml/walk-xml.ts";
import type { OfficePackage } from "../../../ooxml/office-package.ts";
import { TextBudget } from "../layout/text-budget.ts";
import type { Colors } from "./read-font.ts";
import { decodeEscapes, RichText, type StoredText } from "./rich-text.ts";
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
  const budget = new TextBudget(archive.limits);
  const add = (text: StoredText): void => {
    if (typeof text === "string") budget.spend(text.length + 1);
    else for (const piece of text.pieces) budget.spend(piece.text.length + 1);
    strings.push(text);
  };
  const richText = new RichText(colors);
  let isInList = false;
  const handler: XmlHandler = {
    open(name, attributes) {
      isInList = name === "x:sst";
      richText.open(name, attributes);
      return undefined;
    },
    text: (text) => richText.text(text),
    close: (name) => (name === "x:si" ? add(richText.take()) : richText.close(name)),
  };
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
