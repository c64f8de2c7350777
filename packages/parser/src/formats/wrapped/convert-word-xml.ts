import {
  flatXml,
  walkXml,
  type XmlAttributes,
  type XmlHandler,
} from "../../containers/xml/walk-xml.ts";
import { storedZip } from "../../containers/zip/stored-zip.ts";
import { NUMBER_FORMATS } from "../../ooxml/format-ordinal.ts";
import type { OpenWrapper } from "./unwrap.ts";

/** What DOCX calls the elements and attributes of 2003. Most have kept their names. */
const RENAMED = new Map(
  Object.entries({
    "w:listPr": "w:numPr",
    "w:ilfo": "w:numId",
    "w:listDef": "w:abstractNum",
    "w:listDefId": "w:abstractNumId",
    "w:list": "w:num",
    "w:ilst": "w:abstractNumId",
    "w:listStyleLink": "w:numStyleLink",
    "w:vmerge": "w:vMerge",
    "w:hmerge": "w:hMerge",
    "Word.Insertion": "w:ins",
    "Word.Deletion": "w:del",
    "Word.Comment.Start": "w:commentRangeStart",
    "Word.Comment.End": "w:commentRangeEnd",
    "aml:id": "w:id",
    "aml:author": "w:author",
  }),
);
/** What stands within the one file here, and is a part of its own in DOCX. */
const PARTS = new Map(
  Object.entries({
    "w:body": "document",
    "w:styles": "styles",
    "w:lists": "numbering",
    "w:hdr": "header",
    "w:ftr": "footer",
    "w:footnote": "footnotes",
    "w:endnote": "endnotes",
    "Word.Comment": "comments",
  }),
);
const SKIPPED = /^(?:w:docPr|w:docOleData|w:docSuppData|w:fldData|Word\.Formatting)$/;
const FORMS_NOT_READ = {
  code: "control_not_read",
  message: "Check boxes and drop-downs may not show what was chosen. Save the file as DOCX.",
};

/** Word 2003's XML as the DOCX that grew out of it. */
export const convertWordXml: OpenWrapper = async (bytes, { limits }) => {
  const converter = new Converter();
  await walkXml(flatXml(bytes), converter, limits);
  const hasForms = bytes.includes("FORMCHECKBOX") || bytes.includes("FORMDROPDOWN");
  return { bytes: storedZip(converter.files()), warnings: hasForms ? [FORMS_NOT_READ] : [] };
};

class Converter implements XmlHandler {
  /** Each part's XML, or an image's Base64, by its name. */
  readonly #parts = new Map<string, string[]>();
  readonly #relationships: string[] = [];
  readonly #open: { output: string[]; closing: string }[] = [];
  #count = 0;

  open(element: string, attributes: XmlAttributes): "skip" | undefined {
    const name = element === "aml:annotation" ? (attributes.get("w:type") ?? "") : element;
    if (SKIPPED.test(name)) return "skip";
    const output = this.#open.at(-1)?.output ?? [];
    const own = attributes.raw();
    const type = PARTS.get(name);
    if (type) this.#openPart(type, output, own);
    else if (name === "w:binData") this.#write(this.#part(imagePart(own["w:name"])));
    else if (name === "v:imagedata")
      this.#write(output, name, { ...own, "r:id": this.#relate("image", imagePart(own.src)) });
    else if (name === "w:hlink" && own["w:dest"])
      this.#write(output, "w:hyperlink", { "r:id": this.#relate("hyperlink", own["w:dest"]) });
    // LibreOffice escapes the spaces in a style's name.
    else if (name === "w:name")
      this.#write(output, name, { "w:val": own["w:val"]?.replaceAll("_20_", " ") ?? "" });
    else if (name === "w:nfc")
      this.#write(output, "w:numFmt", {
        "w:val": NUMBER_FORMATS[Number(own["w:val"])] ?? "decimal",
      });
    else {
      // Sections, borders and users' own schemas only wrap what is in them.
      const isKept = RENAMED.has(name) || (/^[wvo]:/.test(name) && name !== "w:hlink");
      this.#write(output, isKept ? name : undefined, own);
    }
    return undefined;
  }

  text(text: string): void {
    this.#open.at(-1)?.output.push(text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  }

  close(): void {
    const element = this.#open.pop();
    element?.output.push(element.closing);
  }

  files(): Record<string, Buffer> {
    const files: Record<string, Buffer> = {};
    const relationships = Buffer.from(`<rels>${this.#relationships.join("")}</rels>`);
    for (const [name, pieces] of this.#parts) {
      const [root, content] = [`w:${name.replace(/\d*\.xml$/, "")}`, pieces.join("")];
      const isImage = name.startsWith("media/");
      files[`word/${name}`] = isImage
        ? Buffer.from(content, "base64")
        : Buffer.from(`<${root}>${content}</${root}>`);
      if (!isImage) files[`word/_rels/${name}.rels`] = relationships;
    }
    return files;
  }

  /** A header or a note moves to its part, and leaves a reference in its place. */
  #openPart(type: string, output: string[], own: Record<string, string>): void {
    const isMargin = type === "header" || type === "footer";
    const part = `${type}${isMargin ? ++this.#count : ""}.xml`;
    const id = this.#parts.has(part) ? "" : this.#relate(type, part);
    const note = /^(\w+note|comment)s$/.exec(type)?.[1];
    const number = own["aml:id"] ?? String(++this.#count);
    if (isMargin) output.push(`<w:${type}Reference r:id="${id}"/>`);
    if (note) output.push(`<w:${note}Reference w:id="${number}"/>`);
    const attributes = { "w:id": number, "w:author": own["aml:author"] ?? "" };
    this.#write(this.#part(part), note && `w:${note}`, attributes);
  }

  #part(name: string): string[] {
    return this.#parts.get(name) ?? (this.#parts.set(name, []).get(name) as string[]);
  }

  #relate(type: string, target: string): string {
    const id = `r${this.#relationships.length}`;
    this.#relationships.push(`<rel Id="${id}" Type="/${type}" Target="${quoted(target)}"/>`);
    return id;
  }

  /** Opens an element, or without a name only directs what is in it to an output. */
  #write(output: string[], name?: string, attributes: Record<string, string> = {}): void {
    const tag = name && (RENAMED.get(name) ?? name);
    const written = Object.entries(attributes).map(
      ([key, value]) => ` ${RENAMED.get(key) ?? key}="${quoted(value)}"`,
    );
    if (tag) output.push(`<${tag}${written.join("")}>`);
    this.#open.push({ output, closing: tag ? `</${tag}>` : "" });
  }
}

function imagePart(address = ""): string {
  return `media/${address.replace(/\W/g, "-")}`;
}

function quoted(value: string): string {
  return value.replaceAll('"', "&quot;");
}
