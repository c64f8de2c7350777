import { createRequire } from "node:module";
import { expect, it, vi } from "vitest";
import { blameFile } from "./file-errors.ts";

it("names a binding that cannot load, and does not blame the file", async () => {
  // The library's own switch for where its binding lies.
  vi.stubEnv("NAPI_RS_NATIVE_LIBRARY_PATH", "./missing.node");
  const load = async () => createRequire(import.meta.url)("@firecrawl/anydoc");
  await expect(blameFile("doc", load)).rejects.toMatchObject({
    code: "internal_error",
    message: expect.stringContaining(`@firecrawl/anydoc for ${process.platform}-${process.arch}`),
  });
});
