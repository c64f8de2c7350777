import { join } from "node:path";
import { AttacheError } from "@attache/protocol";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  contract,
  FILES,
  fileOf,
  QUESTIONS,
  setUp,
  tokensOf,
} from "../../../../testing/folder-run.ts";
import { ReplyFolder } from "../folder/reply-folder.ts";
import { chooseEndpoint } from "../providers/choose-endpoint.ts";
import { sentCalls } from "./sent-calls.ts";

const SILENCE = { quotes: [], answer: null };
const SMALL = { max_input_tokens: 1500 };
const filler = (page) => `Clause ${page} has words on other things. `.repeat(40);
const longFile = (pages, path = "long.pdf") =>
  fileOf(
    path,
    ...Array.from({ length: 12 }, (_, at) => `${filler(at)}${pages[at + 1] ?? ""}`.trim()),
  );
const numbered = (count) =>
  Array.from({ length: count }, (_, at) => ({ question: `What is the notice period, ${at}?` }));
const sizesOf = (calls) => calls.map(({ questions }) => questions.length);

describe.each(["direct", "batch"])("%s", (via) => {
  test("a file is sent once for a group, and one more question costs only itself", async () => {
    const { ask } = await setUp();
    const files = FILES.slice(0, 1);
    const first = await ask({ via, files, inquiry: { questions: numbered(13) } });
    expect(sizesOf(first.calls)).toEqual([7, 6]);
    expect(first.values).toEqual(Array(13).fill("30 days"));
    const total = (field) => first.answers.reduce((sum, { usage }) => sum + usage[field], 0);
    expect([total("calls"), total("input_tokens")]).toEqual([2, 200]);

    const questions = [QUESTIONS[1], ...numbered(13).reverse()];
    const more = await ask({ via, files, inquiry: { questions, questionsPerCall: 3 } });
    expect(more.calls.map((call) => call.questions)).toEqual([[QUESTIONS[1].question]]);
  });

  test("one more call settles an amendment, and shows what it set aside", async () => {
    const later = "From now on the notice period is 7 days.";
    const { ask } = await setUp({
      answer: (_question, { isDeciding }) =>
        isDeciding ? { quotes: [later], answer: "7 days" } : undefined,
    });
    const files = [longFile({ 1: "The notice period is 9 days.", 12: later })];
    const changes = { via, files, inquiry: { options: SMALL } };
    const { answers, calls } = await ask(changes);
    expect(answers).toMatchObject([
      {
        status: "verified",
        answer: "7 days",
        location: { page: 12 },
        candidates: [{ answer: "9 days", location: { page: 1 } }],
      },
      { status: "not_found" },
    ]);
    const deciding = calls.filter(({ isDeciding }) => isDeciding);
    expect(deciding).toHaveLength(1);
    expect(deciding[0].text).toMatch(/^\[page 1\] .*9 days.*\[page 12\] .*7 days/s);
    expect((await ask(changes)).calls).toEqual([]);
  });

  test("a list that overflows the reply is asked again on smaller parts, and is whole", async () => {
    const lines = Array.from(
      { length: 330 },
      (_, at) => `| Payment ${at % 320} | ${(at % 320) + 100} |`,
    );
    const files = [
      fileOf("statement.pdf", ["| Item | Amount |", "| --- | --- |", ...lines].join("\n")),
    ];
    const fields = [{ name: "item" }, { name: "amount", type: "number" }];
    const { ask } = await setUp({
      respond({ text, questions }) {
        if (!questions[0].startsWith("List")) return undefined;
        const items = [...text.matchAll(/^\| (Payment \d+) \| (\d+) \|$/gm)].map(
          ([row, item, amount]) => ({
            quotes: [row],
            answer: { item, amount: Number(amount) },
          }),
        );
        const reply = JSON.stringify({ q1: { items } });
        return reply.length > 4000
          ? { text: reply.slice(0, 4000), ending: "cut_off" }
          : { text: reply };
      },
    });
    const questions = [{ question: "List the lines.", type: "records", fields }, QUESTIONS[0]];
    const { answers } = await ask({ via, files, inquiry: { questions, maxTokens: 1000 } });
    expect(answers.map(({ status }) => status)).toEqual(["verified", "not_found"]);
    expect(answers[0].answer.map(({ item, amount }) => `| ${item} | ${amount} |`)).toEqual(lines);
    expect(answers[0].evidence.at(-1)).toMatchObject({ item: 329, location: { page: 1 } });
  });
});

test("a question, type, model, server or file that has changed is asked again", async () => {
  const { ask, open, model } = await setUp();
  const endpoint = (changes) =>
    chooseEndpoint({ model: "openai:gpt-5", baseUrl: model.origin, apiKey: "k", ...changes }, {});
  await ask();
  const left = async (changes) => (await (await open(changes)).estimate()).first.requests;
  expect(
    await left({
      inquiry: { questions: QUESTIONS.map((each) => ({ ...each, name: each.question })) },
    }),
  ).toBe(0);
  expect(await left({ inquiry: { options: { max_input_tokens: 5000 }, maxTokens: 500 } })).toBe(0);
  expect(await left({ files: [contract("moved/a.pdf", 30), contract("b.pdf", 61)] })).toBe(1);
  expect(await left({ inquiry: { questions: [{ ...QUESTIONS[0], type: "number" }] } })).toBe(2);
  expect(await left({ endpoint: endpoint({ model: "openai:gpt-5-mini" }) })).toBe(2);
  expect(await left({ endpoint: endpoint({ baseUrl: `${model.origin}/other/v1` }) })).toBe(2);
});

test.each([1, 4])(
  "what stands twice is paid for once, with %i calls at once",
  async (concurrency) => {
    const { ask } = await setUp();
    const files = [FILES[1], contract("one/a.pdf", 30), contract("two/a.pdf", 30)];
    const changes = { files, concurrency, inquiry: { questions: [QUESTIONS[0], QUESTIONS[0]] } };
    const { values, calls, answers } = await ask(changes);
    expect([values.slice(2), sizesOf(calls)]).toEqual([Array(4).fill("30 days"), [1, 1]]);
    expect((await ask(changes)).answers).toEqual(answers);
  },
);

test.each([
  ["prose", { text: "Hm." }, "reply_invalid"],
  ["a refusal", { text: "No.", ending: "refused" }, "reply_refused"],
  ["an error", { status: 400, error: { message: "Not that one." } }, "upstream_failed"],
])("a question that brings %s fails alone", async (_name, reply, code) => {
  const questions = numbered(9);
  const { ask } = await setUp({
    respond: (call) => (call.questions.includes(questions[4].question) ? reply : undefined),
  });
  const { values } = await ask({ files: FILES.slice(0, 1), inquiry: { questions } });
  expect(values).toEqual(Array(9).fill("30 days").with(4, code));
});

test("copies of a file under other names do not read each other's replies", async () => {
  const { ask, folder } = await setUp();
  await ask({ files: ["a.pdf", "b.pdf", "c.pdf"].map((name) => contract(name, 30)) });
  const replies = new ReplyFolder(join(folder, "replies"));
  expect(replies.names().map((shelf) => replies.read(shelf).length)).toEqual([1, 1, 1]);
});

test("a row that hangs holds up no other", async () => {
  const files = Array.from({ length: 200 }, (_, at) => contract(`${at}.pdf`, at));
  let release = () => {};
  const others = new Promise((resolve) => {
    release = resolve;
  });
  const { ask, model } = await setUp({
    respond: ({ file }) =>
      file === "1.pdf" ? others : void (model.calls.length === 200 && release()),
  });
  expect((await ask({ files })).values.slice(0, 4)).toEqual(["0 days", "Irish", "1 days", "Irish"]);
});

describe("a file that does not fit", () => {
  const says = (days) => `The notice period is ${days}.`;
  async function askLong(pages, standIn, { options, ...inquiry } = {}) {
    const { ask } = await setUp(standIn);
    const { answers, calls } = await ask({
      files: [longFile(pages)],
      inquiry: { questions: QUESTIONS.slice(0, 1), ...inquiry, options: { ...SMALL, ...options } },
    });
    return { ...answers[0], calls, decisions: calls.filter(({ isDeciding }) => isDeciding).length };
  }

  test("needs no deciding call where its parts agree or are silent", async () => {
    const line = await askLong({ 1: says("9 days"), 6: says("9 Days") });
    expect(line).toMatchObject({ status: "verified", answer: "9 days", decisions: 0 });
    expect(line.evidence.map(({ location }) => location.page)).toEqual([1, 6]);
    expect(await askLong({})).toMatchObject({ status: "not_found", decisions: 0 });
  });

  test("is a conflict where the deciding call cannot say", async () => {
    expect(
      await askLong({ 1: says("9 days"), 6: says("9 Days"), 12: says("7 days") }),
    ).toMatchObject({
      status: "conflict",
      answer: ["9 days", "7 days"],
      candidates: [{ location: { page: 1 } }, { location: { page: 12 } }],
      decisions: 1,
    });
  });

  describe("has a list that an amendment changes", () => {
    const [listing, amending] = [
      "The agents are Acme and Globex.",
      "Globex is replaced by Initech.",
    ];
    const item = (answer, quote) => ({ quotes: [quote], answer });
    const questions = [{ question: "Who are the agents?", type: "list" }];
    function askList(ofAmendment, decision) {
      const answer = (_question, { text, isDeciding }) => {
        const listed = text.includes(listing)
          ? [item("Acme", listing), item("Globex", listing)]
          : [];
        const amended = text.includes(amending) ? [item(ofAmendment, amending)] : [];
        return { items: isDeciding ? decision : [...listed, ...amended] };
      };
      return askLong({ 1: listing, 12: amending }, { answer }, { questions });
    }

    test.each([null, "Initech"])("where its part gives %j", async (given) => {
      expect(
        await askList(given, [item("Acme", listing), item("Initech", amending)]),
      ).toMatchObject({
        status: "verified",
        answer: ["Acme", "Initech"],
        candidates: [{ answer: "Globex", location: { page: 1 } }],
        decisions: 1,
      });
    });

    test("which is not verified if the deciding call cannot say", async () => {
      expect(await askList(null, [])).toMatchObject({
        status: "unverified",
        answer: ["Acme", "Globex"],
        doubts: [{ code: "incomplete" }],
        evidence: [{ item: 0 }, { item: 1 }, { text: amending }],
      });
    });
  });

  test("gives a ratio whose numbers stand in two parts", async () => {
    const quotes = [
      "Operating income was 6,539 in the year.",
      "Net sales were 34,229 in the year.",
    ];
    const answer = (_question, { text, isDeciding }) => ({
      quotes: quotes.filter((quote) => text.includes(quote)),
      ...(isDeciding ? { formula: "6539 / 34229 * 100", answer: 19.1 } : { answer: null }),
    });
    const questions = [{ question: "What is the margin, in percent?", type: "number" }];
    const line = await askLong({ 1: quotes[0], 12: quotes[1] }, { answer }, { questions });
    expect(line).toMatchObject({ status: "verified", formula: "6539 / 34229 * 100", decisions: 1 });
    expect(line.answer).toBeCloseTo(19.1, 1);
  });

  test("shows the deciding call its checked quotes first, within the budget", async () => {
    const answer = (_question, { text, isDeciding }) => {
      if (isDeciding || text.includes("notice")) return undefined;
      const days = `${/Clause (\d+)[^<]*<!-- trunc|$/.exec(text)[1] ?? 99}00 days`;
      return { quotes: [`${"An invented clause. ".repeat(60)}${days}`], answer: days };
    };
    const { calls } = await askLong({ 12: says("7 days") }, { answer });
    const { text } = calls.find(({ isDeciding }) => isDeciding);
    expect(text).toMatch(/^\[page 12\] The notice period is 7 days.*NOT found/s);
    expect(tokensOf(text)).toBeLessThan(SMALL.max_input_tokens);
  });

  test("is not `not_found` where the deciding call had no room for every quote", async () => {
    const answer = (_question, { text, isDeciding }) => ({
      quotes: isDeciding ? [] : [...new Set(text.match(/Term \d+ [^.]+\./g))],
      answer: null,
    });
    const term = (page) => [page, `Term ${page} is ${"very ".repeat(200)}long.`];
    const pages = Object.fromEntries([1, 3, 5, 7, 9, 11].map(term));
    expect(await askLong(pages, { answer })).toMatchObject({ status: "conflict", decisions: 1 });
  });

  test("lists what an excerpt left unread, and a list from it is incomplete", async () => {
    const questions = [{ ...QUESTIONS[0], type: "list" }];
    const options = { overflow: "relevant" };
    const line = await askLong({ 9: says("9 days") }, {}, { questions, options });
    expect(line).toMatchObject({
      status: "unverified",
      answer: ["9 days"],
      doubts: [{ code: "incomplete" }],
    });
    expect(line.calls).toHaveLength(1);
    expect(line.unread[0].location.end_page).toBeGreaterThan(line.unread[0].location.page);
    expect((await askLong({}, {}, { options })).status).toBe("not_found_in_excerpt");
  });

  test("names the pages of a part that got no reply", async () => {
    const respond = ({ text }) =>
      text.includes("Clause 11 ") ? { text: "No.", ending: "refused" } : undefined;
    const line = await askLong({ 1: says("9 days") }, { respond });
    expect(line).toMatchObject({ answer: "9 days", warnings: [{ code: "parts_failed" }] });
    const [{ location, reason }] = line.unread;
    expect([location.end_page ?? location.page, reason]).toEqual([12, 'The model refused: "No."']);
  });

  test.each([
    [
      "refuses it",
      (tokens) => ({
        status: 400,
        error: { type: "exceed_context_size_error", n_prompt_tokens: tokens, n_ctx: 2048 },
      }),
    ],
    [
      "drops its start in silence",
      () => ({ text: JSON.stringify({ q1: SILENCE }), inputTokens: 2048 }),
    ],
  ])("is fitted again when a server of unknown window %s", async (_name, tooLong) => {
    const respond = ({ text }) => (tokensOf(text) > 1800 ? tooLong(tokensOf(text)) : undefined);
    const { ask } = await setUp({ respond }, { model: "qwen3" });
    const changes = { files: [longFile({ 2: says("9 days") })] };
    expect((await ask(changes)).answers.map(({ status }) => status)).toEqual([
      "verified",
      "not_found",
    ]);
    expect((await ask(changes)).calls).toEqual([]);
  });

  test("fails, and soon, when a server takes everything as too long", async () => {
    const respond = () => ({ status: 400, error: { code: "context_length_exceeded" } });
    const { error, calls } = await askLong(
      {},
      { respond },
      { options: { max_input_tokens: 9000 } },
    );
    expect([error.code, calls.length < 40]).toEqual(["over_budget", true]);
  });

  test("loses and doubles no item of two paragraphs, wherever its parts end", async () => {
    const fields = [{ name: "firm" }, { name: "fee", type: "number" }];
    const questions = [{ question: "List the firms.", type: "records", fields }];
    const answer = (_question, { text }) => ({
      items: [...text.matchAll(/(The firm is (Firm\d+)\.)(?:\s+(Its fee is (\d+) euros\.))?/g)].map(
        ([, first, firm, second, fee]) => ({
          quotes: second ? [first, second] : [first],
          answer: { firm, fee: fee ? Number(fee) : null },
        }),
      ),
    });
    const records = Array.from({ length: 120 }, (_, at) => ({ firm: `Firm${at}`, fee: 500 + at }));
    const text = records
      .map(({ firm, fee }) => `The firm is ${firm}.\n\nIts fee is ${fee} euros.`)
      .join("\n\n");
    const { ask } = await setUp({ answer });
    const holds = async (max_input_tokens) => {
      const files = [fileOf(`${max_input_tokens}.pdf`, text)];
      const { values } = await ask({
        files,
        inquiry: { questions, options: { max_input_tokens } },
      });
      expect(values).toEqual([records]);
    };
    await fc.assert(fc.asyncProperty(fc.integer({ min: 800, max: 1400 }), holds), {
      seed: 23,
      numRuns: 12,
    });
  });
});

describe("rows of folders", () => {
  const broken = {
    path: "acme/locked.pdf",
    read: () => Promise.reject(new AttacheError("encrypted", "It needs a password.")),
  };
  const files = [
    contract("acme/main.pdf", 30),
    fileOf("acme/side.pdf", "Fees are fixed."),
    contract("loose.pdf", 5),
  ];

  test("are read as one, and each location names its file", async () => {
    const { ask } = await setUp();
    const { answers, calls } = await ask({ files, rows: "folders" });
    expect(answers.map(({ custom_id, file, location }) => [custom_id, file, location])).toEqual([
      ["f00001q0001", "acme", { file: "main.pdf", page: 2 }],
      ["f00001q0002", "acme", { file: "main.pdf", page: 1 }],
      ["f00002q0001", "loose.pdf", { page: 2 }],
      ["f00002q0002", "loose.pdf", { page: 1 }],
    ]);
    expect(JSON.stringify(calls.find(({ file }) => file === "acme").body)).toContain(
      '\\"main.pdf\\", \\"side.pdf\\"',
    );
  });

  test("pay only for a file that joins them, whose answer is then weighed", async () => {
    const later = "The notice period is 10 days.";
    const { ask } = await setUp({
      answer: (_question, { isDeciding }) =>
        isDeciding ? { quotes: [later], answer: "10 days" } : undefined,
    });
    await ask({ files, rows: "all" });
    const { answers, calls } = await ask({
      files: [fileOf("amendment.pdf", later), ...files],
      rows: "all",
    });
    expect(calls.map(({ text, isDeciding }) => isDeciding || text.includes("Irish"))).toEqual([
      false,
      true,
    ]);
    expect(answers[0]).toMatchObject({ answer: "10 days", location: { file: "amendment.pdf" } });
    expect(answers[1].spans).toMatchObject([{ file: 1, section: 0 }]);
  });

  test("keep equal records apart, under a header on each page and in a file that joins them", async () => {
    const header = "| Item | Amount |";
    const pageOf = (amounts) =>
      [header, "| --- | --- |", ...amounts.map((each) => `| Fee ${each} | ${each} |`)].join("\n");
    const answer = (_question, { text }) => ({
      items: [...text.matchAll(/^\| (Fee \d+) \| (\d+) \|$/gm)].map(([row, item, amount]) => ({
        quotes: [header, row],
        answer: { item, amount: Number(amount) },
      })),
    });
    const fields = [{ name: "item" }, { name: "amount", type: "number" }];
    const questions = [{ question: "List the fees.", type: "records", fields }];
    const april = fileOf("april.pdf", pageOf([11, 11, 12]), pageOf([13, 14, 14]));
    const may = fileOf("may.pdf", pageOf([14, 15]), pageOf([16, 16]));
    const { ask } = await setUp({ answer });
    await ask({ rows: "all", files: [may], inquiry: { questions } });
    const { values } = await ask({ rows: "all", files: [april, may], inquiry: { questions } });
    expect(values[0].map(({ amount }) => amount)).toEqual([11, 11, 12, 13, 14, 14, 14, 15, 16, 16]);
  });

  test("may hold one file twice", async () => {
    const { ask } = await setUp();
    const { values, calls } = await ask({ files: [FILES[0], FILES[0]], rows: "all" });
    expect([values, calls.length]).toEqual([["30 days", "Irish"], 1]);
  });

  test("list what an excerpt left unread of a file that joins them", async () => {
    const { ask } = await setUp();
    const changes = { rows: "all", inquiry: { options: { ...SMALL, overflow: "relevant" } } };
    await ask({ ...changes, files: [files[1]] });
    const [line] = (await ask({ ...changes, files: [files[1], longFile({})] })).answers;
    expect(line.status).toBe("not_found_in_excerpt");
    expect(new Set(line.unread.map(({ location }) => location.file))).toEqual(
      new Set(["long.pdf"]),
    );
  });

  test("list a hundred pictures, count the rest, and still name a locked file", async () => {
    const { ask } = await setUp();
    const drawn = Array.from({ length: 130 }, (_, at) => fileOf(`${at}.pdf`, "<!-- picture -->"));
    const [{ unread }] = (await ask({ files: [...drawn, broken], rows: "all" })).answers;
    expect([unread.length, unread[0].location.file]).toEqual([102, broken.path]);
    expect(unread[101].reason).toMatch(/^30 more places\./);
  });

  test("say which file went unread", async () => {
    const { ask } = await setUp();
    const { answers } = await ask({ files: [files[1], broken], rows: "folders" });
    expect(answers[0]).toMatchObject({
      status: "not_found_in_excerpt",
      unread: [{ location: { file: "locked.pdf" }, reason: "It needs a password." }],
    });
  });
});

test("the estimate counts the calls that are then made, and what may be added", async () => {
  const { ask, open } = await setUp();
  const changes = { files: [longFile({}), FILES[0]], inquiry: { options: SMALL } };
  const { first, deciding, repair } = await (await open(changes)).estimate();
  const { length } = (await ask(changes)).calls;
  expect([first.requests, deciding.requests, repair.requests]).toEqual([length, 2, length * 2]);
});

test("the calls behind an answer are written again as they were sent", async () => {
  const { ask, folder } = await setUp();
  const pages = { 1: "The notice period is 9 days.", 12: "The notice period is 7 days." };
  const file = longFile({ ...pages, 2: "\n\n# Terms" });
  const { run, calls } = await ask({ files: [file], concurrency: 1, inquiry: { options: SMALL } });
  const replies = new ReplyFolder(join(folder, "replies"));
  const { document } = await file.read();
  const kept = replies.read(replies.names()[0]);
  const row = { name: file.path, files: [{ index: 0, document }], kept };
  const sent = await sentCalls(run.planner, row, 0);
  expect(sent.map(({ request }) => request)).toEqual(calls.map(({ body }) => body));
});
