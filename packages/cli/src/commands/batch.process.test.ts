import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Workplace } from "../../../../testing/command-line.ts";
import { docxOf } from "../../../../testing/documents/docx.ts";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { startTestServer, type TestServer } from "../../../../testing/test-server.ts";

const REPORTS = ["custom-ids.csv", "failures.csv", "summary.txt"];

const textOf = (work: Workplace, name: string) => readFileSync(work.path(`out/${name}`), "utf8");
const resultsIn = (work: Workplace) =>
  readdirSync(work.path("out")).filter((name) => !name.startsWith("."));
const rowsOf = (work: Workplace, name: string) =>
  Papa.parse<string[]>(textOf(work, name), { skipEmptyLines: true }).data.slice(1);

function lineOf(custom_id: string, file_url: string): string {
  const content = [
    { type: "file", file: { file_url } },
    { type: "text", text: "Why?" },
  ];
  const body = { model: "m", messages: [{ role: "user", content }] };
  return JSON.stringify({ custom_id, method: "POST", url: "/v1/chat/completions", body });
}

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ ATTACHE_CONCURRENCY: "1" });
});
afterAll(() => server.close());

describe.each(["in process", "on a server"])("%s", (place) => {
  const batch = (work: Workplace, ...args: string[]) =>
    work.run(
      [
        "batch",
        ...args,
        "--out",
        "out",
        ...(place === "on a server" ? ["--server", server.url] : []),
      ],
      { environment: { ATTACHE_CONCURRENCY: "1" } },
    );

  test("asks every question about every file, and accounts for each request", async () => {
    const work = new Workplace({
      "docs/10/deal.docx": docxOf(["Long deal. ".repeat(300)]),
      "docs/9/deal.docx": docxOf(["Short deal"]),
      "docs/9/~$deal.docx": "lock",
      "docs/.git/config": "hidden",
      "docs/questions.txt": Buffer.from(
        '\ufeffQui a signé ?\r\n\r\n=SUM(A1), "or" not\r\n',
        "utf16le",
      ),
      "=cut.docx": docxOf(["Lost"]).subarray(0, 300),
      "system.txt": "Quote the <document>.\r\nBe brief.\r\n",
      "out/openai-0007.jsonl": "stale",
    });
    symlinkSync("nowhere", work.path("docs/link.pdf"));
    const { code, stdout } = await batch(
      work,
      ...["--files", "docs", "*.docx", "docs/9/deal.docx", "--questions", "docs/questions.txt"],
      ...["--model", "anthropic:claude", "--system-file", "system.txt"],
      ...["--max-tokens", "200", "--max-file-tokens", "60"],
    );
    expect([code, resultsIn(work)]).toEqual([1, ["anthropic-0001.json", ...REPORTS]]);
    const { requests } = JSON.parse(textOf(work, "anthropic-0001.json"));
    const document = '<document name="deal.docx">\nShort deal\n</document>';
    const content = [
      { type: "text", text: document, cache_control: { type: "ephemeral" } },
      { type: "text", text: "Qui a signé ?" },
    ];
    expect(requests[0].params).toEqual({
      model: "claude",
      max_tokens: 200,
      system: [{ type: "text", text: "Quote the <document>.\nBe brief." }],
      messages: [{ role: "user", content }],
    });
    const rows = rowsOf(work, "custom-ids.csv");
    const [first, second] = ["Qui a signé ?", '\'=SUM(A1), "or" not'];
    expect(rows.map((row) => row.slice(0, 4))).toEqual([
      ["f00001q0001", "docs/9/deal.docx", first, "ok"],
      ["f00001q0002", "docs/9/deal.docx", second, "ok"],
      ["f00002q0001", "docs/10/deal.docx", first, "truncated"],
      ["f00002q0002", "docs/10/deal.docx", second, "truncated"],
      ["f00003q0001", "docs/link.pdf", first, "failed"],
      ["f00003q0002", "docs/link.pdf", second, "failed"],
      ["f00004q0001", "'=cut.docx", first, "failed"],
      ["f00004q0002", "'=cut.docx", second, "failed"],
    ]);
    expect(requests.map(({ custom_id }: { custom_id: string }) => custom_id)).toEqual(
      rows.slice(0, 4).map(([id]) => id),
    );
    const codes = rowsOf(work, "failures.csv").map((row) => row[3]);
    expect(codes).toEqual(["not_found", "not_found", "corrupt_file", "corrupt_file"]);
    const tokens = rows.reduce((sum, row) => sum + Number(row[4]), 0);
    expect(stdout).toBe(textOf(work, "summary.txt"));
    expect(stdout).toContain("4 written (2 cut), 4 failed");
    expect(stdout).toContain(`Input tokens: ${tokens}\n`);
    expect(stdout).toMatch(
      /Unreadable files \(2\):\n {2}docs\/link.pdf: .*\n {2}=cut.docx: The file/,
    );
    expect(stdout).toMatch(/Cut to fit a budget \(1\):\n {2}docs\/10\/deal.docx: /);
    expect(stdout).toMatch(/docs\/\.git: passed over.*\n.*~\$deal.docx: passed over/);
  });

  test("takes an OpenAI input file with local paths, and fails a bad request alone", async () => {
    const lines = [
      lineOf("a", "a.txt"),
      "",
      lineOf("missing", "gone.txt"),
      JSON.stringify({ custom_id: "empty", body: { messages: [] } }),
      lineOf("b", "a.txt"),
    ];
    const work = new Workplace({
      "job/a.txt": "Alpha",
      "job/requests.jsonl": `\ufeff${lines.join("\r\n")}\r\n`,
      "out/mine.jsonl": "kept",
    });
    const args = ["job/requests.jsonl", "--split-requests", "1", "--json"];
    const { code, stdout } = await batch(work, ...args);
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      requests: { total: 4, written: 2, failed: 2 },
      batch_files: [{ name: "openai-0001.jsonl" }, { name: "openai-0002.jsonl" }],
      notes: ["mine.jsonl in out is not from this run"],
    });
    const record = JSON.parse(textOf(work, "openai-0002.jsonl"));
    expect(record).toMatchObject({ custom_id: "b", url: "/v1/chat/completions" });
    expect(JSON.stringify(record.body)).toContain("Alpha");
    expect(rowsOf(work, "failures.csv").map((row) => row.slice(0, 4))).toEqual([
      ["missing", "gone.txt", "Why?", "not_found"],
      ["empty", "", "", "invalid_request"],
    ]);
  });

  test("lists a request that the provider would refuse among the failures", async () => {
    const work = new Workplace({ "a.txt": "Alpha", "r.jsonl": lineOf("not allowed", "a.txt") });
    const { code } = await batch(work, "r.jsonl", "--target", "anthropic");
    expect([code, resultsIn(work)]).toEqual([1, REPORTS]);
    expect(rowsOf(work, "failures.csv")[0]?.[3]).toBe("refused_by_provider");
  });

  test("refuses a repeated custom_id by its line, and keeps the earlier results", async () => {
    const line = lineOf("a", "a.txt");
    const files = {
      "a.txt": "Alpha",
      "r.jsonl": `${line}\n\n${line}`,
      "out/openai-0001.jsonl": "",
    };
    const work = new Workplace(files);
    const { code, stderr } = await batch(work, "r.jsonl");
    expect([code, stderr]).toEqual([1, expect.stringMatching(/line 3: .* repeats that of line 1/)]);
    expect(readdirSync(work.path("out"))).toEqual(["openai-0001.jsonl"]);
  });
});

test("after being killed, parses only what is missing", async () => {
  let isAnswering = false;
  const host = await startLoopbackServer(
    (_request, response) => isAnswering && response.end("Late"),
  );
  onTestFinished(host.close);
  const urls = ["a.txt", "b.txt", `${host.origin}/c.txt`];
  const lines = urls.map((url, index) => lineOf(`r${index}`, url));
  const work = new Workplace({ "a.txt": "Alpha", "b.txt": "Beta", "r.jsonl": lines.join("\n") });
  const args = ["batch", "r.jsonl", "--out", "out", "--json"];
  const environment = { ATTACHE_FETCH_ALLOW: host.origin, ATTACHE_CONCURRENCY: "1" };

  const { child, ended } = work.start(args, { environment });
  await expect.poll(() => work.cacheEntries().length, { timeout: 90_000 }).toBe(2);
  const rival = await work.run(args, { environment });
  expect([rival.code, rival.stderr]).toEqual([2, expect.stringContaining(`process ${child.pid}`)]);
  child.kill("SIGKILL");
  await ended;
  expect(resultsIn(work)).toEqual([]);

  isAnswering = true;
  const { code, stdout } = await work.run(args, { environment });
  expect([code, JSON.parse(stdout).files]).toEqual([0, { parsed: 1, cached: 2 }]);
  expect(existsSync(work.path("out/.attache-batch"))).toBe(false);
});

test("takes neither its results nor its questions for documents, and can keep no cache", async () => {
  const work = new Workplace({ "a.txt": "Alpha", "q.txt": "Why?", "summary.txt": "earlier" });
  const args = [
    "--files",
    ".",
    "--questions",
    "q.txt",
    "--model",
    "anthropic:claude",
    "--no-cache",
  ];
  const { code, stdout } = await work.run(["batch", ...args, "--out", ".", "--json"]);
  expect([code, JSON.parse(stdout).requests.total]).toEqual([0, 1]);
  expect(readdirSync(work.folder)).toEqual(
    ["a.txt", "anthropic-0001.json", "q.txt", ...REPORTS].sort(),
  );
  expect(readFileSync(work.path("anthropic-0001.json"), "utf8")).not.toContain("cache_control");
});

test.each([
  ["--files a.txt --questions q.txt --out out", "--model"],
  ["r.jsonl --files a.txt --out out", "takes no --files"],
  ["--files *.pdf --questions q.txt --model m --out out", "nothing matches *.pdf"],
  ["--files a.txt --questions blank.txt --model m --out out", "blank.txt: It holds no text"],
  [
    "--files a.txt --questions q.docx --model m --out out",
    "q.docx: It is neither text nor a workbook",
  ],
  ["openai-0001.jsonl --out .", "would replace openai-0001.jsonl"],
  ["r.jsonl --out a.txt", "no folder that can be written to"],
])("refuses %s", async (args, message) => {
  const files = { "a.txt": "A", "q.txt": "Why?", "blank.txt": " \n", "q.docx": docxOf(["Why?"]) };
  const work = new Workplace({ ...files, "r.jsonl": "", "openai-0001.jsonl": "" });
  const { code, stderr } = await work.run(["batch", ...args.split(" ")]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(work.path("out"))).toBe(false);
});
