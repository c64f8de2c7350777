import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { parseOptions } from "../../../../testing/parse-options.ts";
import { readFile } from "../read-file.ts";

// LibreOffice saved meaning.fodt and meaning.fodp in each format. Both have a logo and one picture.

function read(format: string, options = {}) {
  const isZipped = ["doc", "ppt", "rtf"].includes(format);
  const bytes = readFileSync(
    new URL(`fixtures/meaning.${format}${isZipped ? ".gz" : ""}`, import.meta.url),
  );
  return readFile(isZipped ? gunzipSync(bytes) : bytes, parseOptions(options));
}

const LINES = [
  "Pay ~~400~~550.",
  "Area 125<sup>2</sup>, H<sub>2</sub>O.",
  "Dose 50 μg ☑",
  "Offer 5.",
];
const TABLE = "| Field | Tonnes |\n| --- | --- |\n| North | 4 |\n| North | 5 |";
const DOCUMENT = [
  "Header: Draft",
  ...LINES,
  "Due in ~~30~~14 days.[^1]",
  "Floor 340<sup>2</sup>",
  "Price 9.",
  "Insured: [x] Yes [ ] No",
  "Plan: Prémium",
  "東京(とうきょう)",
  "1. Rye",
  TABLE,
  "<!-- picture: A map -->",
  "End",
  "[^1]: Or 10<sup>3</sup> hours.",
].join("\n\n");
const DECK = [
  LINES,
  ["Basic", "10 euros", "Premium", "90 euros"],
  ["On a panel", TABLE, "<!-- picture: A map -->"],
  ["a) Rye\nb) Oats"],
]
  .map((blocks) => blocks.join("\n\n"))
  .join("\f");

// The files lack a box's state in RTF, descriptions in DOC and PPT, and the strike in PPT.
describe.each([
  ["docx", DOCUMENT],
  ["odt", DOCUMENT],
  ["fodt", DOCUMENT],
  ["rtf", DOCUMENT.replace(/\[[x ]\]/g, "[?]")],
  ["doc", `${DOCUMENT.replace(/Header: Draft\n\n|: A map/g, "")}\n\nHeaders and footers: Draft`],
  ["pptx", DECK],
  ["odp", DECK],
  ["fodp", DECK],
  ["ppt", DECK.replace(/~~|: A map/g, "")],
])("%s", (format, text) => {
  it("reads as a person sees it, and reports the rest", async () => {
    const { sections, warnings } = await read(format);
    expect(sections.map(({ markdown }) => markdown).join("\f")).toBe(text);
    expect(warnings.map(({ code }) => code)).toEqual([
      ...(format === "rtf" ? ["content_not_read"] : []),
      "hidden_text_dropped",
      "images_not_read",
    ]);
  });

  it("gives the image of its picture, and not of its logo", async () => {
    const { pictures = {}, warnings } = await read(format, { pictures: "attach" });
    expect(Object.values(pictures)).toMatchObject([{ width: 30, height: 20 }]);
    expect(warnings.at(-1)?.code).toBe("hidden_text_dropped");
  });
});
