import { existsSync, readdirSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { read, utils } from "xlsx";
import { linesOf, ndjsonOf, PATIENCE } from "../../../../testing/api-caller.ts";
import { Workplace } from "../../../../testing/command-line.ts";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { hasS3, S3_CREDENTIALS, startS3 } from "../../../../testing/s3-server.ts";
import { readCall, writeReply } from "../../../../testing/stand-in-model/model-call.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { createClient } from "../../../storage/src/s3/s3-bucket.ts";
import { parseS3Location } from "../../../storage/src/s3/s3-location.ts";

const QUESTIONS = "What is the notice period?\nWhich is the governing law?\n";
const FOLDER = ["--files", "deals", "--questions", "questions.txt", "--out", "out"];
const contract = (days) => `The notice period is ${days} days. The governing law is Irish.`;
const answersIn = (work) => linesOf(readFileSync(work.path("out/answers.jsonl"), "utf8"));

async function setUp(files, options) {
  const model = await startStandInModel(options);
  onTestFinished(model.close);
  const work = new Workplace({ "questions.txt": QUESTIONS, ...files });
  const words = ["ask", ...FOLDER, "--model", "gpt-5", "--base-url", model.url];
  return { model, work, words };
}

describe("ask", () => {
  test("prices a folder, then writes its table, in which no answer is a formula", async () => {
    const { model, work, words } = await setUp({
      "deals/a.pdf": await pdfOf(["Cover", contract(30)], { userPassword: "second" }),
      "deals/room.zip": zipOf({ "b.txt": "The notice period is =1+1." }),
    });
    const environment = { ATTACHE_FILE_PASSWORDS: "first\nsecond" };
    const dry = await work.run([...words, "--dry-run"], { environment });
    expect(dry.stdout).toMatch(/Requests: +2\n.*Price: +about \$/s);
    expect(model.calls).toEqual([]);

    const { code, stdout } = await work.run(words, { environment });
    expect([code, ...stdout.split("\n", 2)]).toEqual([
      0,
      "Model:    gpt-5",
      "Answers:  4 (3 verified, 1 not found)",
    ]);
    expect(answersIn(work)[0]).toMatchObject({ answer: "30 days", location: { page: 2 } });
    const { Answers } = read(readFileSync(work.path("out/answers.xlsx"))).Sheets;
    expect(utils.sheet_to_json(Answers, { header: 1 }).map((row) => row.slice(0, 2))).toEqual([
      ["file", "What is the notice period?"],
      ["deals/a.pdf", "30 days"],
      ["deals/room.zip/b.txt", "=1+1"],
    ]);
    expect([Answers.B3.t, Answers.B3.f]).toEqual(["s", undefined]);
    const rows = Papa.parse(readFileSync(work.path("out/answers.csv"), "utf8"), { header: true });
    expect(rows.data[2].answer).toBe("'=1+1");
  });

  test("asks for a locked file's password by its own flag", async () => {
    const locked = await pdfOf([contract(30)], { userPassword: "key" });
    const { work, words } = await setUp({ "deals/a.pdf": locked });
    expect((await work.run(words)).stdout).toMatch(/a\.pdf: .* in --password\. \[encrypted\]/);
  });

  test("after a kill, asks only what has no answer", async () => {
    const files = { "deals/a.txt": contract(30), "deals/b.txt": contract(60) };
    const { model, work, words } = await setUp(files);
    // Either file may be parsed, and so asked, first.
    model.options.respond = ({ file }) =>
      file === model.calls[0].file ? undefined : new Promise(() => {});
    const { child, ended } = work.start([...words, "--concurrency", "1"]);
    await vi.waitUntil(() => model.calls.length === 2, PATIENCE);
    child.kill("SIGKILL");
    await ended;
    model.options.respond = undefined;
    expect((await work.run(words)).code).toBe(0);
    const unanswered = model.calls[1].file;
    expect(model.calls.slice(2).map(({ file }) => file)).toEqual([unanswered]);
    expect(answersIn(work).map(({ answer }) => answer)).toEqual([
      "30 days",
      "Irish",
      "60 days",
      "Irish",
    ]);
  });

  test.each(["openai:gpt-5", "anthropic:claude-sonnet-4-5", "gemini:gemini-2.5-flash"])(
    "finds the batch of %s again after a kill between its creation and its record",
    async (name) => {
      const { model, work } = await setUp({ "deals/a.txt": contract(30) });
      const words = [
        "ask",
        ...FOLDER,
        "--model",
        name,
        "--base-url",
        model.origin,
        "--via",
        "batch",
      ];
      const { child, ended } = work.start(words);
      model.options.planBatch = async () => {
        child.kill("SIGKILL");
        await ended;
      };
      await ended;
      expect((await work.run(words)).code).toBe(0);
      expect(model.batches).toHaveLength(1);
      expect(answersIn(work).map(({ status }) => status)).toEqual(["verified", "verified"]);
    },
  );

  test("takes typed questions, and a folder or a ZIP as a row wherever it lies", async () => {
    const zip = zipOf({
      "main.txt": contract(60),
      "more.zip": zipOf({ "side.txt": "Fees are fixed." }),
    });
    const answer = (_question, { text }) => {
      const [quote, days] = /The notice period is (\d+) days\./.exec(text) ?? [];
      return { quotes: quote ? [quote] : [], answer: days ?? null };
    };
    const { work, words } = await setUp(
      {
        "questions.txt": "name;question;type\nNotice;What is the notice period?;number\n",
        "deals/acme/main.txt": contract(30),
        "deals/acme/later/note.txt": "Fees are fixed.",
        "deals/room.zip": zip,
      },
      { answer },
    );
    async function rowsOf(files, ...more) {
      await work.run([...words.flatMap((word) => (word === "deals" ? files : word)), ...more]);
      return answersIn(work).map(({ file, name, answer, location }) => [
        file,
        name,
        answer,
        location?.file,
      ]);
    }
    const room = ["room.zip", "Notice", 60, "main.txt"];
    expect(await rowsOf("deals", "--rows", "folders")).toEqual([
      ["acme", "Notice", 30, "main.txt"],
      room,
    ]);
    expect(await rowsOf("deals/room.zip", "--rows", "folders")).toEqual([room]);
    expect((await rowsOf("deals/room.zip")).map(([file]) => file)).toEqual([
      "deals/room.zip/main.txt",
      "deals/room.zip/more.zip/side.txt",
    ]);
  });

  test("says in its summary that an answer rests on only some parts", async () => {
    const text = `${contract(30)}\n\n${"Other words follow here.\n\n".repeat(300)}The end.`;
    const respond = (call) =>
      call.text.includes("The end.") ? { text: "No.", ending: "refused" } : undefined;
    const { work, words } = await setUp({ "deals/a.txt": text }, { respond });
    const { stdout } = await work.run([...words, "--max-input-tokens", "1500"]);
    expect(stdout).toMatch(/2 verified.*For 2 answers, some calls got no usable reply/s);
  });

  test("a run that fails wholly leaves a finished table as it was", async () => {
    const { model, work, words } = await setUp({ "deals/a.txt": contract(30) });
    await work.run(words);
    const finished = answersIn(work);
    model.options.respond = () => ({ status: 404, error: { code: "model_not_found" } });
    const { code, stdout } = await work.run(words.map((word) => word.replace("gpt-5", "gtp-5")));
    expect([code, stdout]).toEqual([1, expect.stringContaining("stay as they were")]);
    expect(answersIn(work)).toEqual(finished);
  });

  test("names a missing key before it reads any file", async () => {
    const work = new Workplace({ "questions.txt": QUESTIONS, "deals/a.txt": "Text" });
    const { code, stderr } = await work.run(["ask", ...FOLDER, "--model", "claude-sonnet-4-5"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("Set ANTHROPIC_API_KEY")]);
    expect(existsSync(work.path("out"))).toBe(false);
  });

  test.skipIf(!hasS3)("takes a folder in S3, as batch does", async () => {
    const s3 = await startS3();
    onTestFinished(s3.close);
    const client = await createClient(parseS3Location(s3.url("files")));
    await client.createBucket({ Bucket: "files" });
    const objects = {
      "signed/a.txt": contract(30),
      "signed/room.zip": zipOf({ "b.txt": contract(60) }),
      "signed/.DS_Store": "Litter",
      "signed-drafts/c.txt": contract(90),
    };
    for (const [Key, Body] of Object.entries(objects))
      await client.putObject({ Bucket: "files", Key, Body });
    client.destroy();
    const { work, words } = await setUp({});
    const environment = {
      AWS_ENDPOINT_URL: s3.endpoint,
      AWS_REGION: "us-east-1",
      AWS_ACCESS_KEY_ID: S3_CREDENTIALS.accessKey,
      AWS_SECRET_ACCESS_KEY: S3_CREDENTIALS.secretKey,
      AWS_EC2_METADATA_DISABLED: "true",
    };
    const inS3 = (all) => all.map((word) => (word === "deals" ? "s3://files/signed" : word));
    expect((await work.run(inS3(words), { environment })).code).toBe(0);
    expect(answersIn(work).map(({ file, answer }) => `${file} ${answer}`)).toEqual([
      "s3://files/signed/a.txt 30 days",
      "s3://files/signed/a.txt Irish",
      "s3://files/signed/room.zip/b.txt 60 days",
      "s3://files/signed/room.zip/b.txt Irish",
    ]);
    const batch = await work.run(inS3(["batch", ...FOLDER, "--model", "m", "--json"]), {
      environment,
    });
    expect(JSON.parse(batch.stdout).requests).toMatchObject({ total: 4, written: 4 });
  });
});

describe("collect", () => {
  test.each(["are still there", "have changed"])(
    "joins a list from parts, where the files %s",
    async (state) => {
      const firms = Array.from({ length: 150 }, (_, at) => `Firm${at}`);
      const work = new Workplace({
        "questions.txt": JSON.stringify([{ name: "Firms", question: "Who?", type: "list" }]),
        "deals/a.txt": firms.map((firm) => `One of the firms is ${firm}.`).join("\n\n"),
      });
      await work.run([
        "batch",
        ...FOLDER,
        "--model",
        "m",
        "--max-file-tokens",
        "500",
        "--overflow",
        "split",
      ]);
      const requests = linesOf(readFileSync(work.path("out/openai-0001.jsonl"), "utf8"));
      const results = requests.map(({ custom_id, body }) => {
        const found = readCall("chat", body).text.matchAll(/One of the firms is (\w+)\./g);
        const items = Array.from(found, ([quote, answer]) => ({ quotes: [quote], answer }));
        const [, reply] = writeReply({ dialect: "chat", body }, { claims: [{ items }] });
        return { custom_id, response: { status_code: 200, body: reply } };
      });
      work.write({ "results.jsonl": ndjsonOf(results.reverse()) });
      if (state === "have changed") work.write({ "deals/a.txt": "Something else." });
      expect([
        requests.length > 2,
        (await work.run(["collect", "out", "results.jsonl"])).code,
      ]).toEqual([true, 0]);
      expect(answersIn(work)).toMatchObject([
        { name: "Firms", model: "m", status: "verified", answer: firms },
      ]);
    },
  );

  const claim = { quotes: ["The notice period is 30 days."], answer: "30 days" };
  const text = JSON.stringify({ q1: claim });
  const bodyOf = (dialect) => writeReply({ dialect, body: {} }, { text })[1];
  const asOpenAi = (dialect) => (custom_id) => ({
    custom_id,
    response: { status_code: 200, body: bodyOf(dialect) },
  });

  test.each([
    ["openai", asOpenAi("chat")],
    ["openai-responses", asOpenAi("responses")],
    ["mistral", asOpenAi("chat")],
    [
      "anthropic",
      (custom_id) => ({ custom_id, result: { type: "succeeded", message: bodyOf("anthropic") } }),
    ],
    ["gemini", (key) => ({ key, response: bodyOf("gemini") })],
    [
      "bedrock",
      (recordId) => ({ recordId, modelOutput: { output: { message: { content: [{ text }] } } } }),
    ],
    [
      "cohere",
      (custom_id) => ({ custom_id, body: { message: { content: [{ type: "text", text }] } } }),
    ],
  ])("joins the results of %s, and checks their quotes", async (target, lineOf) => {
    const work = new Workplace({
      "questions.txt": QUESTIONS,
      "deals/a.pdf": await pdfOf(["Cover", contract(30)]),
      "results.jsonl": ndjsonOf([lineOf("f00001q0001")]),
    });
    await work.run(["batch", ...FOLDER, "--target", target, "--model", "m", "--quotes"]);
    const exported = readdirSync(work.path("out"));
    expect((await work.run(["collect", "out", "results.jsonl"])).code).toBe(1);
    expect(answersIn(work)).toMatchObject([
      { status: "verified", answer: "30 days", file: "deals/a.pdf", location: { page: 2 } },
      { status: "failed", error: { code: "not_found" } },
    ]);
    expect(readdirSync(work.path("out"))).toEqual(expect.arrayContaining(exported));
  });
});
