import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  ApiCaller,
  inlineFile,
  linesAbout,
  linesOf,
  storedFiles,
} from "../../../../testing/api-caller.ts";
import { Workplace } from "../../../../testing/command-line.ts";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import {
  contract,
  contracts,
  LAW,
  NOTICE,
  submitQuestions,
} from "../../../../testing/question-batches.ts";
import { lookUp, readCall, writeReply } from "../../../../testing/stand-in-model/model-call.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const QUESTIONS = [
  NOTICE,
  'Is "Größe" \\ $& a word?',
  { question: "How much?", type: "number" },
  LAW,
];
const clauses = Array.from({ length: 300 }, (_, at) => `Clause ${at} has words on other things.`);
const LONG = [...clauses, contract(45), ...clauses].join("\n\n");
let [host, server, api] = [];

beforeAll(async () => {
  const asked = new Set();
  // A file whose name starts with "late" is missing at the first try.
  host = await startLoopbackServer(({ url }, response) => {
    const isMissing = url.startsWith("/late") && asked.size < asked.add(url).size;
    response.writeHead(isMissing ? 404 : 200).end(contract(30));
  });
  server = await startTestServer({ ATTACHE_FETCH_ALLOW: host.origin });
  api = new ApiCaller(server.url);
});
afterAll(() => Promise.all([server.close(), host.close()]));

const get = async (id, path) => (await api.get(`/v1/batches/${id}${path}`)).body;
const read = async (files, fields) => api.waitFor(await submitQuestions(api, files, fields));

test.each(["openai", "anthropic", "gemini", "bedrock", "cohere"])(
  "the %s export has each question's own request, though none is stored",
  async (target) => {
    const files = { "a.txt": contract(1), "blank.txt": " ", "b.txt": contract(2) };
    const fields = { target, model: "m", export: { cache_marks: "off" } };
    const { id } = await read(files, { ...fields, questions: QUESTIONS });
    expect(
      storedFiles(server.dataDirectory, "How much?").filter((path) => path.includes(id)),
    ).toHaveLength(1);
    const results = await get(id, "/results");
    for (const [at, question] of QUESTIONS.entries()) {
      const [alone] = await get(
        (await read(files, { ...fields, questions: [question] })).id,
        "/results",
      );
      expect(results[at].request).toEqual(alone.request);
      expect(Math.abs(results[at].input_tokens - alone.input_tokens)).toBeLessThan(2);
    }
    expect(await get(id, "/results?offset=7&limit=2")).toEqual(results.slice(7, 9));
    expect(await get(id, "/results?custom_id=f00003q0002")).toEqual([results[9]]);
    const listed = (await get(id, "/export?max_requests=3")).files;
    expect(listed.map(({ requests }) => requests)).toEqual([3, 3, 2]);
    for (const { url, bytes } of listed)
      expect(Buffer.byteLength((await api.get(url)).text)).toBe(bytes);
  },
);

test("under a budget each question gets its own excerpt, and the batch counts the cuts", async () => {
  const far = `${LONG}\n\nThe penalty is 9 euros.\n\n${clauses.join("\n\n")}`;
  const questions = [NOTICE, "What is the penalty?"];
  const fields = { questions, overflow: "relevant", max_file_tokens: "120" };
  const batch = await read({ "long.txt": far, "short.txt": "Short" }, fields);
  const [notice, penalty] = (await get(batch.id, "/results")).map(({ request }) =>
    JSON.stringify(request),
  );
  expect([notice.includes("45 days"), penalty.includes("9 euros")]).toEqual([true, true]);
  expect(batch.truncated_requests).toBe(2);
});

test("the export's downloads are all that collect needs", async () => {
  const files = { "deals/a.txt": contract(30), "blank.txt": " ", "long.txt": LONG };
  const questions = [{ name: "Notice", question: NOTICE }, LAW];
  const { id } = await read(files, { questions, model: "gpt-5", context_window: "4000" });
  const { files: listed, collect, cost } = await get(id, "/export");
  expect(cost.most).toBeGreaterThan(cost.expected);
  const work = new Workplace();
  for (const { name, url } of [...listed, ...collect])
    work.write({
      [`out/${name}`]: Buffer.from(await (await fetch(server.url + url)).arrayBuffer()),
    });
  const requests = linesOf(readFileSync(work.path(`out/${listed[0].name}`), "utf8"));
  expect(requests.map(({ custom_id }) => custom_id)).toContain("f00003q0002-p2");
  const results = requests.map(({ custom_id, body }) => {
    const call = readCall("chat", body);
    const [status_code, reply] = writeReply(call, { claims: [lookUp(call.questions[0], call)] });
    return JSON.stringify({ custom_id, response: { status_code, body: reply } });
  });
  work.write({ "results.jsonl": results.join("\n") });
  await work.run(["collect", "out", "results.jsonl"]);
  expect(linesOf(readFileSync(work.path("out/answers.jsonl"), "utf8"))).toMatchObject([
    { file: "deals/a.txt", name: "Notice", model: "gpt-5", status: "verified", answer: "30 days" },
    { status: "verified", answer: "Irish" },
    { file: "blank.txt", error: { code: "no_text" } },
    { status: "failed" },
    { file: "long.txt", status: "verified", answer: "45 days" },
    { status: "verified", answer: "Irish" },
  ]);
});

test("a retry is named after its own files, and names the first batch", async () => {
  const plain = linesAbout([inlineFile("good.txt", "Good"), inlineFile("blank.txt", " ")]);
  const firsts = [
    (await api.runBatch({ requests: plain })).batch,
    await read({ ...contracts(1), "blank.txt": " " }),
  ];
  const retried = [];
  for (const { id } of firsts) {
    const batch = await api.waitFor((await api.post(`/v1/batches/${id}/retry`)).body.id);
    expect(batch).toMatchObject({ retry_of: id, first_files: ["blank.txt"] });
    retried.push(
      (await get(batch.id, "/results")).map(({ custom_id, error }) => `${custom_id} ${error.code}`),
    );
  }
  expect(retried).toEqual([["r1 no_text"], ["f00002q0001 no_text", "f00002q0002 no_text"]]);
});

test("files by URL reach the export, and one that failed is fetched again by a retry", async () => {
  const files = ["/there.txt", "/late.txt?signature=secret"].map((path) => ({
    file_url: host.origin + path,
  }));
  const { batch, results } = await api.runBatch({ requests: linesAbout(files) });
  expect(results).toMatchObject([{ status: "succeeded" }, { error: { code: "fetch_failed" } }]);
  const retry = await api.waitFor((await api.post(`/v1/batches/${batch.id}/retry`)).body.id);
  expect(retry.first_files).toEqual(["late.txt"]);
  for (const [at, { id }] of [batch, retry].entries()) {
    const [line, another] = (await api.get((await get(id, "/export")).files[0].url)).body;
    expect([line.custom_id, another]).toEqual([`r${at}`, undefined]);
    expect(JSON.stringify(line.body)).toContain(contract(30));
  }
});
