import { expect, test } from "vitest";
import { parseOptions } from "../../../../testing/parse-options.ts";
import { packDocument } from "./pack-document.ts";

const pack = (markdown, rest = {}) =>
  packDocument(
    { format: "text", sections: [{ kind: "body", markdown }], warnings: [], ...rest },
    parseOptions(),
  );

test("half a surrogate pair does not reach the JSON", async () => {
  const { json } = await pack("a\ud83d b 😀");
  expect(JSON.parse(json).sections[0].markdown).toBe("a\ufffd b 😀");
});

test("what only the cache must know stands beside the JSON", async () => {
  const warnings = [{ code: "pictures_timeout", message: "" }];
  const { json, ...known } = await pack("Hello, world!", { isPartial: true, warnings });
  expect(known).toEqual({ format: "text", tokens: 4, isPartial: true, hasTransientLoss: true });
  expect(Object.keys(JSON.parse(json))).toEqual(["format", "sections", "warnings"]);
});
