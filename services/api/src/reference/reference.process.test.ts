import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  ApiCaller,
  formOf,
  inlineFile,
  linesAbout,
  linesOf,
  serverForTest,
} from "../../../../testing/api-caller.ts";
import { browserTest, openPage } from "../../../../testing/browser.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { type LoopbackServer, startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { startTestServer, type TestServer } from "../../../../testing/test-server.ts";

const ajv = new Ajv2020({ strict: false, validateFormats: false });
let upstream: LoopbackServer;
let server: TestServer;
let api: ApiCaller;
// biome-ignore lint/suspicious/noExplicitAny: the tests walk all of the description
let description: any;

beforeAll(async () => {
  const completion = { choices: [{ message: { content: '{"quote":"Good","answer":"Good"}' } }] };
  upstream = await startLoopbackServer((_request, response) =>
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(completion)),
  );
  server = await startTestServer({
    ATTACHE_API_KEYS: "reference-test-key",
    ATTACHE_UPSTREAM_URL: upstream.origin,
  });
  api = new ApiCaller(server.url, "reference-test-key");
  description = (await api.get("/openapi.json")).body;
  ajv.addSchema({ components: description.components }, "api");
});
afterAll(() => Promise.all([server.close(), upstream.close()]));

const operations = () =>
  Object.entries(description.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
const resolve = (response) =>
  response?.$ref ? description.components.responses[response.$ref.split("/").at(-1)] : response;
const eventsOf = (text) => [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));

function faultsOf(schema, value) {
  ajv.validate(schema.$ref ? { $ref: `api${schema.$ref}` } : schema, value);
  return ajv.errors ?? [];
}

/** A stream is given as its text, and each of its items is checked. */
function expectToFit(type, media, value) {
  expect(faultsOf(media.schema, value)).toEqual([]);
  if (!media["x-itemSchema"]) return;
  const items = type === "text/event-stream" ? eventsOf(value) : linesOf(value);
  expect(items).not.toEqual([]);
  expect(items.flatMap((item) => faultsOf(media["x-itemSchema"], item))).toEqual([]);
}

/** Calls an operation, by default with its own example, and holds the answer against it. */
async function call(operationId, status, { caller = api, values = {}, content, headers } = {}) {
  const operation = operations().find((each) => each.operationId === operationId);
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const bodies = operation.requestBody?.content ?? {};
  const sent =
    content ??
    bodies["application/json"]?.examples.example.value ??
    bodies["application/octet-stream"]?.example ??
    (bodies["multipart/form-data"] && formOf([["file", "Good", "a.txt"]]));
  const answer = await caller.send(operation.method.toUpperCase(), path, sent, headers);
  expect(answer.status, `${operationId}: ${answer.text}`).toBe(status);
  const [type] = answer.headers.get("content-type").split(";");
  const media = resolve(operation.responses[status])?.content[type];
  expect(media, `${operationId} describes ${status} as ${type}`).toBeDefined();
  expectToFit(type, media, type === "application/json" ? answer.body : answer.text);
  return answer.body;
}

test("the description is valid OpenAPI 3.1", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(description))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test("its schemas refuse what is wrong", () => {
  const batch = description.paths["/v1/batches/{id}"].get.responses[200].content;
  const { schema, examples } = batch["application/json"];
  const example = examples.example.value;
  expect(faultsOf(schema, { ...example, status: "lost" })).not.toEqual([]);
  expect(faultsOf(schema, { ...example, requests: undefined })).not.toEqual([]);
});

test("every example fits its schema", () => {
  expect.hasAssertions();
  const all = [...operations(), description.webhooks.batchEnded.post];
  const bodies = all.flatMap((each) => [each.requestBody, ...Object.values(each.responses)]);
  const contents = bodies.flatMap((body) => Object.entries(resolve(body)?.content ?? {}));
  for (const [type, media] of contents) {
    const named = Object.values(media.examples ?? {}).map(({ value }) => value);
    for (const example of [media.example ?? [], named].flat()) expectToFit(type, media, example);
  }
});

test("every operation answers as it is described", async () => {
  await api.waitFor((await call("submitBatch", 202)).id);
  const content = formOf([
    ["questions", "What?"],
    ["model", "m"],
    ["keep_files", "true"],
    ["file", await pdfOf(["Good"]), "a.pdf"],
    ["file", " ", "blank.txt"],
  ]);
  const { id } = await call("submitBatch", 202, { content });
  await call("runBatch", 202, { values: { id } });
  await api.waitFor(id, ({ answers }) => answers.status === "completed");
  const { files } = await call("listExportFiles", 200, { values: { id } });
  const values = { id, name: files[0].name, index: 0, number: 1, custom_id: "f00001q0001" };
  await call("parse", 200, { headers: { accept: "text/markdown" } });
  for (const { operationId, responses } of operations()) {
    if (operationId === "deleteBatch") continue;
    await call(operationId, 202 in responses ? 202 : 200, { values });
  }
  expect(await call("deleteBatch", 200, { values })).toEqual({ id, deleted: true });
});

test("errors are as described", async () => {
  const { batch } = await api.runBatch({ requests: linesAbout([inlineFile("a.txt", "Good")]) });
  const answers = [
    await call("prepare", 400, { content: { messages: "none" } }),
    await call("listBatches", 401, { caller: new ApiCaller(server.url) }),
    await call("getBatch", 404, { values: { id: "batch_unknown" } }),
    await call("retryBatch", 409, { values: batch }),
    await call("parse", 422, { content: inlineFile("blank.txt", " ") }),
  ];
  expect(answers.map(({ error }) => error.code)).toEqual([
    "invalid_request",
    "unauthorized",
    "not_found",
    "conflict",
    "no_text",
  ]);
});

browserTest("the reference page shows the operations, and asks no other host", async () => {
  const page = await openPage(`${server.url}/docs`);
  await page.locator(".nav-bar-path", { hasText: "Submit a batch" }).click();
  const explanation = page.getByText("An invalid body fails that request alone").first();
  await explanation.waitFor();
  expect(await explanation.isVisible()).toBe(true);
});

browserTest(
  "TRY works on every operation, for each kind of body, as the page fills it in",
  async () => {
    const { url, api } = await serverForTest({ ATTACHE_UPSTREAM_URL: upstream.origin });
    const file = { name: "any.txt", mimeType: "text/plain", buffer: Buffer.from("Good") };
    const form = formOf([
      ["questions", "What?"],
      ["model", "m"],
      ["keep_files", "true"],
      ["f", await pdfOf(["Good"]), "a.pdf"],
      ["f", " ", "b.txt"],
    ]);
    const { id } = await api.waitFor((await api.post("/v1/batches", form)).body.id);
    const { name } = (await api.get(`/v1/batches/${id}/export`)).body.files[0];
    const page = await openPage(`${url}/docs`);
    const failures = [];
    const deleteLast = (left, right) =>
      (left.operationId === "deleteBatch") - (right.operationId === "deleteBatch");
    for (const { method, path, operationId, requestBody } of operations().sort(deleteLast)) {
      await page.locator(`#link-${operationId.replace(/[A-Z]/g, "-$&").toLowerCase()}`).click();
      const request = page.locator(`api-request[method="${method}"][path="${path}"]`);
      const types = Object.keys(requestBody?.content ?? { none: {} });
      for (const type of types) {
        if (types.length > 1)
          await request.getByLabel("request body media type").selectOption(type);
        await request.getByRole("button", { name: "TRY" }).waitFor();
        for (const [field, value] of Object.entries({ id, name }))
          if (path.includes(`{${field}}`))
            await request.locator(`[data-ptype=path][data-pname=${field}]`).fill(value);
        for (const input of await request.locator("input[type=file]").all())
          await input.setInputFiles(file);
        const answered = page.waitForResponse(
          (each) => each.request().method() === method.toUpperCase(),
        );
        await request.getByRole("button", { name: "TRY" }).click();
        const response = await answered;
        if (!response.ok())
          failures.push(`${method} ${response.url()} ${type}: ${await response.text()}`);
        else if (operationId === "prepare" && type === "multipart/form-data")
          expect((await response.json()).attachments).toMatchObject([{ filename: "any.txt" }]);
      }
    }
    expect(failures).toEqual([]);
  },
);
