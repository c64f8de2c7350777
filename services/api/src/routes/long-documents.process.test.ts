import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ApiCaller, askAbout, inlineFile } from "../../../../testing/api-caller.ts";
import { Prose } from "../../../../testing/documents/prose.ts";
import { startTestServer, type TestServer } from "../../../../testing/test-server.ts";

const prose = new Prose(1);
const FACT = "The zeppelin is moored at Friedrichshafen.";
const paragraphs = Array.from({ length: 120 }, (_, at) => (at === 90 ? FACT : prose.paragraph()));
const clauses = paragraphs.map((text, at) => `## Clause ${at + 1}\n\n${text}`);
const terms = inlineFile("terms.md", `# Terms\n\n${clauses.join("\n\n")}`);
const textOf = ({ request }) => request.messages[0].content[0].text ?? request.messages[0].content;

function ask(question: string, options: object) {
  const content = [
    { type: "file", file: terms },
    { type: "text", text: question },
  ];
  return { model: "gpt-4o", messages: [{ role: "user", content }], options };
}

let server: TestServer;
let api: ApiCaller;
beforeAll(async () => {
  server = await startTestServer();
  api = new ApiCaller(server.url);
});
afterAll(() => server.close());

describe("relevant", () => {
  const options = { overflow: "relevant", max_input_tokens: 1000 };

  test("keeps the passage that the last user message asks about, and says where it stands", async () => {
    const { body } = await api.post("/v1/prepare", ask("Where is the zeppelin moored?", options));
    expect(textOf(body)).toContain(`## Clause 91\n\n${FACT}`);
    expect(body.input_tokens).toBeLessThanOrEqual(1000);
    expect(body.attachments[0].status).toBe("truncated");
    expect(body.attachments[0].kept).toContainEqual({ headings: ["Terms", "Clause 91"] });
  });

  test("ranks by `query` where one is given, and gives a batch the same request", async () => {
    const request = ask("Answer in German.", { ...options, query: "zeppelin" });
    const { body } = await api.post("/v1/prepare", request);
    const { results } = await api.runBatch({ requests: [{ custom_id: "a", body: request }] });
    expect(textOf(body)).toContain(FACT);
    expect(results[0].request).toEqual(body.request);
  });

  test("names context_window where that set the budget", async () => {
    const request = ask("zeppelin", { overflow: "relevant", context_window: 2048 });
    const { body } = await api.post("/v1/prepare", request);
    expect(body.attachments[0].warnings[0].message).toMatch(/^To fit context_window, about \d+%/);
  });
});

describe("split", () => {
  const options = { overflow: "split", max_input_tokens: 3000 };

  test("answers parts that hold everything, also in a batch's results", async () => {
    const request = ask("Who pays?", options);
    const { body } = await api.post("/v1/prepare", request);
    expect(body.request).toBeUndefined();
    const texts = body.parts.map(textOf).join("");
    expect(paragraphs.filter((text) => !texts.includes(text))).toEqual([]);
    for (const part of body.parts) expect(part.input_tokens).toBeLessThanOrEqual(3000);
    expect(body.warnings.map(({ code }) => code)).toEqual(["request_split"]);

    const { results } = await api.runBatch({ requests: [{ custom_id: "a", body: request }] });
    expect(results[0].parts.map(textOf)).toEqual(body.parts.map(textOf));
  });

  test("leaves a request that fits as it is", async () => {
    const small = [inlineFile("note.txt", FACT)];
    const { body } = await api.post("/v1/prepare", askAbout(small, { options }));
    expect(body.parts).toBeUndefined();
    expect(textOf(body)).toContain(FACT);
  });
});

test("chunk_tokens gives /v1/parse the text in located pieces", async () => {
  const { body } = await api.post("/v1/parse", { file: terms, options: { chunk_tokens: 200 } });
  expect(body.chunks.map(({ text }) => text).join("\n\n")).toBe(body.text);
  expect(body.chunks[90]).toEqual({
    text: `## Clause 91\n\n${FACT}`,
    tokens: expect.any(Number),
    location: { headings: ["Terms", "Clause 91"] },
  });
});

test("/v1/parse takes the options from its query, where a `query` of digits stays text", async () => {
  const options =
    "context_window=2048&options.overflow=relevant&options.query=91&options.chunk_tokens=200";
  const file = Buffer.from(terms.file_data, "base64");
  const { body } = await api.post(`/v1/parse?filename=terms.md&options.${options}`, file);
  expect(body.status).toBe("truncated");
  expect(body.chunks.map(({ text }) => text)).toContain(`## Clause 91\n\n${FACT}`);
});
