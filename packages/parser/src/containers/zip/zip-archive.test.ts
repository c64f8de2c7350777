import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { expect, it } from "vitest";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import { ZipArchive } from "./zip-archive.ts";

const CHECKSUM = 16;
const UNZIPPED_SIZE = 24;
const limits = { ...DEFAULT_LIMITS, unzippedBytes: 100_000 };
const TOO_LARGE = {
  code: "too_large",
  message: expect.stringContaining("ATTACHE_MAX_UNZIPPED_BYTES"),
};

/** A ZIP file of one entry, with a false value in its directory. */
function misdeclared(content, field, value) {
  const bytes = zipOf({ part: content });
  bytes.writeUInt32LE(value, bytes.lastIndexOf("PK\x01\x02") + field);
  return bytes;
}

const readPart = async (bytes) =>
  (await (await ZipArchive.open(bytes, limits)).read("part")).toString();

it("refuses a declared size before anything is unzipped", async () => {
  await expect(
    ZipArchive.open(misdeclared("tiny", UNZIPPED_SIZE, 100_001), limits),
  ).rejects.toMatchObject(TOO_LARGE);
});

it("refuses a real size that the directory understates", async () => {
  const bytes = misdeclared("a".repeat(200_000), UNZIPPED_SIZE, 10);
  await expect(readPart(bytes)).rejects.toMatchObject(TOO_LARGE);
  await expect((await ZipArchive.open(bytes, limits)).verifySizes()).rejects.toMatchObject(
    TOO_LARGE,
  );
});

it("reads an understated entry that is within the limit", async () => {
  expect(await readPart(misdeclared("a".repeat(500), UNZIPPED_SIZE, 10))).toBe("a".repeat(500));
});

it("applies each caller's limits to the same bytes", async () => {
  const bytes = zipOf({ part: "a".repeat(200_000) });
  await ZipArchive.open(bytes, DEFAULT_LIMITS);
  await expect(ZipArchive.open(bytes, limits)).rejects.toMatchObject(TOO_LARGE);
});

it("finds a wrong checksum and a cut directory", async () => {
  for (const bytes of [misdeclared("text", CHECKSUM, 1), zipOf({ part: "text" }).subarray(0, -30)])
    await expect(readPart(bytes)).rejects.toMatchObject({ code: "corrupt_file" });
});

it("accepts bytes after the end, and names in any case and with backslashes", async () => {
  expect(await readPart(Buffer.concat([zipOf({ "\\PART": "text" }), Buffer.from("\r\n")]))).toBe(
    "text",
  );
});
