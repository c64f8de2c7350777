import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";
import type { CellWriter, StoredCell } from "./cell-writer.ts";
import { isTrue } from "./is-true.ts";
import type { Colors } from "./read-font.ts";
import { RichText } from "./rich-text.ts";

/** Reads the content of `<sheetData>`, in whatever form XML allows. */
export class RowsHandler implements XmlHandler {
  readonly #writer: CellWriter;
  readonly #inline: RichText;
  #cell = cellOf({});
  #field: "value" | "formula" | undefined;

  constructor(writer: CellWriter, colors: Colors) {
    this.#inline = new RichText(colors);
    this.#writer = writer;
  }

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (name === "x:c") this.#cell = cellOf(attributes.raw());
    else if (name === "x:v" || name === "x:f") {
      this.#field = name === "x:v" ? "value" : "formula";
      this.#cell[this.#field] = "";
    } else if (name === "x:row") {
      this.#writer.startRow(
        attributes.get("r"),
        isTrue(attributes.get("hidden")),
        attributes.get("outlineLevel"),
      );
    } else if (name === "x:extLst") return "skip";
    else this.#inline.open(name, attributes);
    return undefined;
  }

  text(text: string): void {
    if (this.#field) this.#cell[this.#field] += text;
    else this.#inline.text(text);
  }

  close(name: string): void {
    this.#field = undefined;
    this.#inline.close(name);
    if (name !== "x:c") return;
    this.#cell.inline = this.#inline.take();
    this.#writer.write(this.#cell);
  }
}

function cellOf({ r, s, t, vm, ph }: Record<string, string>): StoredCell {
  return {
    reference: r,
    style: s,
    type: t,
    formula: undefined,
    value: undefined,
    inline: undefined,
    isRich: vm !== undefined,
    showsPhonetics: isTrue(ph),
  };
}
