import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { expect, it } from "vitest";
import { WORD_NAMESPACES } from "../../../../../testing/documents/word-package.ts";
import { walkXml } from "./walk-xml.ts";

/** What a handler hears, when the XML arrives in pieces of `size` bytes. */
async function heard(content, size = 1000) {
  const bytes = Buffer.from(`<root ${WORD_NAMESPACES}>${content}</root>`);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
  let events = "";
  await walkXml(
    chunks,
    {
      open(name) {
        if (name === "w:del") return "skip";
        events += `[${name} `;
        return undefined;
      },
      text: (text) => {
        events += text;
      },
      close: () => {
        events += "]";
      },
    },
    DEFAULT_LIMITS,
  );
  return events.slice("[root ".length, -1);
}

it.each([2, 3, 7, 1000])("hears the same in pieces of %d bytes", async (size) => {
  const xml =
    '<w:t a="x>y">é&amp;&#x1F600;<![CDATA[<b>&amp;]]></w:t><!-- <w:p> --><w:del><w:t>no</w:t></w:del><w:br/>';
  expect(await heard(xml, size)).toBe("[w:t é&😀<b>&amp;][w:br ]");
});

it("names elements by their namespace, within its scope", async () => {
  const xml =
    '<p xmlns="http://purl.oclc.org/ooxml/wordprocessingml/main"><w:t xmlns:w="urn:other"/></p><p/><w:t/>';
  expect(await heard(xml)).toBe("[w:p [foreign-w:t ]][p ][w:t ]");
});

it.each([
  ["wps", "new"],
  ["wps future", "old"],
])("takes one branch of content that requires %s", async (requires, text) => {
  const xml = `<mc:AlternateContent><mc:Choice Requires="${requires}">new</mc:Choice><mc:Fallback>old</mc:Fallback></mc:AlternateContent>`;
  expect(await heard(xml)).toBe(text);
});

it.each(["<a>", "<a></b>", "<!--", "<![CDATA["])("calls %s corrupt", async (xml) => {
  await expect(heard(xml)).rejects.toMatchObject({ code: "corrupt_file" });
});
