import { expect, test } from "vitest";
import { tasksOfFiles } from "./tasks-of-group.ts";

const MIB = 2 ** 20;

test.each([
  ["one small file", [100], [1 / 16]],
  ["twenty small files", Array(20).fill(100), [1, 4 / 16]],
  ["half a mebibyte", [MIB / 4, MIB / 4], [1 / 2]],
  ["large files", [9 * MIB, 2 * MIB], [1, 1]],
])("parsing %s uses its part of a turn", (_name, sizes, parts) => {
  const attachments = sizes.map((bytes, index) => ({ id: `f${index}`, content: { bytes } }));
  expect(tasksOfFiles(0, attachments).map(({ turnPart }) => turnPart)).toEqual(parts);
});
