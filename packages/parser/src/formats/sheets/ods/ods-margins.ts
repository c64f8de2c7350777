import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";

interface Margins {
  headers: string[];
  footers: string[];
}

const MARGIN = /^style:(?:header|footer)(?:-left|-first)?$/;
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

/** Reads the headers and footers of ODS page styles, event by event, into Excel's notation. */
export class OdsMargins implements XmlHandler {
  readonly byPageStyle = new Map<string | undefined, Margins>();
  #page: Margins = { headers: [], footers: [] };
  #code: string | undefined;

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (name === "style:master-page") {
      this.#page = { headers: [], footers: [] };
      this.byPageStyle.set(attributes.get("style:name"), this.#page);
    } else if (MARGIN.test(name)) {
      if (attributes.get("style:display") === "false") return "skip";
      this.#code = "";
    } else if (this.#code !== undefined) {
      if (name.startsWith("style:region-")) this.#code += "&C";
      this.#code += CODES[name] ?? "";
      if (name in CODES) return "skip";
    }
    return undefined;
  }

  text(text: string): void {
    if (this.#code !== undefined) this.#code += text.replaceAll("&", "&&");
  }

  close(name: string): void {
    if (this.#code === undefined) return;
    if (name === "text:p") this.#code += "\n";
    if (!MARGIN.test(name)) return;
    this.#page[name.includes("header") ? "headers" : "footers"].push(this.#code);
    this.#code = undefined;
  }
}
