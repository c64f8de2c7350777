import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readStreams, writeStreams } from "../../containers/compound-file.ts";
import { readFile } from "../../read-file.ts";
import { readLegacy as read } from "./read-legacy.ts";

const readLegacy = written(read);

// The fixtures were saved by LibreOffice.
const fixture = (name: string) =>
  gunzipSync(readFileSync(new URL(`fixtures/${name}.gz`, import.meta.url)));

const MEMO = [
  "# Delivery",
  "Due in ten days.[^1]",
  "(a) By rail\n(b) By [sea](https://example.com/sea)",
  "| Cargo | | Volume |\n| --- | --- | --- |\n| Rye | Oats | 4 m<sup>3</sup> |",
  "Signed",
  "[^1]: Working days.",
  "Text boxes: Keep dry",
  "Headers and footers: Draft, page 1",
  "Comment by Reviewer: Too soon?",
].join("\n\n");

describe("DOC", () => {
  it("reads every story without deleted or hidden text, and leaves its input alone", async () => {
    const input = readerInput(fixture("memo.doc"), "doc");
    const { sections, warnings } = await readLegacy(input);
    expect(sections).toEqual([{ kind: "body", markdown: MEMO }]);
    expect(warnings.map(({ code }) => code)).toEqual(["tracked_changes", "hidden_text_dropped"]);
    expect(input.bytes.equals(fixture("memo.doc"))).toBe(true);
  });

  /** The memo, with a change to its streams. */
  function changed(change: (main: Buffer, tables: Buffer) => void): Buffer {
    const streams = readStreams(fixture("memo.doc"));
    const [main, tables] = [streams("WordDocument"), streams("1Table")];
    change(main, tables);
    return writeStreams({ WordDocument: main, "1Table": tables, Data: streams("Data") });
  }

  it("reads one-byte text as windows-1252, whatever the language, from a container with spare sectors", async () => {
    const bytes = changed((main, tables) => {
      for (const field of [0x06, 0x3c]) main.writeUInt16LE(0x0411, field);
      // The one piece of text becomes narrow.
      const place = main.readUInt32LE(0x1a2) + 15;
      const [start, length] = [tables.readUInt32LE(place), tables.readUInt32LE(place - 6)];
      const text = main.toString("utf16le", start, start + 2 * length);
      main.write(text.replace("Delivery", "\x93delive\x94"), start, "latin1");
      tables.writeUInt32LE(2 * start + 0x40000000, place);
    });
    const { sections } = await readLegacy(readerInput(bytes.subarray(0, -1024), "doc"));
    expect(sections[0]?.markdown).toContain("“delive”");
  });

  it("says what a file of Word 95 is", async () => {
    const bytes = changed((main) => main.writeUInt16LE(0x68, 2));
    await expect(readLegacy(readerInput(bytes, "doc"))).rejects.toThrow(/Word 95.*Save it as DOCX/);
  });

  it("opens an encrypted file with its password only", async () => {
    const open = (password?: string) =>
      readLegacy(readerInput(fixture("memo-encrypted.doc"), "doc", { password }));
    expect((await open("barley")).sections[0]?.markdown).toBe(MEMO);
    await expect(open("wheat")).rejects.toThrow("password is wrong");
    await expect(open()).rejects.toThrow("Send its password");
  });
});

describe("PPT", () => {
  it("reads connectors, and a workbook that a slide shows", async () => {
    const { sections, warnings } = await readFile(fixture("diagram.ppt"), parseOptions());
    expect(sections.map(({ markdown }) => markdown)).toEqual([
      "Diagram:\n\n- Order → Pay",
      "Embedded file:\n\n## Orders\n\n| Coast | 412 |\n| --- | --- |\n\nEnd of embedded file.",
    ]);
    expect(warnings).toEqual([]);
  });

  it("follows arrows that only touch their boxes", async () => {
    const { sections } = await readFile(fixture("arrows.ppt"), parseOptions());
    expect(sections[0]?.markdown).toBe("Diagram:\n\n- Order → Check → Pay → Ship → File");
  });

  it("reads slide by slide, with tables, notes, comments and links", async () => {
    const { sections, warnings } = await readLegacy(readerInput(fixture("deck.ppt"), "ppt"));
    expect(sections.map(({ markdown }) => markdown)).toEqual([
      "Harvest\n\n- Rye\n  - Winter rye\n\nA remark\n\nSpeaker notes: Mention the frost.\n\nComment by Reviewer: Add oats.",
      "",
      "(Hidden slide)\n\nYield\n\n| Crop | Field | Tonnes |\n| --- | --- | --- |\n| Rye | | 12 |\n\n[Source](https://example.com/yield)",
    ]);
    expect(warnings).toEqual([]);
  });

  it("keeps the text, and says so, when the slides cannot be told apart", async () => {
    const name = "PowerPoint Document";
    const withoutDirectory = writeStreams({ [name]: readStreams(fixture("deck.ppt"))(name) });
    expect(await readLegacy(readerInput(withoutDirectory, "ppt"))).toMatchObject({
      sections: [{ kind: "body", markdown: expect.stringMatching(/Harvest.*Tonnes.*frost/s) }],
      warnings: [{ code: "slide_boundaries_unknown" }],
    });
  });
});
