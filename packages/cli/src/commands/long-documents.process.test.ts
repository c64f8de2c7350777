import { expect, test } from "vitest";
import { linesOf } from "../../../../testing/api-caller.ts";
import { Workplace } from "../../../../testing/command-line.ts";

const rows = Array.from({ length: 300 }, (_, at) => `${7000 + at},Customer ${at}`);
const content = [
  { type: "file", file: { file_url: "orders.csv" } },
  { type: "text", text: "Who ordered?" },
];
const files = {
  "orders.csv": ["Order,Name", ...rows].join("\n"),
  "request.json": JSON.stringify({ model: "m", messages: [{ role: "user", content }] }),
};
const run = (line: string) => new Workplace(files).run(line.split(" "));

test("parse prints the chunks of the passages that match a query", async () => {
  const flags = "--max-tokens 200 --overflow relevant --query 7250 --chunk-tokens 60";
  const chunks = linesOf((await run(`parse orders.csv ${flags}`)).stdout);
  expect(chunks.find(({ text }) => text.includes("| 7250 | Customer 250 |"))).toMatchObject({
    path: "orders.csv",
    text: expect.stringMatching(/^\| Order \| Name \|\n/),
  });
  expect(Math.max(...chunks.map(({ tokens }) => tokens))).toBeLessThanOrEqual(60);
});

test("prepare prints a request a line when it splits one to fit a window", async () => {
  const flags = "--context-window 2048 --overflow split --request-only";
  const { stdout, stderr } = await run(`prepare request.json ${flags}`);
  expect(linesOf(stdout).length).toBeGreaterThan(2);
  expect(stdout.match(/Customer \d+/g)).toEqual(rows.map((row) => row.split(",")[1]));
  expect(stderr).toContain("[request_split]");
});

test("refuses a window that is no number", async () => {
  const { code, stderr } = await run("prepare request.json --context-window 8k");
  expect([code, stderr]).toEqual([2, expect.stringContaining("--context-window")]);
});
