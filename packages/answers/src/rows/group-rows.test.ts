import { expect, test } from "vitest";
import { groupRows } from "./group-rows.ts";

const under = (root, ...paths) => paths.map((path) => ({ root, path: `${root}/${path}` }));
const FILES = under("/deals", "acme/main.pdf", "acme/later/first.pdf", "b.zip/x.txt", "c.pdf");

test("each folder or ZIP under the root is a row, and a loose file its own", () => {
  expect(groupRows(FILES, "folders")).toEqual([
    {
      name: "acme",
      files: [
        { index: 0, name: "main.pdf" },
        { index: 1, name: "later/first.pdf" },
      ],
    },
    { name: "b.zip", files: [{ index: 2, name: "x.txt" }] },
    { name: "c.pdf", files: [{ index: 3 }] },
  ]);
});

test("folders of one name under two roots stay apart", () => {
  const files = [...under("2023", "acme/a.pdf"), ...under("2024", "acme/a.pdf")];
  expect(groupRows(files, "folders").map(({ name }) => name)).toEqual(["2023/acme", "2024/acme"]);
  expect(groupRows(files, "all")[0].files.map(({ name }) => name)).toEqual([
    "2023/acme/a.pdf",
    "2024/acme/a.pdf",
  ]);
});

test("by default a row is a file, under its path", () => {
  expect(groupRows(FILES).at(-1)).toEqual({ name: "/deals/c.pdf", files: [{ index: 3 }] });
});
