import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, onTestFinished, test, vi } from "vitest";
import { PATIENCE } from "../../../testing/api-caller.ts";
import { bundled } from "../../../testing/bundled.ts";
import { Workplace } from "../../../testing/command-line.ts";
import { zipOf } from "../../../testing/documents/office-zip.ts";
import { pdfOf } from "../../../testing/documents/pdf.ts";
import { xlsxOf } from "../../../testing/documents/xlsx.ts";

const SECRET = "The vault code is 4711.";
const CLAUSES = Array.from({ length: 1500 }, (_, at) => `Clause ${at} is about matter ${at * 7}.`);

async function connect(files, folders = ["docs"]) {
  const work = new Workplace({ "outside/secret.txt": SECRET, ...files });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [bundled("cli.js"), "mcp", ...folders],
      cwd: work.folder,
      env: { TMPDIR: work.temporary, HOME: work.home },
    }),
  );
  onTestFinished(() => client.close());
  async function call(name, input = {}, options = undefined) {
    const { content, isError } = await client.callTool({ name, arguments: input }, options);
    return isError ? `Error: ${content[0].text}` : content[0].text;
  }
  return { work, client, call };
}

test("an agent lists, outlines, reads and searches, and hears of what is lost", async () => {
  const { work, client, call } = await connect({
    "docs/lease.pdf": await pdfOf(["Cover", "The notice period is 30 days."]),
    "docs/sales.xlsx": xlsxOf({
      North: [
        ["Item", "Price"],
        ["Hinge", 9],
      ],
      South: [["Bolt", 2]],
    }),
    "docs/more/room.zip": zipOf({
      "a.md": "# Rent\n\nThe rent is 900 euros.",
      "b.bin": Buffer.alloc(64),
    }),
    "docs/locked.pdf": await pdfOf(["Notice"], { userPassword: "word" }),
  });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["list_files", "outline", "read", "search"]);
  expect((await call("list_files")).replace(/ \(\d+ bytes\)/g, "").split("\n")).toEqual([
    "lease.pdf",
    "locked.pdf",
    "more/room.zip",
    "sales.xlsx",
  ]);
  const progress = [];
  const onprogress = ({ message }) => progress.push(message);
  expect(await call("read", { path: "lease.pdf", pages: "2" }, { onprogress })).toBe(
    "<!-- page 2 -->\nThe notice period is 30 days.",
  );
  expect(progress[0]).toBe("Reading lease.pdf");
  expect(await call("outline", { path: "sales.xlsx" })).toMatch(
    /2 sheets.*\nSheet "North".*\nSheet "South"/,
  );
  expect(await call("read", { path: "sales.xlsx", sheet: "South" })).toMatch(/^(?!.*Hinge).*Bolt/s);
  expect(await call("outline", { path: "more/room.zip" })).toMatch(
    /Warning .*b\.bin.*Member: a\.md\n# Rent/s,
  );
  expect(await call("read", { path: "more/room.zip/a.md" })).toMatch(/^Warning .*900 euros/s);
  expect(await call("search", { query: "notice period" })).toMatch(
    /^Warning \(encrypted\): Not searched: locked\.pdf.*\nOther files \(1\) .*"more\/room\.zip"\n\n<!-- file "lease\.pdf", page 2 -->\nThe notice period is 30 days\.$/,
  );
  expect(await call("search", { query: "notice", path: "more" })).toContain("No passage");
  expect(await call("read", { path: "locked.pdf" })).toBe(
    "Error: locked.pdf: The PDF is encrypted. Ask the user to put its password in this server's ATTACHE_FILE_PASSWORDS. [encrypted]",
  );
  expect(await call("search", { query: "notice" })).not.toContain("`password`");

  work.write({ "docs/lease.pdf": await pdfOf(["The notice period is 45 days."]) });
  expect(await call("search", { query: "notice", path: "lease.pdf" })).toContain("45 days");
  await client.close();
  await vi.waitUntil(() => readdirSync(work.temporary).length === 0, PATIENCE);
});

test("a long file is paged to its end, within the limit, with nothing lost or repeated", async () => {
  const { work, call } = await connect({ "docs/long.txt": CLAUSES.join("\n\n") });
  expect(countTokens(await call("read", { path: "long.txt" }))).toBeLessThanOrEqual(10_000);
  const seen = [];
  const cursors = [];
  do {
    const max_tokens = 2000 + 500 * (cursors.length % 2);
    const text = await call("read", { path: "long.txt", cursor: cursors.at(-1), max_tokens });
    expect(countTokens(text)).toBeLessThanOrEqual(max_tokens);
    seen.push(...text.match(/^Clause .*/gm));
    cursors.push(/cursor "(.+)"/.exec(text)?.[1]);
  } while (cursors.at(-1));
  expect(seen).toEqual(CLAUSES);
  const found = await call("search", { query: "clause 1234", max_tokens: 500 });
  expect([found, countTokens(found) <= 500]).toEqual([
    expect.stringContaining(CLAUSES[1234]),
    true,
  ]);

  work.write({ "docs/long.txt": CLAUSES.slice(1).join("\n\n") });
  expect(await call("read", { path: "long.txt", cursor: cursors[0] })).toContain("has changed");
});

test("no path, link or member leads outside the folders, or to what is hidden", async () => {
  const { work, call } = await connect(
    {
      "docs/room.zip": zipOf({ "a.txt": "Inside." }),
      "docs/.env": SECRET,
      "docs-old/b.txt": SECRET,
      "notes/c.txt": "A note.",
    },
    ["docs", "notes"],
  );
  symlinkSync(work.path("outside/secret.txt"), work.path("docs/link.txt"));
  symlinkSync(work.path("outside"), work.path("docs/folder"));
  const paths = [
    "../outside/secret.txt",
    work.path("outside/secret.txt"),
    "../docs-old/b.txt",
    "link.txt",
    "folder",
    "folder/secret.txt",
    "room.zip/../../outside/secret.txt",
    "room.zip/b.txt",
    ".env",
  ];
  expect(existsSync(work.path("docs/folder/secret.txt"))).toBe(true);
  for (const path of paths) {
    for (const [name, more] of [["read"], ["outline"], ["search", { query: "vault" }]])
      expect(await call(name, { path, ...more })).toMatch(/^Error: .*\[not_found\]$/);
  }
  expect(await call("list_files")).toMatch(/^\S+room\.zip .*\n\S+c\.txt .*$/);
  expect(await call("search", { query: "vault code" })).toContain("No passage");
  expect(await call("read", { path: "c.txt" })).toBe("A note.");
});
