import { DEFAULT_LIMITS } from "@attache/protocol/core";
import sharp from "sharp";
import { expect, it } from "vitest";
import { scanOf } from "../../../../../testing/documents/scan.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { readFile, readToEnd } from "../../read-file.ts";

const scans = [await scanOf("First sheet of the fax"), await scanOf("Second sheet of the fax")];
const fax = await sharp(scans, { join: { animated: true } })
  .removeAlpha()
  .toColourspace("b-w")
  .tiff({ compression: "ccittfax4", bitdepth: 1 })
  .toBuffer();

it("reads every page of a TIFF", async () => {
  expect(await readToEnd(fax, parseOptions())).toMatchObject({
    sections: [
      { kind: "page", number: 1, markdown: "First sheet of the fax" },
      { kind: "page", number: 2, markdown: "Second sheet of the fax" },
    ],
    ocr: [{ page: 1 }, { page: 2 }],
  });
});

it.each([
  [{ imagePixels: 1000 }, "ATTACHE_MAX_IMAGE_PIXELS"],
  [{ pages: 1 }, "ATTACHE_MAX_PAGES"],
])("checks %j before any OCR", async (limit, setting) => {
  await expect(
    readFile(fax, parseOptions({ limits: { ...DEFAULT_LIMITS, ...limit } })),
  ).rejects.toThrow(setting);
});

it("says why there is no text when OCR is off", async () => {
  await expect(readFile(fax, parseOptions({ ocr: "off" }))).rejects.toMatchObject({
    code: "no_text",
    message: expect.stringContaining('`ocr` is "off"'),
  });
});
