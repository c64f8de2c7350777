import { afterAll, beforeAll, expect } from "vitest";
import {
  accessibilityFaults,
  browserTest,
  chooseFiles,
  downloadBy,
  openPage,
} from "../../../../testing/browser.ts";
import { type LoopbackServer, startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { startTestServer, type TestServer } from "../../../../testing/test-server.ts";

// Each key is its own tenant, so no test sees another's batches.
const KEYS = ["prompt", "sample", "failing", "slow", "many"].map(
  (name) => `${name}-0123456789abcdef`,
);
const [PROMPT_KEY, SAMPLE_KEY, FAILING_KEY, SLOW_KEY, MANY_KEY] = KEYS;
let server: TestServer;
let files: LoopbackServer;
let isHolding = true;

beforeAll(async () => {
  files = await startLoopbackServer((request, response) => {
    if (request.url !== "/held.txt" || !isHolding) response.end(`Text of ${request.url}`);
  });
  server = await startTestServer({
    ATTACHE_API_KEYS: KEYS.join(),
    ATTACHE_FETCH_ALLOW: files.origin,
  });
});
afterAll(() => Promise.all([server.close(), files.close()]));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const detail = (page) => page.getByRole("region", { name: "Batch", exact: true });
const listed = (page) => page.getByRole("list", { name: "Recent batches" }).getByRole("link");
const idsIn = (jsonl) =>
  jsonl
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).custom_id);

function linesOf(urlsById) {
  const lines = Object.entries(urlsById).map(([custom_id, file_url]) => {
    const messages = [{ role: "user", content: [{ type: "file", file: { file_url } }] }];
    return JSON.stringify({ custom_id, body: { model: "any", messages } });
  });
  return lines.join("\n");
}

async function enterKey(page, key) {
  await page.getByRole("dialog").getByLabel("API key").fill(key);
  await page.keyboard.press("Enter");
}

async function openBatches(key, options) {
  const page = await openPage(`${server.url}/#/batches`, options);
  await enterKey(page, key);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  return page;
}

browserTest(
  "it asks for a key, checks it, and goes on with the call that was refused",
  async () => {
    const page = await openPage(server.url);
    await enterKey(page, "wrong");
    await page.getByRole("alert").getByText("does not know this key").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await button(page, "contract.docx").click();
    await enterKey(page, PROMPT_KEY);
    await page.getByRole("tab", { name: "curl" }).click();
    await page.getByText("Bearer $ATTACHE_API_KEY").waitFor();
    expect((await page.content()) + page.url()).not.toContain(PROMPT_KEY);

    await page.reload();
    await page.getByRole("link", { name: "Batches" }).click();
    await page.getByText("No batches yet.").waitFor();
    await button(page, "Change key").click();
    await button(page, "Forget key").click();
    await button(page, "Enter key").waitFor();
    await page.reload();
    await page.getByRole("dialog").waitFor();
  },
);

browserTest("the sample batch can be exported, reopened and deleted", async () => {
  const page = await openBatches(SAMPLE_KEY);
  await button(page, "Run a sample batch").click();
  await detail(page).getByText("Completed").waitFor();
  await page.reload();
  expect(idsIn(await downloadBy(page, "Download openai"))).toEqual([
    "sample-1",
    "sample-2",
    "sample-3",
  ]);
  await listed(page).getByText("contract.docx, report.pdf, sales.xlsx").waitFor();
  await button(page, "sample-3").click();
  const drawer = page.getByRole("dialog", { name: "sample-3" });
  await drawer.getByRole("table").first().waitFor();
  await drawer
    .getByRole("region", { name: "Provider request" })
    .getByText("sold the most")
    .waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete").click();
  await page.getByText("No batches yet.").waitFor();
  await button(page, "Run a sample batch").waitFor();
  await page.goto(`${server.url}/#/batches/batch_gone`);
  await page.getByRole("alert").getByText("not_found").waitFor();
});

browserTest("a JSONL file is refused by line, or run with its failures explained", async () => {
  const page = await openBatches(FAILING_KEY, { viewport: { width: 360, height: 700 } });
  await chooseFiles(page, { "good.txt": "Fine", "bad.pdf": "%PDF-1.7 and no more" });
  await page.getByText("Add the requests").waitFor();
  const lines = linesOf({ good: "cid:good.txt", "<img src=x>": "cid:bad.pdf" });
  await chooseFiles(page, { "requests.jsonl": `${lines}\nnot JSON` });
  await button(page, "Submit batch").click();
  await page
    .getByRole("alert")
    .getByText(/line 3/i)
    .waitFor();

  await chooseFiles(page, { "requests.jsonl": lines });
  await page.getByText("The newer requests.jsonl replaced the earlier one").waitFor();
  await chooseFiles(page, { "more.jsonl": linesOf({ more: "cid:good.txt" }) });
  await page.getByLabel("Default target").selectOption("anthropic");
  await button(page, "Submit batch").click();
  const exported = JSON.parse(await downloadBy(page, "Download anthropic"));
  expect(exported.requests.map(({ custom_id }) => custom_id)).toEqual(["good", "more"]);
  const failure = page.getByRole("region", { name: "Failures" }).getByRole("listitem");
  expect(await failure.textContent()).toMatch(/^<img src=x>corrupt_file.*bad\.pdf/);
  expect(idsIn(await downloadBy(page, "Download failures"))).toEqual(["<img src=x>"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.reload();
  await failure.waitFor();
  const { y } = await detail(page).getByRole("heading", { level: 2 }).boundingBox();
  expect(y).toSatisfy((top) => top > 0 && top < 300);
  await page.getByRole("link", { name: "All batches" }).click();
  await chooseFiles(page, { "lease.txt": "Rent" });
  await page.getByRole("main").getByRole("link", { name: "Ask" }).click();
  await page.getByRole("list", { name: "Files to ask" }).getByText("lease.txt").waitFor();
});

browserTest("a running batch shows its progress, and can be cancelled and retried", async () => {
  const page = await openBatches(SLOW_KEY);
  const urls = { quick: `${files.origin}/quick.txt`, held: `${files.origin}/held.txt` };
  await chooseFiles(page, { "requests.jsonl": linesOf(urls) });
  await button(page, "Submit batch").click();
  await detail(page).getByText("Requests1 of 2 done").waitFor();
  await button(page, "Cancel").click();
  await page.getByRole("region", { name: "Failures" }).getByText("held", { exact: true }).waitFor();
  await listed(page).getByText("Cancelled").waitFor();

  isHolding = false;
  await button(page, "Retry failed").click();
  await detail(page).getByText("Completed").waitFor();
  expect(idsIn(await downloadBy(page, "Download openai"))).toEqual(["held"]);
  await listed(page).getByText("Completed").waitFor();
  expect(await listed(page).count()).toBe(2);
  expect(await detail(page).getByRole("heading", { level: 2 }).textContent()).toBe("held.txt");
  await page.getByRole("link", { name: "Retries an earlier batch" }).click();
  await detail(page).getByText("Cancelled", { exact: true }).waitFor();
});

browserTest("long lists of batches and of failures are shown in parts", async () => {
  const submit = (body) =>
    fetch(`${server.url}/v1/batches`, {
      method: "POST",
      headers: { Authorization: `Bearer ${MANY_KEY}` },
      body,
    });
  const invalid = (count) =>
    Array.from({ length: count }, (_, at) => `{"custom_id":"r${at}"}`).join("\n");
  for (let count = 0; count < 20; count++) await submit(invalid(1));
  const { id } = await (await submit(invalid(150))).json();
  const page = await openBatches(MANY_KEY);
  await button(page, "Show older").click();
  await listed(page).nth(20).waitFor();
  await listed(page).getByText(id).click();
  const failures = page.getByRole("region", { name: "Failures" });
  await failures.getByText("r99", { exact: true }).waitFor();
  await failures.getByText("These are 100 of 150").waitFor();
  expect(await failures.getByRole("listitem").count()).toBe(100);
  expect(idsIn(await downloadBy(page, "Download failures"))).toHaveLength(150);
});
