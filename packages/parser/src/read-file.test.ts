import { DEFAULT_LIMITS } from "@attache/protocol/core";
import officeCrypto from "officecrypto-tool";
import { expect, it } from "vitest";
import { docxOf } from "../../../testing/documents/docx.ts";
import { scanOf } from "../../../testing/documents/scan.ts";
import { parseOptions } from "../../../testing/parse-options.ts";
import { readFile } from "./read-file.ts";

function emailWith(attachment: Buffer, filename: string): Buffer {
  const lines = [
    "From: a@example.com",
    "MIME-Version: 1.0",
    "Content-Type: multipart/mixed; boundary=part",
    "",
    "--part",
    "Content-Type: application/octet-stream",
    `Content-Disposition: attachment; filename=${filename}`,
    "Content-Transfer-Encoding: base64",
    "",
    attachment.toString("base64"),
    "--part--",
  ];
  return Buffer.from(lines.join("\r\n"));
}

it("decrypts an Office package and detects what it holds", async () => {
  const bytes = officeCrypto.encrypt(docxOf(["Secret"]), { password: "key", type: "standard" });
  expect(await readFile(bytes, parseOptions({ password: "key" }))).toMatchObject({
    format: "docx",
    sections: [{ markdown: "Secret" }],
  });
  await expect(readFile(bytes, parseOptions())).rejects.toMatchObject({ code: "encrypted" });
});

it("refuses binary junk and text that is only blanks", async () => {
  const junk = Buffer.from(
    Array.from({ length: 4000 }, (_, index) => (index * index * 7 + index) % 251),
  );
  await expect(readFile(junk, parseOptions())).rejects.toMatchObject({
    code: "unsupported_format",
  });
  await expect(readFile(Buffer.from(" \n\t"), parseOptions())).rejects.toMatchObject({
    code: "no_text",
  });
});

it("leaves a scan inside an email to a page job, as any other", async () => {
  const reading = await readFile(
    emailWith(await scanOf("Paid in full"), "scan.png"),
    parseOptions(),
  );
  expect(reading.scans).toMatchObject([{ source: 0 }]);
  expect(reading.sections.at(-1)).toMatchObject({ file: "scan.png", markdown: "" });
});

it("stops at the limit on nested files", async () => {
  const nested = emailWith(emailWith(Buffer.from("Innermost"), "note.txt"), "inner.eml");
  const read = (emailDepth: number) =>
    readFile(nested, parseOptions({ limits: { ...DEFAULT_LIMITS, emailDepth } })).catch(
      (error) => error,
    );
  expect(JSON.stringify(await read(2))).toContain("Innermost");
  expect(JSON.stringify(await read(1))).toContain("ATTACHE_MAX_EMAIL_DEPTH");
});
