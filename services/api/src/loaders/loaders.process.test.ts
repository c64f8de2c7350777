import { zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { formOf } from "../../../../testing/api-caller.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { xlsxOf } from "../../../../testing/documents/xlsx.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const server = await startTestServer({
  ATTACHE_API_KEYS: "key-1",
  ATTACHE_MAX_FILE_BYTES: "20000",
});
afterAll(() => server.close());

const send = (path, body, headers = {}) =>
  fetch(server.url + path, {
    method: body instanceof FormData ? "POST" : "PUT",
    body,
    headers: { authorization: "Bearer key-1", ...headers },
  });
const PDF = await pdfOf(["Rye is due in May.", "Oats are due in June."]);
const PDF_TEXT = "<!-- page 1 -->\nRye is due in May.\n\n<!-- page 2 -->\nOats are due in June.";
const TABLE = "| Item | Sum |\n| --- | --- |\n| Rye | 4 |";

test("Open WebUI gets a document for each page, counted from 0", async () => {
  expect(await (await send("/process", PDF)).json()).toEqual([
    { page_content: "Rye is due in May.", metadata: { format: "pdf", page: 0, page_label: "1" } },
    {
      page_content: "Oats are due in June.",
      metadata: { format: "pdf", page: 1, page_label: "2" },
    },
  ]);
});

test("a sheet's document has its name", async () => {
  const sheets = await (
    await send("/process", xlsxOf({ North: [["Rye"]], South: [["Oats"]] }))
  ).json();
  expect(sheets.map(({ metadata }) => metadata.sheet)).toEqual(["North", "South"]);
});

test.each([
  { "x-filename": "Gr%C3%B6%C3%9Fe.csv" },
  { "content-disposition": "attachment; filename=b'my orders.csv'" },
  { "content-disposition": 'attachment; filename="orders.csv"; size=15' },
  { "content-type": "text/csv" },
])("%j tells a table from plain text", async (headers) => {
  expect(await (await send("/tika", Buffer.from("Item;Sum\nRye;4\n"), headers)).text()).toBe(TABLE);
});

test("each Tika route has the shape that its clients read", async () => {
  const metadata = { "Content-Type": "application/pdf", "xmpTPg:NPages": "2" };
  const whole = { ...metadata, "X-TIKA:content": PDF_TEXT };
  expect(await (await send("/tika", PDF, { accept: "text/plain" })).text()).toBe(PDF_TEXT);
  expect(await (await send("/tika", PDF, { accept: "application/json" })).json()).toMatchObject(
    whole,
  );
  expect(await (await send("/tika/text", PDF)).json()).toMatchObject(whole);
  expect(await (await send("/tika/json/md", PDF)).json()).toMatchObject({ "tk:content": PDF_TEXT });
  expect(await (await send("/rmeta/text", PDF)).json()).toMatchObject([whole]);
  expect(await (await send("/meta", PDF)).json()).toMatchObject(metadata);
});

const pagesIn = (xhtml) =>
  [...xhtml.matchAll(/<div class="page">(.*?)<\/div>/gs)].map(([, page]) => page);
const xhtmlOf = async (body, headers) =>
  (await (await send("/rmeta/xml", body, headers)).json())[0]["X-TIKA:content"];

test("XHTML has a division for each page, blank ones too", async () => {
  const pdf = await pdfOf(["Rye", "", "Oats"]);
  const xhtml = await xhtmlOf(pdf);
  expect(pagesIn(xhtml)).toEqual(["<p>Rye</p>", "<p></p>", "<p>Oats</p>"]);
  expect(await (await send("/tika", pdf, { accept: "text/html" })).text()).toBe(xhtml);
});

test("a file's text and its members' names stay text in XHTML", async () => {
  const text = Buffer.from("</div><script>a && b</script>\n\nOwed 500-\nPaid \uffff");
  expect(pagesIn(await xhtmlOf(zipSync({ "R&D <b>.txt": text })))).toEqual([
    "<h1>R&amp;D &lt;b&gt;.txt</h1>\n\n<p>&lt;/div&gt;&lt;script&gt;a &amp;&amp; b&lt;/script&gt;</p>" +
      "\n\n<p>Owed 500- \nPaid \ufffd</p>",
  ]);
});

test("a form's one file is read under its name", async () => {
  const file = ["upload-file", "Item;Sum\nRye;4\n", "100% Größe.csv"];
  expect(await (await send("/tika/form/text", formOf([file]))).json()).toMatchObject({
    resourceName: "100% Größe.csv",
    "X-TIKA:content": TABLE,
  });
  const forms = [[], [file, ["more", "Rye", "b.txt"]], [["file", "Rye ".repeat(6000), "a.txt"]]];
  const answers = await Promise.all(forms.map((parts) => send("/meta/form", formOf(parts))));
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 413]);
  expect((await send("/meta/form", formOf([file]), { authorization: "" })).status).toBe(401);
});

test("a blank file has no text, and a warning that says so", async () => {
  const answer = await send("/tika/text", "<div><br></div>", { "content-type": "text/html" });
  expect([answer.status, answer.headers.get("x-attache-warning-codes")]).toEqual([200, "no_text"]);
  expect(await answer.json()).toMatchObject({
    "X-TIKA:content": "",
    "X-TIKA:EXCEPTION:warn": [expect.stringMatching(/^no_text: /)],
  });
});

test("warnings travel in the metadata", async () => {
  const page = "<html><body><p>Open</p><p hidden>Closed</p></body></html>";
  const [{ metadata }] = await (await send("/process", page)).json();
  expect(JSON.parse(metadata.warnings)).toMatchObject([{ code: "hidden_text_dropped" }]);
  const [entry] = await (await send("/rmeta/text", page)).json();
  expect(entry["X-TIKA:EXCEPTION:warn"]).toEqual([expect.stringMatching(/^hidden_text_dropped: /)]);
});

test("an error is never taken for the file's text, and a password opens the file", async () => {
  const locked = await pdfOf(["Rye"], { userPassword: "open" });
  const asText = await send("/tika", locked, { accept: "text/plain" });
  expect([asText.status, asText.headers.get("x-attache-error"), await asText.text()]).toEqual([
    422,
    "encrypted",
    "",
  ]);
  expect(await (await send("/rmeta/text", locked)).json()).toMatchObject([
    { error: { code: "encrypted" } },
  ]);
  expect(await (await send("/tika", locked, { password: "open" })).text()).toContain("Rye");
});

test.each(["/process", "/tika", "/tika/text", "/rmeta/text", "/meta"])(
  "%s keeps to keys and limits",
  async (path) => {
    const basic = (key) => ({ authorization: `Basic ${btoa(`any:${key}`)}` });
    const answers = await Promise.all([
      send(path, "Rye", { authorization: "" }),
      send(path, "Rye", basic("key-2")),
      send(path, "Rye", basic("key-1")),
      send(path, "Rye ".repeat(6000)),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 200, 413]);
  },
);
