import { isUtf8 } from "node:buffer";
import { unzipSync } from "fflate";
import { zipOf } from "./office-zip.ts";
import { Prose } from "./prose.ts";

const VALUES = [
  "",
  "-1",
  "NaN",
  "1e999",
  "99999999999999999999",
  "ZZZZZZZZZZ9999999999",
  "__proto__",
  "[",
  ";;;",
  "&#0;",
];
const MAIN_PART = /(?:^|\/)(?:document|content|sheet1|slide1)\.(?:xml|bin)$/;
const MARKUP = ["<", ">", '"', "&", "<!--", "<![CDATA["];

function mutateXml(xml: string, random: Prose): string {
  const at = random.integer(0, xml.length);
  const tags = xml.match(/<[^>]*>/g) ?? [""];
  const names = tags.map((tag) => /[\w:]+/.exec(tag)?.[0] ?? "");
  const [name, other] = [random.pick(names), random.pick(names)];
  return random.pick([
    () => xml.slice(0, at),
    () => xml.slice(0, at) + xml.slice(at + random.integer(1, 40)),
    () => xml.slice(0, at) + random.pick(MARKUP) + xml.slice(at),
    () => xml.replace(random.pick(tags), random.pick(tags)),
    // The rest keep the XML well-formed, so that they reach the reader itself.
    () => xml.replace(new RegExp(`(?<=</?)${name}(?=[ />])`, "g"), other),
    () => xml.replace(new RegExp(`</?${name}(?: [^>]*)?/?>`, "g"), ""),
    () =>
      xml.replace(/(?<=\w=")(?!http)[^"]*|(?<=<v>)[^<]*/g, (value) =>
        random.random() < 0.1 ? random.pick(VALUES) : value,
      ),
  ])();
}

function mutateBytes(original: Uint8Array, random: Prose): Buffer {
  const bytes = Buffer.from(original);
  for (let count = random.integer(1, 8); count > 0; count--) {
    // Counts, lengths and links between sectors break at their extremes.
    const byte = random.pick([0, 1, 0x7f, 0xff, random.integer(0, 255)]);
    bytes[random.integer(0, bytes.length - 1)] = byte;
  }
  return bytes;
}

/** A file with one seeded fault: in its bytes, in its markup, or in one part of a ZIP package. */
export function mutateFile(original: Buffer, seed: number): Buffer {
  const random = new Prose(seed);
  const mutate = (bytes: Uint8Array): Buffer =>
    isUtf8(bytes)
      ? Buffer.from(mutateXml(Buffer.from(bytes).toString(), random))
      : mutateBytes(bytes, random);
  if (seed % 5 === 0) return mutateBytes(original, random);
  if (original.toString("latin1", 0, 2) !== "PK") return mutate(original);
  const files = unzipSync(original);
  const names = Object.keys(files);
  const mainPart = names.find((name) => MAIN_PART.test(name));
  const name = seed % 2 === 0 && mainPart ? mainPart : random.pick(names);
  return zipOf({ ...files, [name]: mutate(files[name] ?? Buffer.alloc(0)) });
}
