import { expect, test } from "vitest";
import { serverForTest } from "../../../../testing/api-caller.ts";
import { scanOf } from "../../../../testing/documents/scan.ts";

test("a request's languages are those that OCR reads in, and are cached apart", async () => {
  const { api } = await serverForTest({});
  const scan = await scanOf("Die Gebühr für die Prüfung ist im März fällig.");
  const read = async (query: string) => (await api.post(`/v1/parse${query}`, scan)).body;

  expect(await read("")).toMatchObject({
    text: expect.stringContaining("Die Gebühr für die Prüfung ist im März fällig."),
    ocr: [{ languages: ["deu"] }],
  });
  expect(await read("?ocr_languages=sv,de")).toMatchObject({
    cached: false,
    ocr: [{ languages: ["swe", "deu"] }],
  });
  expect((await read("?ocr_languages=rus")).error).toMatchObject({
    code: "invalid_request",
    message: expect.stringContaining("rus.traineddata"),
  });
});
