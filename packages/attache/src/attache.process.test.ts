import { EventEmitter, once } from "node:events";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { PATIENCE } from "../../../testing/api-caller.ts";
import { bundled } from "../../../testing/bundled.ts";
import { Workplace } from "../../../testing/command-line.ts";
import { docxOf } from "../../../testing/documents/docx.ts";
import { startLoopbackServer } from "../../../testing/loopback-server.ts";

/** Runs a user's program, which must end by itself and leave no file. Returns what it reported. */
async function run(program: string, environment?: Record<string, string>): Promise<unknown[]> {
  const source = `
    import { readdirSync, readFileSync } from "node:fs";
    import { Attache, AttacheError, parse, prepare } from "${pathToFileURL(bundled("index.js"))}";
    const report = (value) => console.log(JSON.stringify(value));
    const ask = (file) => ({ messages: [{ role: "user", content: [{ type: "file", file }] }] });
    const codeOf = (call) => call.catch((error) => error instanceof AttacheError && error.code);
    ${program}`;
  const work = new Workplace({ "a.docx": docxOf(["Net 30 days"]), "main.mjs": source });
  const { code, stdout, stderr } = await work.startNode(["main.mjs"], { environment }).ended;
  expect([code, stderr]).toEqual([0, ""]);
  expect(readdirSync(work.folder)).toEqual(["a.docx", "main.mjs"]);
  expect(readdirSync(work.temporary)).toEqual([]);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("prepares and parses with no set-up, whatever a server's settings say", async () => {
  const program = `
    const bytes = readFileSync("a.docx");
    const first = await prepare(ask({ filename: "a.docx", file_data: bytes.toString("base64") }));
    const again = await prepare(ask({ file_url: "cid:a.docx" }), { uploads: { "a.docx": bytes } });
    report([first, again].map(({ request, attachments }) => [request, attachments[0].cached]));
    const files = [new Uint8Array(bytes), new File(["a,b\\n1,2\\n"], "table.csv")];
    report(await Promise.all(files.map((file) => parse(file))));`;
  const [prepared, parsed] = await run(program, { ATTACHE_DATA_DIR: "data" });
  const text = '<document name="a.docx">\nNet 30 days\n</document>';
  const request = { messages: [{ role: "user", content: [{ type: "text", text }] }] };
  expect(prepared).toEqual([
    [request, false],
    [request, true],
  ]);
  expect(parsed).toMatchObject([
    { format: "docx", text: "Net 30 days" },
    { format: "csv", filename: "table.csv" },
  ]);
});

test("throws typed errors, and reads no local path", async () => {
  const program = `
    const small = new Attache({ settings: { ATTACHE_MAX_FILE_BYTES: 10 } });
    report(await Promise.all([
      prepare({ messages: [] }),
      prepare(),
      prepare(ask({ file_url: "a.docx" })),
      prepare(ask({ file_url: new URL("a.docx", import.meta.url) })),
      parse("a.docx"),
      parse(readFileSync("a.docx").subarray(0, 300)),
      small.parse(readFileSync("a.docx")),
      new Attache({ settings: { ATTACHE_CONCURRENCY: "many" } }).parse(new Blob(["Text"])),
    ].map(codeOf)));`;
  const [invalid, refused] = ["invalid_request", "url_not_allowed"];
  expect(await run(program)).toEqual([
    [invalid, invalid, refused, refused, invalid, "corrupt_file", "too_large", invalid],
  ]);
});

test("stops a call at its signal, and works on after close", async () => {
  const events = new EventEmitter();
  const isDownloading = once(events, "download");
  const host = await startLoopbackServer((request, response) =>
    request.url === "/slow" ? events.emit("download") : isDownloading.then(() => response.end()),
  );
  onTestFinished(host.close);
  const program = `
    const attache = new Attache({ settings: { ATTACHE_FETCH_ALLOW: "${host.origin}" } });
    const controller = new AbortController();
    const call = attache.parse({ file_url: "${host.origin}/slow" }, { signal: controller.signal });
    await fetch("${host.origin}/once-it-downloads");
    controller.abort();
    report(await call.catch((error) => error.name));
    await attache.close();
    report(readdirSync(process.env.TMPDIR));
    report((await attache.parse(new Blob(["Still here"]))).text);`;
  expect(await run(program)).toEqual(["AbortError", [], "Still here"]);
});

test.each(["SIGINT", "SIGKILL"])(
  "leaves no text behind in a program that %s ends",
  async (signal) => {
    const source = `
    import { parse } from "${pathToFileURL(bundled("index.js"))}";
    await parse(new Blob(["Net 30 days"]));
    process.kill(process.pid, "${signal}");`;
    const work = new Workplace({ "main.mjs": source });
    const { child, ended } = work.startNode(["main.mjs"]);
    await ended;
    expect(child.signalCode).toBe(signal);
    await vi.waitFor(() => expect(readdirSync(work.temporary)).toEqual([]), PATIENCE);
  },
);
