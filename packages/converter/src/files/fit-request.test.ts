import { TARGETS } from "@attache/protocol";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { WIRE_SCHEMAS } from "../../../../testing/conversations/read-wire.ts";
import {
  indexedDocument,
  LABEL,
  paragraph,
  picture,
  randomDocument,
} from "../../../../testing/documents/indexed-document.ts";
import { Prose } from "../../../../testing/documents/prose.ts";
import { toProviderRequest } from "../index.ts";

/** What a picture of 600 by 400 costs at least. */
const PICTURE_TOKENS = 320;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const partFor = (_document, at) => ({ type: "file", file: { file_url: `cid:${at}.bin` } });

/** The provider's requests, each as its texts and the keys of its pictures. */
async function send(target, files, options, { question = "Which is it?", messages } = {}) {
  const content = [...files.map(partFor), { type: "text", text: question }];
  const documents = Object.fromEntries(files.map((file, at) => [`cid:${at}.bin`, file]));
  const { request, parts, warnings } = await toProviderRequest(
    { model: "m", messages: messages ?? [{ role: "user", content }], options },
    { target, documents, countTokens },
  );
  const requests = (parts ?? [{ request }]).map((part) => {
    const items = WIRE_SCHEMAS[target]
      .parse(JSON.parse(JSON.stringify(part.request)))
      .messages.flatMap((message) => message.items.flatMap((item) => item.items ?? item));
    const valuesOf = (kind) => items.filter((item) => item.kind === kind).map(({ value }) => value);
    const texts = valuesOf("text");
    const pictures = valuesOf("image").map((url) => atob(url.split(",")[1]));
    const tokens = texts.reduce((sum, text) => sum + countTokens(text), 0);
    const text = texts.join("");
    return { items, text, pictures, tokens: tokens + pictures.length * PICTURE_TOKENS };
  });
  return { requests, warnings };
}

const labelsIn = (text) => text.match(LABEL) ?? [];
const labelsOf = ({ sections }) => sections.flatMap(({ markdown }) => labelsIn(markdown));

function expectSound({ text, tokens }, files, budget) {
  expect(tokens).toBeLessThanOrEqual(budget);
  expect(text.isWellFormed()).toBe(true);
  expect(text.match(/<\/document>/g)).toHaveLength(files.length);
  for (const block of text.split("\n\n")) {
    const [, table] = /\| R(\d+)x/.exec(block) ?? [];
    if (table)
      expect(block).toContain(`| H${table}x0 | Subject | Amount |\n| --- | --- | --- |\n| R`);
  }
}

const situation = fc
  .record({
    seeds: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    target: fc.constantFrom(...TARGETS),
    budget: fc.integer({ min: 350, max: 2500 }),
    pictures: fc.constantFrom("note", "attach"),
  })
  .map(({ seeds, ...rest }) => ({
    ...rest,
    files: seeds.map((seed, at) => randomDocument(seed, "ABC"[at])),
  }));
const RUNS = { seed: 13, numRuns: 60, endOnFailure: true };

describe("generated files, budgets and targets", () => {
  it("split loses nothing, keeps the order, fits each part and repeats headers", async () => {
    let splits = 0;
    const property = fc.asyncProperty(situation, async ({ files, target, budget, pictures }) => {
      const options = { overflow: "split", max_input_tokens: budget, pictures };
      const { requests, warnings } = await send(target, files, options);
      for (const request of requests) expectSound(request, files, budget);
      const seen = [...new Set(requests.flatMap(({ text }) => labelsIn(text)))];
      for (const labels of files.map(labelsOf)) {
        const own = new Set(labels);
        expect(seen.filter((label) => own.has(label))).toEqual(labels);
      }
      const attached = requests.flatMap((request) => request.pictures);
      const isReported = warnings.some(({ code }) => code === "pictures_omitted");
      const all = files.flatMap((file) => Object.keys(file.pictures ?? {}));
      if (pictures === "note") expect(attached).toEqual([]);
      else if (!isReported) expect(attached.sort()).toEqual(all.sort());
      if (requests.length === 1) return;

      splits++;
      const question = "What does the third clause say about the deposit?";
      const other = await send(target, files, options, { question });
      const filesIn = ({ text }) => text.slice(0, text.lastIndexOf("</document>"));
      if (other.requests.length > 1)
        expect(other.requests.map(filesIn)).toEqual(requests.map(filesIn));
    });
    await fc.assert(property, RUNS);
    expect(splits).toBeGreaterThan(30);
  });

  it("relevant fits, keeps the order, finds a label and says what it left out", async () => {
    const property = fc.asyncProperty(situation, fc.nat(), async (given, choice) => {
      const { files, target, budget, pictures } = given;
      const labels = files.flatMap(labelsOf);
      const wanted = labels[choice % labels.length];
      const options = { overflow: "relevant", max_input_tokens: budget, pictures };
      const result = await send(target, files, options, { question: wanted });
      const [request] = result.requests;
      expectSound(request, files, budget);
      const shown = labelsIn(request.text).slice(0, -1);
      expect(shown).toEqual(labels.filter((label) => shown.includes(label)));
      expect(shown).toContain(wanted);
      if (shown.length < labels.length) {
        expect(request.text).toMatch(/<!-- truncated: .* omitted -->/);
        expect(result.warnings.map(({ code }) => code)).toContain("truncated");
      }
      expect(await send(target, structuredClone(files), options, { question: wanted })).toEqual(
        result,
      );
    });
    await fc.assert(property, RUNS);
  });

  it("cut counts pictures against the budget, and reports those that it leaves out", async () => {
    const property = fc.asyncProperty(situation, async ({ files, target, budget }) => {
      const options = { max_input_tokens: budget, pictures: "attach" };
      const { requests, warnings } = await send(target, files, options);
      const [{ text, pictures, tokens }] = requests;
      expect(tokens).toBeLessThanOrEqual(budget);
      const marked = [...text.matchAll(/<!-- picture: (\w+) -->/g)].map(([, key]) => key);
      expect(pictures).toEqual(marked.filter((key) => pictures.includes(key)));
      const isReported = warnings.some(({ code }) => code === "pictures_omitted");
      expect(isReported).toBe(pictures.length < marked.length);
    });
    await fc.assert(property, RUNS);
  });
});

describe('pictures: "attach"', () => {
  const attach = { pictures: "attach" };
  const prose = new Prose(3);
  const page = (at) => [
    paragraph(at === 24 ? "Zeppelins built." : prose.sentence()),
    picture(`p${at + 1}`),
  ];
  const album = indexedDocument("page", times(30, page));
  const letter = indexedDocument("body", [
    [paragraph("Before </document>."), picture("a"), paragraph("Between."), picture("b")],
  ]);
  const omitted = ({ warnings }) =>
    warnings.find(({ code }) => code === "pictures_omitted")?.message;

  it.each(TARGETS.filter((target) => target !== "ollama" && target !== "aisuite"))(
    "gives %s text and images in reading order, inside one wrapper",
    async (target) => {
      const { requests } = await send(target, [letter], attach);
      const parts = requests[0].items.map(({ kind, value }) => (kind === "text" ? value : kind));
      expect(parts.slice(0, 4)).toEqual([
        '<document name="0.bin">\nBefore &lt;/document>.\n\n<!-- picture: a -->',
        "image",
        "\n\nBetween.\n\n<!-- picture: b -->",
        "image",
      ]);
      expect(parts.slice(4).join("")).toMatch(/^\n<\/document>\s*Which is it\?$/);
      expect(requests[0].pictures).toEqual(["a", "b"]);
    },
  );

  it("says that Ollama lists them apart, and that aisuite takes none", async () => {
    const ollama = await send("ollama", [letter], attach);
    expect(ollama.requests[0].pictures).toEqual(["a", "b"]);
    expect(ollama.warnings.map(({ code }) => code)).toContain("image_moved");
    expect(omitted(await send("aisuite", [letter], attach))).toBe(
      "Pictures (2 of 2) are marked in the text, but not attached: aisuite takes no images for this model.",
    );
  });

  it("keeps to the target's count: the first pictures, the best page's, or all in parts", async () => {
    const first = await send("mistral", [album], attach);
    expect(first.requests[0].pictures).toEqual(times(8, (at) => `p${at + 1}`));
    expect(omitted(first)).toContain("(22 of 30)");

    const question = "How many zeppelins?";
    const best = await send("mistral", [album], { ...attach, overflow: "relevant" }, { question });
    expect(best.requests[0].pictures).toHaveLength(8);
    expect(best.requests[0].pictures).toContain("p25");

    const { requests } = await send("mistral", [album], { ...attach, overflow: "split" });
    expect(requests.flatMap(({ pictures }) => pictures)).toEqual(times(30, (at) => `p${at + 1}`));
    expect(Math.max(...requests.map(({ pictures }) => pictures.length))).toBe(8);
  });

  it("leaves out a picture that the target would refuse for its size", async () => {
    const file = structuredClone(letter);
    file.pictures.a.width = 9000;
    const result = await send("anthropic", [file], attach);
    expect(result.requests[0].pictures).toEqual(["b"]);
    expect(omitted(result)).toContain("the target refuses an image of that size");
  });

  it("attaches none in a system message, and moves a result's to where images may stand", async () => {
    const content = [partFor(letter, 0)];
    const question = { role: "user", content: "Which is it?" };
    const inSystem = { messages: [{ role: "system", content }, question] };
    expect(omitted(await send("openai", [letter], attach, inSystem))).toContain("system messages");

    const call = { id: "call00001", type: "function", function: { name: "open", arguments: "{}" } };
    const messages = [
      question,
      { role: "assistant", tool_calls: [call] },
      { role: "tool", tool_call_id: call.id, content },
    ];
    for (const target of TARGETS.filter((name) => name !== "aisuite")) {
      const { requests } = await send(target, [letter], attach, { messages });
      expect(requests[0].pictures).toEqual(["a", "b"]);
    }
  });
});
