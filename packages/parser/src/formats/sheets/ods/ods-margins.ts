import { TEXT, type XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Sheet } from "../sheet.ts";

/** Fields, as the codes that Excel has for them. */
const CODES: Record<string, string> = {
  "text:page-number": "&P",
  "text:page-count": "&N",
  "text:sheet-name": "&A",
  "text:title": "&F",
  "text:file-name": "&F",
  "text:date": "&D",
  "text:time": "&T",
  "text:s": " ",
};

/** The headers and footers of a page style, in Excel's notation. */
export function marginsOf({ children }: XmlElement): Pick<Sheet, "headers" | "footers"> {
  const shown = children.filter((child) => child.attribute("style:display") !== "false");
  const codes = (kind: string) => shown.filter(({ name }) => name.startsWith(kind)).map(codeOf);
  return { headers: codes("style:header"), footers: codes("style:footer") };
}

function codeOf({ name, text, children }: XmlElement): string {
  if (name === TEXT) return text.replaceAll("&", "&&");
  const code = CODES[name] ?? children.map(codeOf).join("");
  if (name === "text:p") return `${code}\n`;
  return name.startsWith("style:region-") ? `&C${code}` : code;
}
