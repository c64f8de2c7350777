import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";

it("keeps each reader from importing another, or the Markdown writer", () => {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\/.*(?<!\.test)\.ts$/.test(file));
  const forbidden = files.flatMap((file) => {
    const source = readFileSync(new URL(file, import.meta.url), "utf8");
    const own = `formats/${file.split("/")[0]}/`;
    return [...source.matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, path = ""]) => posix.join("formats", posix.dirname(file), path))
      .filter((path) => /^(?:formats|model\/markdown)\//.test(path) && !path.startsWith(own))
      .map((path) => `${file} imports ${path}`);
  });
  expect(files).toContain("docx/read-docx.ts");
  expect(forbidden).toEqual([]);
});
