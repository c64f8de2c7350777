import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readStreams, writeStreams } from "../../containers/compound-file.ts";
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

  it("opens an encrypted file with its password only", async () => {
    const open = (password?: string) =>
      readLegacy(readerInput(fixture("memo-encrypted.doc"), "doc", { password }));
    expect((await open("barley")).sections[0]?.markdown).toBe(MEMO);
    await expect(open("wheat")).rejects.toThrow("password is wrong");
    await expect(open()).rejects.toThrow("Send its password");
  });
});

describe("PPT", () => {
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
    const withoutDirectory = writeStreams(readStreams(fixture("deck.ppt")), [
      "PowerPoint Document",
    ]);
    expect(await readLegacy(readerInput(withoutDirectory, "ppt"))).toMatchObject({
      sections: [{ kind: "body", markdown: expect.stringMatching(/Harvest.*Tonnes.*frost/s) }],
      warnings: [{ code: "slide_boundaries_unknown" }],
    });
  });
});
