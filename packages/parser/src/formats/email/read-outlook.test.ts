import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { docxOf } from "../../../../../testing/documents/docx.ts";
import { type OutlookItem, outlookOf } from "../../../../../testing/documents/outlook.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { readFile } from "../../read-file.ts";

const CLASS = "001A001F";
const SUBJECT = "0037001F";
const BODY = "1000001F";
const RTF = "10090102";
const NAME = "3707001F";
const DATA = "37010102";

const read = (message: OutlookItem) => readFile(outlookOf(message), parseOptions());
const text = async (properties: OutlookItem["properties"]) =>
  (await read({ properties })).sections[0]?.markdown;

function storedRtf(rtf: string): Buffer {
  const header = Uint32Array.of(rtf.length + 12, rtf.length, 0x414c454d, 0);
  return Buffer.concat([Buffer.from(header.buffer), Buffer.from(rtf)]);
}

it("reads headers, text, attachments and forwarded messages", async () => {
  const forwarded = { properties: { [CLASS]: "IPM.Note", [SUBJECT]: "Offer", [BODY]: "Ten days" } };
  const { format, sections, warnings } = await read({
    properties: {
      [SUBJECT]: "Größen",
      [BODY]: "See these.",
      "0C1A001F": "Ann",
      "0C1F001F": "/O=FIRM/CN=ANN",
    },
    recipients: [
      { "3001001F": "Bo", "39FE001F": "bo@example.com", "0C150003": 1 },
      { "3001001F": "Cy", "3003001F": "cy@example.com", "0C150003": 2 },
    ],
    attachments: [
      { [NAME]: "terms.docx", [DATA]: docxOf(["Net 30"]) },
      { "3701000D": forwarded },
      { [NAME]: "on the share.pdf" },
    ],
  });
  expect(format).toBe("msg");
  expect(sections.map(({ file, markdown }) => [file, markdown])).toEqual([
    [
      undefined,
      "From: Ann\nTo: Bo <bo@example.com>\nCc: Cy <cy@example.com>\nSubject: Größen\n\nSee these.",
    ],
    ["terms.docx", "Net 30"],
    ["Offer.msg", "Subject: Offer\n\nTen days"],
    ["on the share.pdf", "[Not read (no_text): on the share.pdf]"],
  ]);
  expect(warnings).toMatchObject([{ code: "attachment_not_read" }]);
});

it.each([
  ["its code page", { "3FFD0003": 950 }, "合約", "big5"],
  ["the code page that it was sent in", { "3FDE0003": 1251 }, "Да", "cp1251"],
  ["no code page", {}, "Отчёт о продажах за первый квартал", "cp1251"],
])("decodes 8-bit strings with %s", async (_name, pages, subject, encoding) => {
  expect(await text({ ...pages, "0037001E": iconv.encode(subject, encoding) })).toBe(
    `Subject: ${subject}`,
  );
});

it.each([
  ["HTML", { "10130102": Buffer.from("Café <s>400</s>", "latin1"), "3FDE0003": 28591 }],
  [
    "HTML within RTF",
    {
      [RTF]: storedRtf(
        "{\\rtf1\\ansi\\ansicpg1252\\fromhtml1 Caf\\'e9 {\\*\\htmltag0 <s>}400{\\*\\htmltag0 </s>}}",
      ),
    },
  ],
  ["RTF", { [RTF]: storedRtf("{\\rtf1\\ansi\\ansicpg1252 Caf\\'e9 {\\strike 400}\\par}") }],
])("prefers %s to the plain text, which has no marks", async (_name, rich) => {
  expect(await text({ [BODY]: "Café 400", ...rich })).toBe("Café ~~400~~");
});

it("takes the plain text where the RTF is cut short", async () => {
  expect(await text({ [BODY]: "Plain", [RTF]: storedRtf("{\\rtf1 Rich}").subarray(0, 20) })).toBe(
    "Plain",
  );
});

it("opens a signed message, and says that it cannot open an encrypted one", async () => {
  const signed = await read({
    properties: { [CLASS]: "IPM.Note.SMIME.MultipartSigned", [SUBJECT]: "Signed" },
    attachments: [
      { "370E001F": "multipart/signed", [DATA]: Buffer.from("Content-Type: text/plain\n\nAgreed") },
    ],
  });
  expect(signed.sections).toMatchObject([{ markdown: "Subject: Signed\n\nAgreed" }]);
  await expect(text({ [CLASS]: "IPM.Note.SMIME" })).rejects.toMatchObject({ code: "encrypted" });
});

it.each([
  ["its directory's sectors", 76, (bytes: Buffer) => bytes.readUInt32LE(48) + 1],
  ["its small streams", 60, () => 0],
])("refuses a file in which %s run in a circle", async (_name, tableField, idOf) => {
  const bytes = outlookOf({ properties: { [BODY]: "Plain" } });
  const table = (bytes.readUInt32LE(tableField) + 1) * 512;
  bytes.writeUInt32LE(idOf(bytes), table + idOf(bytes) * 4);
  await expect(readFile(bytes, parseOptions())).rejects.toMatchObject({ code: "corrupt_file" });
});
