import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** All that decides a Document: the code that reads and counts, its shape, and the libraries. */
const FOLDERS = ["packages/parser/src", "packages/tokens/src", "packages/protocol/src"];
const FILES = ["pnpm-lock.yaml"];

/** A digest that changes whenever equal bytes might give other text, so that nobody must raise it. */
export function parserVersion(root) {
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
      .map((file) => `${folder}/${file.replaceAll("\\", "/")}`),
  );
  const hash = createHash("sha256");
  for (const file of [...sources, ...FILES].sort()) {
    hash.update(`${file}\0${readFileSync(join(root, file), "utf8").replaceAll("\r\n", "\n")}\0`);
  }
  return hash.digest("hex").slice(0, 16);
}
