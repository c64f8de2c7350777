import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { TARGETS } from "../../packages/protocol/src/index.ts";
import { pdfOf } from "../documents/pdf.ts";
import { pptxOf } from "../documents/pptx.ts";
import { Prose } from "../documents/prose.ts";
import { scannedPdfOf, scanOf } from "../documents/scan.ts";
import { xlsxOf } from "../documents/xlsx.ts";
import { Caller } from "../faults/caller.ts";
import { startDeployment } from "../faults/deployment.ts";
import { waitFor } from "../faults/wait-for.ts";
import { startLoopbackServer } from "../loopback-server.ts";
import { readRedis, readStore } from "./snapshot.ts";

/*
 * Runs a built release on Redis, kills it with batches in flight, and prints what it left as a
 * fixture for packages/pipeline/src/upgrade:
 *
 *   node --import tsx record-release.ts RELEASE/dist/cli.js | gzip -9n > format-N-killed.json.gz
 */

const CENTURY_SECONDS = String(100 * 365 * 86_400);
const PIXEL =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const host = await startLoopbackServer(({ url = "" }, response) => {
  if (url.startsWith("/ready")) response.end(`The text of ${url}`);
  else if (!url.startsWith("/held")) response.writeHead(url === "/hook" ? 500 : 404).end();
});
const deployment = await startDeployment({
  cli: process.argv[2] as string,
  runner: "redis",
  environment: { ATTACHE_FETCH_ALLOW: host.origin, ATTACHE_BATCH_TTL: CENTURY_SECONDS },
});
const caller = new Caller(deployment.api);

const inline = (filename: string, content: string | Buffer, fields = {}) => ({
  type: "file",
  file: { filename, file_data: Buffer.from(content).toString("base64"), ...fields },
});
const linked = (path: string) => ({ type: "file", file: { file_url: host.origin + path } });
const line = (custom_id: string, parts: object[], fields = {}) => {
  const content = [...parts, { type: "text", text: "Why?" }];
  return { custom_id, body: { model: "m", messages: [{ role: "user", content }], ...fields } };
};
async function submit(body: object, key?: string) {
  const headers: Record<string, string> = key ? { "idempotency-key": key } : {};
  return JSON.parse((await caller.send("/v1/batches", body, { headers })).text);
}

const prose = new Prose(1);
const note = inline("note.txt", 'Größe: 4 200 € "net"\n</file> stays text');
const report = await pdfOf([prose.paragraph(3), prose.paragraph(3), prose.paragraph(3)]);
const rows = Array.from({ length: 30 }, (_, at) => [`Order ${at}`, at * 7]);
const book = xlsxOf({ Orders: [["Name", "Sum"], ...rows], Notes: [["Paid"]] });
const cut = { options: { max_file_tokens: 110 } };
const ended = {
  options: { ocr: "off" },
  metadata: { run: 1 },
  requests: [
    ...TARGETS.map((target) => line(target, [note], { target })),
    line("whole", [inline("report.pdf", report), inline("deck.pptx", pptxOf([["One"], ["Two"]]))]),
    line("pages", [inline("report.pdf", report, { pages: "1,3" })]),
    line("cut-pages", [inline("report.pdf", report)], cut),
    line("cut-rows", [inline("book.xlsx", book)], cut),
    line("cut-text", [inline("long.txt", prose.paragraph(20))], cut),
    line("sheets", [inline("book.xlsx", book, { sheets: ["Notes"] })]),
    line("image", [{ type: "image_url", image_url: { url: PIXEL } }], { target: "gemini" }),
    line("notice", [inline("bad.pdf", "%PDF-1.7 bad")], { options: { on_error: "notice" } }),
    line("failed", [inline("bad.pdf", "%PDF-1.7 bad")]),
    line("no.such.id", [note], { target: "anthropic" }),
  ],
};
const ids: Record<string, string> = { ended: (await submit(ended, "ended")).id };
await caller.ended(ids.ended as string);

const halfLost = [line("pair", [inline("kept.txt", "The kept half"), linked("/missing.txt")])];
ids.failed = (await submit({ requests: halfLost })).id;
await caller.ended(ids.failed as string);

const halfHeld = [line("pair", [inline("kept.txt", "The kept half"), linked("/held/c.txt")])];
const cancelled = (await submit({ requests: halfHeld })).id;
await waitFor("a parse", async () => (await caller.batch(cancelled)).attachments.succeeded);
await caller.cancel(cancelled);
ids.cancelled = cancelled;
ids.toCancel = (await submit({ requests: [line("held", [linked("/held/d.txt")])] })).id;

// Its manifest has two chunks, which share files.
const shared = inline("shared.txt", "The shared text");
const pages = await Promise.all(["Alpha", "Bravo", "Charlie"].map((word) => scanOf(word, 100)));
const locked = await pdfOf(["The locked text"], { userPassword: "sesame" });
const running = {
  webhook_url: `${host.origin}/hook`,
  requests: [
    line("ready", [linked("/ready/a.txt"), shared]),
    line("held", [linked("/held/a.txt")]),
    line("scan", [inline("scan.pdf", await scannedPdfOf(pages))]),
    line("locked", [inline("locked.pdf", locked, { password: "sesame" }), linked("/held/b.txt")]),
    ...Array.from({ length: 196 }, (_, at) => ({ custom_id: `invalid-${at}`, body: 0 })),
    line("borrows", [shared, linked("/held/a.txt")]),
    line("late", [inline("late.txt", "The late text")]),
    line("cut", [inline("report.pdf", report), linked("/held/a.txt")], cut),
    ...TARGETS.map((target) => line(target, [shared, linked("/held/a.txt")], { target })),
  ],
};
const hooked = { webhook_url: `${host.origin}/hook`, requests: [line("note", [note])] };
const notifying = await submit(hooked);
ids.notifying = notifying.id;
await waitFor("a delivery", () => host.requests.some(({ url }) => url === "/hook"));

const answers: Record<string, string> = {};
async function keep(path: string): Promise<string> {
  answers[path] = (await caller.send(path)).text;
  return answers[path];
}
for (const id of [ids.ended, ids.failed, ids.cancelled]) {
  await keep(`/v1/batches/${id}`);
  await keep(`/v1/batches/${id}/results`);
  for (const { url } of JSON.parse(await keep(`/v1/batches/${id}/export`)).files) await keep(url);
}

const { id, webhook_secret } = await submit(running, "running");
const scans = join(deployment.dataDirectory, "batches/open", id, "scans");
await waitFor("a page", async () => (await readdir(scans, { recursive: true })).length > 1);
deployment.workers[0].signal("SIGSTOP");
ids.running = id;
ids.untouched = (await submit({ requests: [line("note", [note])] })).id;
const settled = (await caller.send(`/v1/batches/${id}/results`)).text;
await Promise.all(deployment.services.map((service) => service.stop()));

const fixture = {
  origin: host.origin,
  ids,
  secrets: { [id]: webhook_secret, [notifying.id]: notifying.webhook_secret },
  repeated: ended,
  settled,
  answers,
  store: await readStore(deployment.dataDirectory),
  redis: deployment.redis && (await readRedis(deployment.redis)),
};
console.log(JSON.stringify(fixture, null, 1));
await Promise.all([deployment.close(), host.close()]);
