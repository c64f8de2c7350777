import { decodeXml } from "../../containers/decode-text.ts";
import { storedZip } from "../../containers/zip/stored-zip.ts";
import { damaged } from "../../file-errors.ts";
import type { OpenWrapper } from "./unwrap.ts";

const PART = /^([^>]*)>\s*<pkg:(xml|binary)Data[^>]*>(.*)<\/pkg:\2Data>/s;

/** A package that Word or PowerPoint saved as one XML file, as the ZIP file that it stands for. */
export const zipFlatPackage: OpenWrapper = async (bytes) => {
  const text = decodeXml(bytes);
  if (!text.includes("</pkg:package>")) throw damaged("an Office document");
  const files: Record<string, Buffer> = {};
  let types = "";
  for (const part of text.split("<pkg:part ").slice(1)) {
    const [, attributes = "", kind, data = ""] = PART.exec(part) ?? [];
    const name = /pkg:name="\/?([^"]*)"/.exec(attributes)?.[1];
    if (!name) continue;
    files[name] = Buffer.from(data, kind === "xml" ? "utf8" : "base64");
    types += `<Override ${attributes.replace("pkg:name", "PartName").replace("pkg:c", "C")}/>`;
  }
  files["[Content_Types].xml"] = Buffer.from(`<Types>${types}</Types>`);
  return { bytes: storedZip(files) };
};
