import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { Prose } from "../../../../../testing/documents/prose.ts";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readText } from "./read-text.ts";

const read = (bytes: Buffer | string, encoding?: string) =>
  written(readText)(readerInput(bytes, "text", { encoding }));
const FRENCH =
  "Le reçu du café a été envoyé à notre bureau de Genève. Nous avons déjà payé 12 € pour la première livraison.";

describe("readText", () => {
  it.each([
    "# Title\n\n| a | b |\n\n* item_one *\n",
    '{"a": [1, 2.50, "é"]}',
    "if (a <b) {\r\n\treturn a+AGE-b ~{ c;\r\n}",
  ])("keeps %j verbatim", async (text) => {
    expect((await read(text)).sections).toEqual([{ kind: "body", markdown: text }]);
  });

  it.each([
    ["utf-8", FRENCH],
    ["utf-8", `\uFEFF${FRENCH}`],
    ["utf-16-le", FRENCH],
    ["utf-16-be", FRENCH],
    ["windows-1252", FRENCH],
    ["windows-1250", "Dziękuję za wiadomość. Płatność została zaksięgowana."],
    ["iso-8859-2", "Dziękuję za wiadomość. Płatność została zaksięgowana."],
    ["windows-1251", "Договор поставки подписан в Москве и вступает в силу сегодня."],
    ["cp932", "請求書は東京の本社に送りました。ご確認ください。"],
    ["gb18030", "我们已经把发票寄到北京的总公司，请您确认。"],
  ])("detects and reports %s", async (encoding, text) => {
    const markdown = text.replace("\uFEFF", "");
    expect(await read(iconv.encode(text, encoding))).toEqual({
      format: "text",
      sections: [{ kind: "body", markdown }],
      warnings: [],
      encoding,
    });
  });

  it("reads a log without its colours, and Japanese with its escape codes", async () => {
    expect(await read("\x1b[32mok\x1b[0m\n")).toMatchObject({
      sections: [{ markdown: "ok\n" }],
      warnings: [{ code: "control_codes" }],
    });
    expect((await read("48,000\x1b$B1_$G$9\x1b(B")).sections[0]?.markdown).toBe("48,000円です");
  });

  it("finds the only accent at the end of a long file", async () => {
    const text = `${"plain words\n".repeat(30_000)}Zürich`;
    expect((await read(text)).sections[0]?.markdown).toBe(text);
  });

  it("does not take a lone pound sign for a Polish letter", async () => {
    const { sections } = await read(iconv.encode("Price: £ 5", "cp1252"));
    expect(sections[0]?.markdown).toBe("Price: £ 5");
  });

  it("says so where a short text fits two encodings, and prefers the Western one", async () => {
    expect(await read(iconv.encode("1½ cups", "cp1252"))).toMatchObject({
      sections: [{ markdown: "1½ cups" }],
      warnings: [
        {
          code: "encoding_uncertain",
          message: expect.stringContaining("windows-1252 and windows-1250"),
        },
      ],
    });
  });

  it("obeys a declared encoding", async () => {
    const reading = await read(iconv.encode("Größe", "cp437"), "CP437");
    expect(reading).toMatchObject({ sections: [{ markdown: "Größe" }], encoding: "cp437" });
  });

  it("reports bytes that the encoding cannot decode", async () => {
    expect(await read(iconv.encode("café", "latin1"), "utf-8")).toMatchObject({
      sections: [{ markdown: "caf\uFFFD" }],
      warnings: [{ code: "undecodable_bytes" }],
    });
  });

  it.each(["klingon", "base64", "hex", "__proto__", "constructor", "_sbcs"])(
    "refuses the encoding %s",
    async (name) => {
      await expect(read("text", name)).rejects.toMatchObject({ code: "invalid_request" });
    },
  );

  it("refuses binary junk", async () => {
    const prose = new Prose(1);
    const junk = Buffer.from(Array.from({ length: 2000 }, () => prose.integer(0, 255)));
    await expect(read(junk)).rejects.toMatchObject({ code: "unsupported_format" });
  });
});
