import { AttacheError } from "@attache/protocol/core";
import sniffEncoding from "html-encoding-sniffer";
import { decodeText } from "../../containers/decode-text.ts";
import { joinBlocks, labelled } from "../../model/markdown/index.ts";
import type { Reader } from "../../reading.ts";
import { convertHtml } from "./convert-html.ts";

export const readHtml: Reader = async ({ bytes, format, encoding, limits }) => {
  const declared = sniffEncoding(bytes, { defaultEncoding: "" }) || undefined;
  const decoded = decodeText(bytes, encoding ?? declared);
  const { title, markdown, isFrameset, warnings } = convertHtml(decoded.text, limits);
  if (isFrameset) {
    throw new AttacheError(
      "no_text",
      "The page only frames other files, which hold its text. Send those, or save it as one document.",
    );
  }
  const newTitle = markdown.includes(title) ? "" : title;
  return {
    format,
    sections: [{ kind: "body", markdown: joinBlocks([labelled("Title", newTitle), markdown]) }],
    warnings: [...decoded.warnings, ...warnings],
    encoding: decoded.encoding,
  };
};
