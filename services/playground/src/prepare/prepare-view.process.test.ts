import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { TARGETS } from "@attache/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  accessibilityFaults,
  browserTest,
  chooseFiles,
  downloadBy,
  openPage,
} from "../../../../testing/browser.ts";
import { bundled } from "../../../../testing/bundled.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { pptxOf } from "../../../../testing/documents/pptx.ts";
import { xlsxOf } from "../../../../testing/documents/xlsx.ts";
import { type LoopbackServer, startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { startTestServer, type TestServer } from "../../../../testing/test-server.ts";
import samples from "../samples.json";

const run = promisify(execFile);
let server: TestServer;
let otherHost: LoopbackServer;
let releaseSlowFile: () => void;

beforeAll(async () => {
  otherHost = await startLoopbackServer((request, response) => {
    if (request.url === "/slow.txt") releaseSlowFile = () => response.end("Worth the wait");
    else response.end("From afar");
  });
  server = await startTestServer({
    ATTACHE_FETCH_ALLOW: otherHost.origin,
    ATTACHE_MAX_FILE_BYTES: "2000000",
  });
});
afterAll(() => Promise.all([server.close(), otherHost.close()]));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const tab = (page, name) => page.getByRole("tab", { name });
const textPanel = (page) => page.getByRole("region", { name: "Extracted text" });
const titles = (page) => page.locator(".section-bar h3").allTextContents();
const settled = (page) => page.getByRole("status").getByText("Prepared").waitFor();

async function copy(page, what) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, `Copy ${what}`).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read, { timeout: 30_000 }).not.toBe("");
  return read();
}

async function addUrl(page, path) {
  await page.getByLabel("File URL").fill(otherHost.origin + path);
  await button(page, "Add").click();
}

test("the page comes with a policy that allows only its own files", async () => {
  const { status, headers } = await fetch(server.url);
  const policy = headers.get("Content-Security-Policy");
  expect(status).toBe(200);
  expect(policy).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';/,
  );
  expect(policy).not.toMatch(/unsafe|\*|data:|http/);
  expect(await (await fetch(`${server.url}/playground/licences.txt`)).text()).toContain(
    "== preact",
  );
  expect((await fetch(`${server.url}/playground/..%2fcli.js`)).status).toBe(404);
});

browserTest("each sample is one click away, and the reference is linked", async () => {
  const page = await openPage(server.url);
  for (const { name, question } of samples) {
    await button(page, name).click();
    await textPanel(page).getByRole("table").first().waitFor();
    const { content } = JSON.parse(await copy(page, "Request")).messages[0];
    expect(content.map(({ text }) => text)).toEqual([
      `<document name="${name}">\n${await copy(page, "text")}\n</document>`,
      question,
    ]);
    await button(page, `Remove ${name}`).click();
  }
  const reference = await page
    .getByRole("link", { name: "API reference" })
    .evaluate(({ href }) => href);
  expect([reference, (await fetch(reference)).status]).toEqual([`${server.url}/docs`, 200]);
});

browserTest("dropped files are shown by section, rendered and raw, for every target", async () => {
  const page = await openPage(server.url);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "talk.pptx"));
      return transfer;
    },
    [
      ...pptxOf([
        ["Plans", "Grow"],
        ["Risks", "Shrink"],
      ]),
    ],
  );
  await page.getByText("See what the model will see").dispatchEvent("drop", { dataTransfer });
  await textPanel(page).getByRole("heading", { name: "Risks" }).waitFor();
  expect(await page.locator(".section-bar").allTextContents()).toEqual([
    expect.stringMatching(/^Slide 1\d+ tokens$/),
    expect.stringMatching(/^Slide 2\d+ tokens$/),
  ]);
  await tab(page, "Raw").click();
  await textPanel(page).getByText("<!-- slide 2 -->").waitFor();

  await chooseFiles(page, { "talk.pptx": pptxOf([["Namesake"]]) });
  await textPanel(page).getByText("Namesake").waitFor();
  expect(
    await page.getByLabel("File", { exact: true }).locator("option").allTextContents(),
  ).toEqual(["1 of 2: talk.pptx", "2 of 2: talk (2).pptx"]);
  await tab(page, "curl").click();
  expect(await copy(page, "curl")).toMatch(
    /^# Replace PATH_2.*@PATH_2;filename="talk \(2\).pptx"/s,
  );
  for (const target of TARGETS.toReversed()) {
    await page.getByLabel("Target").selectOption(target);
    const name = await page.getByLabel("Target").locator("option:checked").textContent();
    await page.getByRole("definition").getByText(name, { exact: true }).waitFor();
    expect(await textPanel(page).getByRole("article").allTextContents()).toEqual([
      expect.stringContaining("Namesake"),
    ]);
  }
});

browserTest("a budget shows what the model will not see", async () => {
  const page = await openPage(server.url);
  const pages = ["First", "Second", "Third"].map((word) => `${word} ${"lorem ipsum ".repeat(40)}`);
  await chooseFiles(page, { "long.pdf": await pdfOf(pages) });
  await settled(page);
  await page.getByLabel("Token budget").fill("150");
  await page.getByText("Edited: prepare again").waitFor();
  await button(page, "Prepare request").click();
  await page.getByRole("list", { name: "Warnings" }).getByText("truncated").waitFor();
  expect(await titles(page)).toEqual(["Page 1", "Page 2", "Page 3"]);
  const omitted = (await page.locator(".omitted").allTextContents()).join();
  expect([omitted.includes("First"), omitted.includes("Third")]).toEqual([false, true]);
  const request = await downloadBy(page, "Download the request");
  expect([request.includes("First"), request.includes("Third")]).toEqual([true, false]);

  await page.getByLabel("Token budget").clear();
  await button(page, "Options for long.pdf").click();
  await page.getByLabel("Pages or slides").fill("3");
  await page.keyboard.press("Enter");
  await page.getByRole("article", { name: "Page 1" }).waitFor({ state: "detached" });
  expect(await titles(page)).toEqual(["Page 3"]);
});

browserTest(
  "the map shows which pages the relevant passages, or each part, come from",
  async () => {
    const page = await openPage(server.url);
    const pages = ["Apples", "Barley", "Cherries", "Dates"].map((word) =>
      `${word} grow here. `.repeat(25),
    );
    const mapped = () =>
      page.locator(".page-map button").evaluateAll((all) => all.map(({ title }) => title));
    await page.getByLabel("Token budget").fill("240");
    await page.getByLabel("Question").fill("Cherries?");
    await page.getByLabel("If it does not fit").selectOption("relevant");
    await chooseFiles(page, { "crops.pdf": await pdfOf(pages) });
    await settled(page);
    expect(await mapped()).toEqual(
      expect.arrayContaining(["Page 3: seen whole", "Page 4: not seen"]),
    );
    const kept = page.getByRole("navigation", { name: "Seen whole" });
    await kept.getByRole("button", { name: /^Page.*3$/ }).press("Enter");

    await page.getByLabel("If it does not fit").selectOption("split");
    await page.getByLabel("Part", { exact: true }).selectOption({ index: 1 });
    await button(page, "Page 1: not seen").waitFor();
    await page.getByLabel("If it does not fit").selectOption("cut");
    await button(page, "Show 1 warning").click();
    await expect
      .poll(() => page.evaluate(() => document.activeElement.textContent))
      .toMatch(
        /^crops.pdf: The file was cut to fit “Token budget”.*“If it does not fit” to “Keep what is relevant”/,
      );
  },
);

browserTest("a sheet can be picked, and its last row reached", async () => {
  const page = await openPage(server.url);
  const orders = Array.from({ length: 20_000 }, (_, row) => [`Order ${row}`, row]);
  await chooseFiles(page, {
    "book.xlsx": xlsxOf({ Notes: [["A note"]], Orders: [["Name", "Sum"], ...orders] }),
  });
  await page.getByRole("checkbox", { name: "Notes" }).uncheck();
  await textPanel(page).getByText("A note").waitFor({ state: "detached" });
  const screens = page.getByLabel("Screen", { exact: true });
  await screens.selectOption({ index: (await screens.locator("option").count()) - 1 });
  await textPanel(page).getByText("Order 19999").waitFor();
  expect(await textPanel(page).locator("th").allTextContents()).toEqual(["Name", "Sum"]);
});

browserTest("a failure names its file, takes the focus, and leaves the edits alone", async () => {
  const page = await openPage(server.url, { viewport: { width: 360, height: 640 } });
  await chooseFiles(page, { "small.txt": "Fine", "huge.txt": "x ".repeat(2_000_000) });
  await page.getByRole("heading", { name: "Could not read huge.txt" }).waitFor();
  await expect
    .poll(() =>
      page.getByRole("alert").evaluate((alert) => {
        const { top, bottom } = alert.getBoundingClientRect();
        return alert === document.activeElement && top >= 0 && bottom <= innerHeight + 1;
      }),
    )
    .toBe(true);
  await page.getByLabel("Question").fill("Still here?");
  await button(page, "Options for small.txt").click();
  await page.getByLabel("Pages or slides").fill("first");
  await button(page, "Remove this file").click();
  await page
    .getByRole("alert")
    .getByText(/^Pages or slides: [^`[]*$/)
    .waitFor();
  expect(await page.getByLabel("Question").inputValue()).toBe("Still here?");
});

browserTest("a file that changes on disk is named as the cause", async () => {
  const folder = await mkdtemp(join(tmpdir(), "attache-changed-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "notes.txt");
  await writeFile(path, "Before");
  await utimes(path, 1000, 1000);
  const page = await openPage(server.url);
  await page.locator("input[type=file]:visible").setInputFiles(path);
  await settled(page);
  await writeFile(path, "After an edit");
  await button(page, "Prepare request").click();
  await page.getByRole("alert").getByText("notes.txt was changed or moved").waitFor();
  expect(await button(page, "Remove this file").count()).toBe(1);
});

browserTest("a long text is drawn in parts, and copied whole", async () => {
  const page = await openPage(server.url);
  const lines = Array.from({ length: 5000 }, (_, line) => `Line ${line}.`);
  await chooseFiles(page, { "lines.txt": lines.join("\n") });
  await settled(page);
  expect(await textPanel(page).textContent()).not.toContain("Line 4999.");
  expect(await copy(page, "Request")).toContain(lines.join("\\n"));
  await button(page, "Next screen").click();
  await textPanel(page).getByText("Line 4999.").waitFor();
});

browserTest(
  "the copied curl and TypeScript make the same request, whatever the names",
  async () => {
    const name = `it's "a"; b, $(touch made) é.txt`;
    const folder = await mkdtemp(join(tmpdir(), "attache-snippets-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, name), "Near");
    const page = await openPage(server.url);

    async function checkSnippets() {
      await tab(page, "Request").click();
      const request = JSON.parse(await copy(page, "Request"));
      await tab(page, "curl").click();
      const curl = await run("sh", ["-c", await copy(page, "curl")], { cwd: folder });
      await tab(page, "TypeScript").click();
      const program = (await copy(page, "TypeScript")).replace(
        "attache/client",
        pathToFileURL(bundled("client.js")).href,
      );
      const node = await run(process.execPath, ["--input-type=module", "-e", program], {
        cwd: folder,
      });
      expect([JSON.parse(curl.stdout).request, JSON.parse(node.stdout)]).toEqual([
        request,
        request,
      ]);
    }

    await page.getByLabel("Question").fill('What\'s `this`,\n  "then": $HOME?');
    await addUrl(page, "/far.txt");
    await textPanel(page).getByText("From afar").waitFor();
    await checkSnippets();
    await chooseFiles(page, { [name]: "Near" });
    await textPanel(page).getByText("Near").waitFor();
    await checkSnippets();
    expect(await readdir(folder)).toEqual([name]);

    await page.reload();
    await writeFile(join(folder, "contract.docx"), "Mine");
    await page.getByLabel("Question").fill("My own question");
    await button(page, "contract.docx").click();
    await settled(page);
    expect(await page.getByLabel("Question").inputValue()).toBe("My own question");
    await checkSnippets();
    expect(await readFile(join(folder, "contract.docx"), "utf8")).toBe("Mine");
  },
);

browserTest("a slow file shows progress, and each failure its way out", async () => {
  const page = await openPage(server.url);
  await addUrl(page, "/slow.txt");
  await page.getByRole("heading", { name: "Reading 1 file" }).waitFor();
  await expect.poll(() => releaseSlowFile, { timeout: 30_000 }).toBeDefined();
  await button(page, `Remove ${otherHost.origin}/slow.txt`).click();
  releaseSlowFile();

  await chooseFiles(page, {
    "locked.pdf": await pdfOf(["The secret plan"], { userPassword: "sesame" }),
    "broken.pdf": "%PDF-1.7 and no more",
  });
  await page.getByRole("heading", { name: /^Could not read/ }).waitFor();
  await page.getByText("More options").click();
  await page.getByLabel("Unreadable file").selectOption("notice");
  await page.getByLabel("File", { exact: true }).selectOption("1");
  await textPanel(page).getByRole("alert").getByText("corrupt_file").waitFor();
  await button(page, "Remove broken.pdf").click();
  await page.getByLabel("Unreadable file").selectOption("fail");

  await page.getByRole("heading", { name: "Could not read locked.pdf" }).waitFor();
  await page.getByLabel("Password").fill("sesame");
  await button(page, "Unlock").click();
  await textPanel(page).getByText("The secret plan").waitFor();
  await tab(page, "curl").click();
  expect(await copy(page, "curl")).not.toContain("sesame");
  expect(await copy(page, "curl")).toMatch(/^# Replace PASSWORD/);

  await page.context().setOffline(true);
  await button(page, "Prepare request").click();
  await page.getByRole("alert").getByText("unavailable").waitFor();
  await page.context().setOffline(false);
  await button(page, "Try again").click();
  await textPanel(page).getByText("The secret plan").waitFor();
});

browserTest("a file's warning about its encoding comes with that field", async () => {
  const page = await openPage(server.url);
  await chooseFiles(page, { "menu.txt": Buffer.from("Cr\xe8me br\xfbl\xe9e", "latin1") });
  await button(page, "Options for menu.txt").click();
  await page.getByLabel("Encoding").fill("utf-8");
  await button(page, "Prepare request").click();
  await textPanel(page).getByLabel("Encoding").fill("windows-1252");
  await button(page, "Read again").click();
  await textPanel(page).getByText("Crème brûlée").waitFor();
});

browserTest("the keyboard alone gets from a sample to its code", async () => {
  const page = await openPage(server.url);
  async function tabTo(target, key = "Tab") {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press(key);
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`${key} never reached ${target}`);
  }
  await tabTo(page.getByLabel("Drop files"));
  await tabTo(button(page, "contract.docx"));
  await page.keyboard.press("Enter");
  await settled(page);
  await tabTo(page.getByLabel("Question"), "Shift+Tab");
  await page.keyboard.type("Typed.");
  await page.keyboard.press("Control+Enter");
  await page.getByRole("tabpanel", { name: "Request" }).getByText("Typed.").waitFor();
  await tabTo(tab(page, "Request"));
  await page.keyboard.press("ArrowLeft");
  await page
    .getByRole("tabpanel", { name: "TypeScript" })
    .getByText("AttacheClient")
    .first()
    .waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await button(page, "Copy TypeScript").getByText("Copied").waitFor();
});

browserTest(
  "both themes are legible, and a narrow window needs no sideways scrolling",
  async () => {
    const page = await openPage(server.url, {
      colorScheme: "dark",
      viewport: { width: 360, height: 700 },
    });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.getByLabel("Token budget").fill("150");
    await button(page, "sales.xlsx").click();
    await settled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await accessibilityFaults(page)).toEqual([]);
    const dark = await background();
    await button(page, "Switch to the light theme").click();
    await button(page, "Switch to the dark theme").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.reload();
    await button(page, "Switch to the dark theme").waitFor();
    expect(await background()).not.toBe(dark);
  },
);

// Without the policy, the renderer and the sanitiser must hold alone.
browserTest.each([false, true])(
  "a document can run and load nothing (bypassCSP: %s)",
  async (bypassCSP) => {
    const trap = `${otherHost.origin}/trap`;
    const name = `<img src=x onerror="window.ran=1">.md`;
    const staysText = [
      "<script>window.ran = 1</script>",
      `<img src="${trap}" onerror="window.ran = 1">`,
      `<svg onload="window.ran = 1"><image href="${trap}"/></svg>`,
      `<iframe src="${trap}"></iframe><link rel="stylesheet" href="${trap}">`,
      `<style>body { background: url(${trap}) }</style>`,
      `<sup onclick="window.ran = 1">`,
      "<!-- a hidden instruction -->",
      "2*3*4 and __init__, `a` ~b~ &amp; C:\\*.*",
      `<${trap}>`,
      `![picture](${trap})`,
      `[^1]: ${trap}`,
    ];
    const links = `[script](javascript:window.ran=1) [relative](/v1/batches) [web](${trap})`;
    const page = await openPage(server.url, { bypassCSP });
    await page.getByLabel("Question").fill(staysText.join("\n"));
    await chooseFiles(page, { [name]: [...staysText, links, "2. two\n7. seven"].join("\n\n") });
    await textPanel(page).getByRole("heading", { name }).waitFor();
    const rendered = page.locator(".markdown");
    for (const text of staysText) expect(await rendered.textContent()).toContain(text);
    expect(
      await rendered.locator("li").evaluateAll((items) => items.map(({ value }) => value)),
    ).toEqual([2, 7]);
    expect(await rendered.locator(`[href]:not([href^="${trap}"])`).count()).toBe(0);
    await rendered.getByText("script", { exact: true }).click();
    for (const form of ["Raw", "curl", "TypeScript", "Rendered"]) {
      await tab(page, form).click();
      const active = "img, image, script, iframe, link, style, [onerror], [onload], [onclick]";
      expect(await page.locator("main").locator(active).count()).toBe(0);
    }
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(otherHost.requests.filter(({ url }) => url.startsWith("/trap"))).toEqual([]);
  },
);
