import { DEFAULT_LIMITS } from "@attache/protocol/core";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { envelopeOf } from "../../../../../testing/documents/envelopes.ts";
import { wordXmlOf } from "../../../../../testing/documents/flat-xml.ts";
import { scannedPdfOf, scanOf } from "../../../../../testing/documents/scan.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { readFile } from "../../read-file.ts";

const read = (bytes: Buffer | string, options = {}) =>
  readFile(Buffer.from(bytes), parseOptions(options));

describe("a signed file", () => {
  const signed = envelopeOf("crop;tonnes\nRye;4");

  it.each([
    ["binary", signed],
    ["in Base64", signed.toString("base64")],
    ["in PEM", `-----BEGIN PKCS7-----\n${signed.toString("base64")}\n-----END PKCS7-----\n`],
    ["signed twice", envelopeOf(signed)],
  ])("is the file within it, %s", async (_kind, bytes) => {
    expect(await read(bytes, { filename: "crops.csv.p7m" })).toMatchObject({
      format: "csv",
      sections: [{ markdown: "| crop | tonnes |\n| --- | --- |\n| Rye | 4 |" }],
    });
  });

  it("has its scans drawn from the file within", async () => {
    const pdf = await scannedPdfOf([await scanOf("Total")]);
    const reading = await read(envelopeOf(pdf));
    expect(reading).toMatchObject({ scans: [{ source: 0 }], scanSources: [pdf] });
    expect(reading).not.toHaveProperty("source");
  });

  it("says what else it may be", async () => {
    await expect(read(envelopeOf("x", 3))).rejects.toMatchObject({ code: "encrypted" });
    await expect(read(envelopeOf(undefined))).rejects.toThrow("Send the file that was signed");
    let deep = signed;
    for (let level = 0; level < 20; level++) deep = envelopeOf(deep);
    await expect(read(deep)).rejects.toMatchObject({ code: "too_large" });
  });
});

describe("a converted picture", () => {
  const square = (background: string) =>
    sharp({ create: { width: 40, height: 40, channels: 3, background } })
      .png()
      .toBuffer();

  it("reports the frames that are not read, and keeps to the limit on pixels", async () => {
    const frames = await Promise.all(["red", "blue"].map(square));
    const gif = await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer();
    expect((await read(gif)).warnings).toMatchObject([{ code: "content_not_read" }]);
    const limits = { ...DEFAULT_LIMITS, imagePixels: 1000 };
    await expect(read(gif, { limits })).rejects.toMatchObject({ code: "too_large" });
  });
});

it("reads Word 2003 XML in the encoding that it declares", async () => {
  const xml = wordXmlOf("<w:body><w:p><w:r><w:t>Caf\xe9 \x804</w:t></w:r></w:p></w:body>");
  const bytes = Buffer.from(xml.replace("?>", ' encoding="windows-1252"?>'), "latin1");
  expect(await read(bytes)).toMatchObject({ sections: [{ markdown: "Café €4" }], warnings: [] });
});

it("reads Word 2003 XML with its lists, notes, changes, links and margins", async () => {
  const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
  const marked = (type: string, content: string) =>
    `<aml:annotation aml:id="1" aml:author="Ada" w:type="Word.${type}"><aml:content>${content}</aml:content></aml:annotation>`;
  const cell = (merge: string, text: string) =>
    `<w:tc><w:tcPr>${merge}</w:tcPr><w:p>${run(text)}</w:p></w:tc>`;
  const xml = wordXmlOf(`
    <w:lists><w:listDef w:listDefId="0"><w:lvl w:ilvl="0"><w:start w:val="2"/><w:nfc w:val="4"/><w:lvlText w:val="(%1)"/></w:lvl></w:listDef><w:list w:ilfo="1"><w:ilst w:val="0"/></w:list></w:lists>
    <w:styles><w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style></w:styles>
    <w:docPr><w:footnotePr><w:footnote w:type="separator"><w:p>${run("Line")}</w:p></w:footnote></w:footnotePr></w:docPr>
    <w:body><wx:sect><wx:sub-section>
      <w:p><w:pPr><w:pStyle w:val="H"/></w:pPr>${run("R&amp;D")}</w:p>
      <w:p><w:pPr><w:listPr><w:ilvl w:val="0"/><w:ilfo w:val="1"/></w:listPr></w:pPr>${run("Pay ")}${marked("Deletion", "<w:r><w:delText>4</w:delText></w:r>")}${marked("Insertion", run("5"))}<w:r><w:footnote><w:p>${run("Net")}</w:p></w:footnote></w:r></w:p>
      <w:p><w:hlink w:dest="https://example.com/?a&amp;b">${run("Terms")}</w:hlink><w:r>${marked("Comment", `<w:p>${run("Why?")}</w:p>`)}</w:r></w:p>
      <w:tbl><w:tr>${cell('<w:vmerge w:val="restart"/>', "A")}${cell("", "1")}</w:tr><w:tr>${cell("<w:vmerge/>", "")}${cell("", "2")}</w:tr></w:tbl>
      <w:p><w:r><w:pict><w:binData w:name="wordml://1.png">${(await scanOf("Map", 40)).toString("base64")}</w:binData><v:shape style="width:300pt;height:150pt"><v:imagedata src="wordml://1.png"/></v:shape></w:pict></w:r></w:p>
      <w:sectPr><w:hdr w:type="odd"><w:p>${run("Draft")}</w:p></w:hdr></w:sectPr>
    </wx:sub-section></wx:sect></w:body>`);
  const { sections, warnings } = await read(xml);
  expect(sections[0]?.markdown.split("\n\n")).toEqual([
    "Header: Draft",
    "# R&D",
    "(b) Pay 5[^1]",
    "[Terms](https://example.com/?a&b)[^c1]",
    "| A | 1 |\n| --- | --- |\n| A | 2 |",
    "<!-- picture -->",
    "[^1]: Net",
    "[^c1]: Comment by Ada: Why?",
  ]);
  expect(warnings.map(({ code }) => code)).toEqual(["tracked_changes", "images_not_read"]);
  expect(Object.keys((await read(xml, { pictures: "attach" })).pictures ?? {})).toHaveLength(1);
});
