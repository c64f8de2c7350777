import sharp from "sharp";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import {
  ApiCaller,
  formOf,
  PATIENCE,
  serverForTest,
  storedFiles,
} from "../../../../testing/api-caller.ts";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { xlsxOf } from "../../../../testing/documents/xlsx.ts";
import {
  contract,
  contracts,
  LAW,
  NOTICE,
  questionForm,
  runToEnd,
  submitQuestions,
} from "../../../../testing/question-batches.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const CHARGE = "What is the monthly charge?";
let [model, server, api] = [];

beforeAll(async () => {
  model = await startStandInModel();
  server = await startTestServer({ ATTACHE_UPSTREAM_URL: model.url });
  api = new ApiCaller(server.url);
});
afterAll(() => Promise.all([server.close(), model.close()]));
beforeEach(() => void model.calls.splice(0));

const get = async (id, path) => (await api.get(`/v1/batches/${id}${path}`)).body;
const review = (id, cell, change) => api.send("PATCH", `/v1/batches/${id}/answers/${cell}`, change);
const asked = () =>
  model.calls
    .splice(0)
    .map(({ file, questions }) => [file, ...questions])
    .sort();

async function read(files, fields) {
  return (await api.waitFor(await submitQuestions(api, files, fields))).id;
}

async function answered(files, fields) {
  const id = await read(files, fields);
  await runToEnd(api, id);
  model.calls.length = 0;
  return id;
}

describe("the form", () => {
  test("takes typed questions from a workbook, and folders as rows", async () => {
    const book = xlsxOf({
      Q: [
        ["Name", "Question", "Type"],
        ["Charge", CHARGE, "number"],
      ],
    });
    const files = [
      ["file", contract(3), "acme/main.txt"],
      ["file", zipOf({ "a.txt": "One", "b.txt": " " }), "beta.zip"],
    ];
    const form = formOf([
      ["questions", book, "q.xlsx"],
      ["model", "m"],
      ["rows", "folders"],
      ...files,
    ]);
    const columns = [{ name: "Charge", question: CHARGE, type: "number" }];
    const batch = await api.waitFor((await api.post("/v1/batches", form)).body.id);
    expect(batch).toMatchObject({
      asked: { files: 3, rows: 2 },
      requests: { total: 2, succeeded: 2 },
    });
    expect(await get(batch.id, "/questions")).toMatchObject({
      questions: [CHARGE],
      columns,
      rows: [
        { name: "acme", files: [0] },
        { name: "beta.zip", files: [1, 2] },
      ],
      file_states: [{ status: "read" }, { status: "read" }, { error: { code: "no_text" } }],
    });
    expect((await get(batch.id, "/results")).map(({ status }) => status)).toEqual([
      "succeeded",
      "succeeded",
    ]);
    expect((await api.post("/v1/questions", book)).body).toEqual({ questions: columns });
  });

  test("names the row of a bad questions file", async () => {
    const csv = "Question;Type\nWhy?;text\nWhen?;moment\n";
    const { status, body } = await api.post("/v1/questions", formOf([["questions", csv, "q.csv"]]));
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(/^Row 3/)]);
  });
});

describe("a review", () => {
  test("is kept, reaches the feed and the table, and can be taken back", async () => {
    const id = await answered(contracts(1));
    await review(id, "f00001q0001", { answer: "Ninety days", note: "Amended" });
    const { body } = await review(id, "f00001q0001", { confirmed: true });
    const kept = { answer: "Ninety days", note: "Amended", confirmed: true };
    expect(body).toMatchObject({ answer: "0 days", review: kept });
    expect((await get(id, "/answers"))[0].review).toEqual(kept);
    expect((await get(id, "/answers/feed")).data[0].review).toEqual(kept);
    expect(await get(id, "/answers?format=csv")).toContain("Ninety days");
    await api.send("DELETE", `/v1/batches/${id}/answers/f00001q0001/review`);
    expect((await get(id, "/answers"))[0]).not.toHaveProperty("review");
  });

  test("must have its question's type, and may stand where nothing was asked", async () => {
    const fields = [{ name: "item" }, { name: "amount", type: "number" }];
    const questions = [
      { question: CHARGE, type: "number" },
      { question: "List them.", type: "records", fields },
    ];
    const id = await read(contracts(1), { questions });
    const refusals = [
      await review(id, "f00001q0001", { answer: "many" }),
      await review(id, "f00001q0002", { answer: [{ price: 1 }] }),
      await review(id, "f00001q0001", { status: "verified" }),
      await review(id, "f00001q0001", { confirmed: true }),
      await review(id, "f00002q0001", { note: "No such row" }),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([400, 400, 400, 409, 404]);
    await review(id, "f00001q0002", { answer: [{ amount: "56.7" }] });
    expect((await get(id, "/answers/feed")).data).toMatchObject([
      { error: { code: "not_asked" }, review: { answer: [{ item: null, amount: 56.7 }] } },
    ]);
  });

  test("keeps the batch for its full time again, and then it is erased with its originals", async () => {
    const { api, dataDirectory } = await serverForTest({ ATTACHE_BATCH_TTL: "600" });
    const id = await submitQuestions(api, contracts(1), { keep_files: true });
    const { expires_at } = await api.waitFor(id);
    const clock = vi.useFakeTimers({
      toFake: ["Date"],
      shouldAdvanceTime: true,
      now: Date.now() + 400_000,
    });
    try {
      await api.send("PATCH", `/v1/batches/${id}/answers/f00001q0001`, { note: "Later" });
      clock.setSystemTime(Date.now() + 400_000);
      const { body } = await api.get(`/v1/batches/${id}`);
      expect(body.expires_at).toBeGreaterThanOrEqual(expires_at + 400);
      const afterUpkeep = async (isDone) => {
        const again = await startTestServer({ ATTACHE_DATA_DIR: dataDirectory });
        await vi.waitUntil(isDone, PATIENCE).finally(again.close);
      };
      const has = (text) => storedFiles(dataDirectory).some((path) => path.includes(text));
      await afterUpkeep(() => !has(`expiry/${expires_at}`));
      expect([has("originals"), has(`expiry/${body.expires_at}`)]).toEqual([true, true]);
      clock.setSystemTime(Date.now() + 400_000);
      await afterUpkeep(() => !has(id));
    } finally {
      vi.useRealTimers();
    }
  });
});

describe("a batch from an earlier one", () => {
  test("asks only its new cells, and keeps answers and reviews under their new ids", async () => {
    const first = await answered(contracts(2), { name: "Deals" });
    await review(first, "f00002q0002", { confirmed: true });
    const questions = [{ name: "Law", question: LAW }, CHARGE];
    const id = await read({ "new.txt": contract(7) }, { from: first, questions });
    expect(await get(id, "")).toMatchObject({
      name: "Deals",
      asked: { from_batch: first, files: 3 },
    });
    expect((await get(id, "/answers/feed")).data).toMatchObject([
      { custom_id: "f00001q0001", name: "Law", answer: "Irish" },
      { custom_id: "f00002q0001", review: { confirmed: true } },
    ]);
    expect(await get(id, "/estimate")).toMatchObject({ requests: 3, cells: 4 });
    await api.send("DELETE", `/v1/batches/${first}`);
    expect((await runToEnd(api, id)).answers).toMatchObject({ succeeded: 6, usage: { calls: 3 } });
    const { body } = model.calls.find(({ file }) => file === "new.txt");
    expect(asked()).toEqual([
      ["0.txt", CHARGE],
      ["1.txt", CHARGE],
      ["new.txt", LAW, CHARGE],
    ]);
    const [call] = (await get(id, "/answers/f00003q0002/calls")).data;
    expect(call.request).toEqual(body);
    expect(call.reply).toContain("40 euros");
  });

  test("asks a changed file again, and lets no confirmation stand for an unseen answer", async () => {
    const first = await answered(contracts(2));
    await review(first, "f00001q0001", { confirmed: true, note: "Seen" });
    await review(first, "f00002q0001", { confirmed: true });
    const id = await read({ "0.txt": contract(90), "1.txt": contract(1) }, { from: first });
    const { lines } = await runToEnd(api, id);
    expect(asked()).toEqual([["0.txt", NOTICE, LAW]]);
    expect(lines[0]).toMatchObject({
      answer: "90 days",
      review: { confirmed: false, note: "Seen" },
    });
    expect(lines[2].review).toEqual({ confirmed: true });
  });

  test("asks everything of another model", async () => {
    const id = await read({}, { from: await answered(contracts(1)), model: "other" });
    expect((await runToEnd(api, id)).lines[0].model).toBe("other");
    expect(asked()).toHaveLength(1);
  });

  test("opens one file with its password or its encoding, without a new upload", async () => {
    const files = {
      "locked.pdf": await pdfOf([contract(5)], { userPassword: "sesame" }),
      "old.txt": Buffer.from("The notice period is \xe4\xe2\xe0", "latin1"),
    };
    const first = await read(files, { keep_files: true });
    expect((await get(first, "/questions")).file_states[0].error.code).toBe("encrypted");
    const file_settings = {
      "locked.pdf": { password: "sesame" },
      "old.txt": { encoding: "cp1251" },
    };
    const id = await read({}, { from: first, file_settings });
    const { lines } = await runToEnd(api, id);
    expect((await get(id, "/files/0/pages/1")).error.code).toBe("encrypted");
    expect([lines[0].answer, lines[2].answer]).toEqual(["5 days", "два"]);
    expect(storedFiles(server.dataDirectory, "sesame")).toEqual([]);

    const unkept = questionForm({}, { from: await read({ "a.txt": "Text" }), ocr: "force" });
    expect((await api.post("/v1/batches", unkept)).body.error.message).toContain("Upload it again");
  });
});

test("a kept file is only ever a download, and its pages are pictures", async () => {
  const pdf = await pdfOf(["Cover", contract(3)]);
  const first = await read({ "deals/a.pdf": pdf, "b.html": "<p>Hello</p>" }, { keep_files: true });
  const id = await read({}, { from: first });
  const download = (path) => fetch(`${server.url}/v1/batches/${id}/files/${path}`);
  expect(Buffer.from(await (await download("0/original")).arrayBuffer())).toEqual(pdf);
  expect(Object.fromEntries((await download("1/original")).headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": expect.stringMatching(/^attachment; filename="?b.html/),
    "x-content-type-options": "nosniff",
  });
  const picture = sharp(await (await download("0/pages/2")).arrayBuffer());
  expect(await picture.metadata()).toMatchObject({ format: "jpeg", height: 1800 });
  expect((await picture.stats()).channels[0].min).toBeLessThan(100);
  expect(await get(id, "/files/0")).toMatchObject({ has_original: true, has_pages: true });
  expect(await get(id, "/files/1")).toMatchObject({ has_original: true, has_pages: false });

  const unkept = await read({ "a.pdf": pdf });
  const paths = [`${id}/files/0/pages/3`, `${id}/files/1/pages/1`, `${unkept}/files/0/original`];
  for (const path of paths) expect((await api.get(`/v1/batches/${path}`)).status).toBe(404);
});
