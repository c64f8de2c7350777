import { expect, test } from "vitest";
import { uploadsOf } from "./inquiry.ts";

test.each([
  ["folders", ["deals/a/1.pdf", "deals/b.zip"], ["a/1.pdf", "b.zip"]],
  ["folders", ["acme/1.pdf", "acme/2.pdf"], ["acme/1.pdf", "acme/2.pdf"]],
  ["folders", ["a/old/1.pdf", "b/2.pdf"], ["a/old/1.pdf", "b/2.pdf"]],
  ["files", ["deals/a/1.pdf"], ["deals/a/1.pdf"]],
])("with rows of %s, %j are sent as %j", (rows, names, paths) => {
  const files = names.map((name) => new File([], name));
  expect(uploadsOf({ files, rows }).map(([path]) => path)).toEqual(paths);
});
