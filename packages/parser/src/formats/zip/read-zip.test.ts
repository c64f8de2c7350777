import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { docxOf } from "../../../../../testing/documents/docx.ts";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import { xlsxOf } from "../../../../../testing/documents/xlsx.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { listArchive } from "../../containers/zip/list-archive.ts";
import { readFile } from "../../read-file.ts";
import type { ParseOptions } from "../../reading.ts";

const read = (bytes: Buffer, options?: Partial<ParseOptions>) =>
  readFile(bytes, parseOptions(options));
const filesOf = async (bytes: Buffer, options?: Partial<ParseOptions>) =>
  (await read(bytes, options)).sections.map(({ file, markdown }) => [file, markdown]);

/** One file, whose name is these bytes with no flag for UTF-8. */
function named(name: Buffer): Buffer {
  const standIn = "x".repeat(name.length);
  const archive = zipOf({ [standIn]: "Text" }).toString("latin1");
  return Buffer.from(archive.replaceAll(standIn, name.toString("latin1")), "latin1");
}

async function locked(names: string[], zipCrypto = false): Promise<Buffer> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const name of names) {
    const password = name.startsWith("secret") ? "key" : undefined;
    await writer.add(name, new TextReader("Text"), { password, zipCrypto });
  }
  return Buffer.from(await writer.close());
}

it("reads each member by its own reader, in order of name, without clutter", async () => {
  const archive = zipOf({
    "b/10.xlsx": xlsxOf({ Costs: [["Rye"]] }),
    "b/9.zip": zipOf({ "inner.csv": "a,b\n1,2" }),
    "a/": "",
    "a/terms.docx": docxOf(["Net 30"]),
    "a/~$terms.docx": "lock",
    "a/.DS_Store": "\0",
    "a/Thumbs.db": "\0",
    "__MACOSX/a/._terms.docx": "\0",
  });
  expect(await filesOf(archive)).toEqual([
    ["a/terms.docx", "Net 30"],
    ["b/9.zip/inner.csv", "| a | b |\n| --- | --- |\n| 1 | 2 |"],
    ["b/10.xlsx", "## Costs\n\nRye"],
  ]);
});

it("names the members that it cannot read, and reads the rest", async () => {
  const archive = zipOf({ "a.docx": "PK\x03\x04", "b.txt": "x".repeat(900), "c.txt": "Kept" });
  const { sections, warnings } = await read(archive, {
    limits: { ...DEFAULT_LIMITS, fileBytes: 800 },
  });
  expect(sections.map(({ markdown }) => markdown)).toEqual([
    "[Not read (corrupt_file): a.docx]",
    "[Not read (too_large): b.txt]",
    "Kept",
  ]);
  expect(warnings.map(({ code, message }) => `${code} ${message}`)).toEqual([
    expect.stringMatching(/^attachment_not_read In a\.docx: /),
    expect.stringMatching(/^attachment_not_read In b\.txt: .*ATTACHE_MAX_FILE_BYTES/),
  ]);
});

it("says that an archive of clutter holds no files", async () => {
  await expect(read(zipOf({ ".DS_Store": "\0" }))).rejects.toMatchObject({ code: "no_text" });
});

describe("names", () => {
  it.each([
    ["cp850", "Verträge/Übersicht.txt"],
    ["cp866", "Договор.txt"],
    ["cp932", "資料/見積書.txt"],
    ["gbk", "财务报表.txt"],
  ])("are read from Windows' %s", async (encoding, name) => {
    expect(await filesOf(named(iconv.encode(name, encoding)))).toEqual([[name, "Text"]]);
  });

  it("are read as macOS writes them", async () => {
    expect(await filesOf(named(Buffer.from("Re\u0301sume\u0301")))).toEqual([["Résumé", "Text"]]);
  });

  it("take their code page from `encoding`", async () => {
    const archive = named(iconv.encode("สัญญา", "cp874"));
    expect(await filesOf(archive, { encoding: "cp874" })).toEqual([["สัญญา", "Text"]]);
  });

  it("stay within the archive, on one line, and apart", async () => {
    const archive = zipOf({ "../../a.txt": "1", "/a.txt": "2", "b\\c\nd.txt": "3" });
    const { members } = await listArchive(new Blob([archive]));
    expect(members.map(({ path }) => path)).toEqual(["a.txt", "a (2).txt", "b/c d.txt"]);
  });
});

describe("encryption", () => {
  it.each([false, true])("opens with the password (old cipher: %s)", async (zipCrypto) => {
    const archive = await locked(["secret.txt"], zipCrypto);
    expect(await filesOf(archive, { password: "key" })).toEqual([["secret.txt", "Text"]]);
    await expect(read(archive)).rejects.toThrow("Send its password");
    await expect(read(archive, { password: "other" })).rejects.toThrow("password is wrong");
  });

  it("of one member costs only that one", async () => {
    expect(await filesOf(await locked(["open.txt", "secret.txt"]))).toEqual([
      ["open.txt", "Text"],
      ["secret.txt", "[Not read (encrypted): secret.txt]"],
    ]);
  });
});

describe("limits", () => {
  const inner = zipOf({ "a.txt": "x".repeat(600), "b.txt": "y" });
  const archive = zipOf({ "1.zip": inner, "2.zip": inner });

  it.each([
    [{ members: 5 }, "ATTACHE_MAX_MEMBERS"],
    [{ unzippedBytes: 1500 }, "ATTACHE_MAX_UNZIPPED_BYTES"],
    [{ emailDepth: 1 }, "ATTACHE_MAX_EMAIL_DEPTH"],
  ])("count every level: %j", async (limit, setting) => {
    const limits = { ...DEFAULT_LIMITS, ...limit };
    await expect(read(archive, { limits })).rejects.toThrow(setting);
  });

  it("stop a member that is larger than it says", async () => {
    const lying = zipOf({ "a.txt": "x".repeat(100_000), "b.txt": "Kept" });
    lying.writeUInt32LE(10, 22);
    lying.writeUInt32LE(10, lying.indexOf("PK\x01\x02") + 24);
    expect(await filesOf(lying)).toEqual([
      ["a.txt", "[Not read (corrupt_file): a.txt]"],
      ["b.txt", "Kept"],
    ]);
  });
});
