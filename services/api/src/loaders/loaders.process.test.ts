import { afterAll, expect, test } from "vitest";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { xlsxOf } from "../../../../testing/documents/xlsx.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const server = await startTestServer({
  ATTACHE_API_KEYS: "key-1",
  ATTACHE_MAX_FILE_BYTES: "20000",
});
afterAll(() => server.close());

const put = (path, body, headers = {}) =>
  fetch(server.url + path, {
    method: "PUT",
    body,
    headers: { authorization: "Bearer key-1", ...headers },
  });
const PDF = await pdfOf(["Rye is due in May.", "Oats are due in June."]);
const PDF_TEXT = "<!-- page 1 -->\nRye is due in May.\n\n<!-- page 2 -->\nOats are due in June.";
const TABLE = "| Item | Sum |\n| --- | --- |\n| Rye | 4 |";

test("Open WebUI gets a document for each page, counted from 0", async () => {
  expect(await (await put("/process", PDF)).json()).toEqual([
    { page_content: "Rye is due in May.", metadata: { format: "pdf", page: 0, page_label: "1" } },
    {
      page_content: "Oats are due in June.",
      metadata: { format: "pdf", page: 1, page_label: "2" },
    },
  ]);
});

test("a sheet's document has its name", async () => {
  const sheets = await (
    await put("/process", xlsxOf({ North: [["Rye"]], South: [["Oats"]] }))
  ).json();
  expect(sheets.map(({ metadata }) => metadata.sheet)).toEqual(["North", "South"]);
});

test.each([
  { "x-filename": "Gr%C3%B6%C3%9Fe.csv" },
  { "content-disposition": "attachment; filename=b'my orders.csv'" },
  { "content-disposition": 'attachment; filename="orders.csv"; size=15' },
  { "content-type": "text/csv" },
])("%j tells a table from plain text", async (headers) => {
  expect(await (await put("/tika", Buffer.from("Item;Sum\nRye;4\n"), headers)).text()).toBe(TABLE);
});

test("each Tika route has the shape that its clients read", async () => {
  const metadata = { "Content-Type": "application/pdf", "xmpTPg:NPages": "2" };
  const whole = { ...metadata, "X-TIKA:content": PDF_TEXT };
  expect(await (await put("/tika", PDF, { accept: "text/plain" })).text()).toBe(PDF_TEXT);
  expect(await (await put("/tika", PDF, { accept: "application/json" })).json()).toMatchObject(
    whole,
  );
  expect(await (await put("/tika/text", PDF)).json()).toMatchObject(whole);
  expect(await (await put("/tika/json/md", PDF)).json()).toMatchObject({ "tk:content": PDF_TEXT });
  expect(await (await put("/rmeta/text", PDF)).json()).toMatchObject([whole]);
  expect(await (await put("/meta", PDF)).json()).toMatchObject(metadata);
});

test("warnings travel in the metadata", async () => {
  const page = "<html><body><p>Open</p><p hidden>Closed</p></body></html>";
  const [{ metadata }] = await (await put("/process", page)).json();
  expect(JSON.parse(metadata.warnings)).toMatchObject([{ code: "hidden_text_dropped" }]);
  const [entry] = await (await put("/rmeta/text", page)).json();
  expect(entry["X-TIKA:EXCEPTION:warn"]).toEqual([expect.stringMatching(/^hidden_text_dropped: /)]);
});

test("an error is never taken for the file's text, and a password opens the file", async () => {
  const locked = await pdfOf(["Rye"], { userPassword: "open" });
  const asText = await put("/tika", locked, { accept: "text/plain" });
  expect([asText.status, asText.headers.get("x-attache-error"), await asText.text()]).toEqual([
    422,
    "encrypted",
    "",
  ]);
  expect(await (await put("/rmeta/text", locked)).json()).toMatchObject([
    { error: { code: "encrypted" } },
  ]);
  expect(await (await put("/tika", locked, { password: "open" })).text()).toContain("Rye");
});

test.each(["/process", "/tika", "/tika/text", "/rmeta/text", "/meta"])(
  "%s keeps to keys and limits",
  async (path) => {
    const basic = (key) => ({ authorization: `Basic ${btoa(`any:${key}`)}` });
    const answers = await Promise.all([
      put(path, "Rye", { authorization: "" }),
      put(path, "Rye", basic("key-2")),
      put(path, "Rye", basic("key-1")),
      put(path, "Rye ".repeat(6000)),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 200, 413]);
  },
);
