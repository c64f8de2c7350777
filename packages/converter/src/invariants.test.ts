// The rules here are written out again from the providers' side, and import none of the profiles.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awkwardRequest } from "../../../testing/conversations/awkward-request.ts";
import { WIRE_SCHEMAS } from "../../../testing/conversations/read-wire.ts";
import { readRequest, toProviderRequest } from "./index.ts";

const NINE = /^[A-Za-z0-9]{9}$/;
const strict = { alternates: true };
const claude = { ...strict, id: /^[\w-]{1,64}$/, signs: "A", twoRoles: true, trims: true };
const gemini = { ...strict, signs: "G", twoRoles: true, noUrls: true };
const CASES = [
  { target: "openai", model: "gpt-4o", id: /^.{1,40}$/ },
  { target: "openai", model: "gpt-5.6", id: /^.{1,40}$/, caches: true },
  { target: "openai-responses", model: "gpt-5.6", id: /^.{1,64}$/, caches: true },
  { target: "openai-compatible", model: "llama-3", ...strict, id: /^.{1,40}$/ },
  {
    target: "openai-compatible",
    model: "deepseek-chat",
    ...strict,
    id: /^.{1,40}$/,
    reasons: true,
  },
  {
    target: "openai-compatible",
    model: "Mistral-Small",
    ...strict,
    id: NINE,
    noUserAfterResult: true,
  },
  { target: "anthropic", model: "claude-sonnet-4-5", ...claude, id: /^[\w-]+$/, caches: true },
  {
    target: "anthropic",
    model: "claude-opus-5-5",
    ...claude,
    id: /^[\w-]+$/,
    caches: true,
    noNamedChoice: true,
  },
  { target: "gemini", model: "gemini-3-pro", ...gemini, id: /^[\w-]{1,64}$/, signsSteps: true },
  { target: "gemini", model: "gemini-2.5-pro", ...gemini },
  {
    target: "bedrock",
    model: "anthropic.claude-sonnet-4-5",
    ...claude,
    caches: true,
    noUrls: true,
  },
  {
    target: "bedrock",
    model: "meta.llama4",
    ...claude,
    signs: undefined,
    noUrls: true,
    noUserAfterResult: true,
  },
  {
    target: "mistral",
    model: "mistral-large",
    ...strict,
    id: NINE,
    reasons: true,
    noUserAfterResult: true,
    mostImages: 8,
  },
  {
    target: "cohere",
    model: "command-a",
    ...strict,
    id: /^[\w-]+$/,
    reasons: true,
    noNamedChoice: true,
  },
  { target: "ollama", model: "qwen3", ...strict, reasons: true, noUrls: true, noNamedChoice: true },
  { target: "aisuite", model: "groq:llama", id: /^.+$/, reasons: true, mostImages: 0 },
  { target: "aisuite", model: "openai:gpt-5", id: /^.+$/, reasons: true },
];

const tokensIn = (value, kinds = "TF") =>
  JSON.stringify(value).match(new RegExp(`«[${kinds}]\\d+»`, "g")) ?? [];
const isSystem = ({ role }) => role === "system" || role === "developer";
const isBlank = (text) => /^[\s\p{Cc}]*$/u.test(text);
const partsOf = ({ content }) => (Array.isArray(content) ? content : [content]);
const flatten = (items) => items.flatMap((item) => [item, ...(item.items ?? [])]);
const itemsOf = (messages, kind) =>
  flatten(messages.flatMap(({ items }) => items)).filter((item) => item.kind === kind);
const callsIn = (messages) =>
  messages.flatMap(({ role, tool_calls = [] }) => (role === "assistant" ? tool_calls : []));
const imagesIn = (messages) =>
  messages.flatMap(partsOf).filter((part) => part?.type === "image_url");

function freeze(value) {
  if (typeof value === "object" && value && !Buffer.isBuffer(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** The request's messages with each file's text in its place, and each result beside its call. */
function inReadingOrder({ body, documents }) {
  const ordered = [];
  for (const message of body.messages) {
    const content = partsOf(message).map((part) => {
      const document = documents[(part?.file ?? part)?.file_url];
      return document
        ? { text: document.sections[0].markdown, cache_control: part.cache_control }
        : part;
    });
    if (message.role !== "tool") {
      const slots = (message.tool_calls ?? []).map(({ id }) => ({
        role: "tool",
        awaits: id,
        content: [],
      }));
      ordered.push({ ...message, content }, ...slots);
      continue;
    }
    const id = message.tool_call_id ?? message.tool_calls[0].id;
    Object.assign(
      ordered.find(({ awaits }) => awaits === id),
      { awaits: undefined, content },
    );
  }
  return ordered;
}

function checkPairing({ rules, given, wire, warned }) {
  const waiting = [];
  let answering = false;
  for (const { role, items } of wire.messages) {
    for (const item of items.filter(({ kind }) => kind !== "mark")) {
      if (item.kind === "result") {
        const call = waiting.shift();
        expect([item.id, item.name ?? call.name]).toEqual([call.id, call.name]);
        expect(tokensIn(item.items)[0]?.slice(1, -1)).toBe(call.value.answer);
        answering = waiting.length > 0;
        continue;
      }
      expect(answering).toBe(false);
      if (item.kind === "call") waiting.push(item);
      else if (item.kind !== "signed") expect(waiting).toEqual([]);
    }
    if (rules.twoRoles && role === "user") expect(waiting).toEqual([]);
  }
  expect(waiting).toHaveLength(given.filter(({ awaits }) => awaits !== undefined).length);
  expect(warned("tool_calls_unanswered")).toBe(Math.min(waiting.length, 1));
}

function checkCalls({ rules, body, wire, warned }) {
  const [before, after] = [callsIn(body.messages), itemsOf(wire.messages, "call")];
  expect(after.map(({ value }) => value)).toEqual(
    before.map((call) => JSON.parse(call.function.arguments.trim() || "{}")),
  );
  const ids = after.flatMap(({ id }) => id ?? []);
  expect(new Set(ids).size).toBe(rules.id ? after.length : 0);
  for (const id of ids) expect(id).toMatch(rules.id);
  expect(warned("tool_id_rewritten")).toBe(
    ids.filter((id, index) => id !== before[index].id.toWellFormed()).length,
  );
}

function checkNames({ rules, body, wire, warned }) {
  const named = [
    ...callsIn(body.messages),
    ...body.tools,
    ...(body.tools.length > 0 && body.tool_choice ? [body.tool_choice] : []),
  ];
  const called = itemsOf(wire.messages, "call").map(({ name }) => name);
  const before = named.map((item) => item.function.name);
  const after = [
    ...called,
    ...(body.tools.length > 0 ? wire.tools : []),
    ...(wire.chosenTool ? [wire.chosenTool] : []),
  ];
  // Names that were equal stay equal, and no others become so.
  expect(after.map((name) => after.indexOf(name))).toEqual(
    before.map((name) => before.indexOf(name)),
  );
  for (const name of after) expect(name).toMatch(/^[A-Za-z_][A-Za-z0-9_-]{0,63}$/);
  expect(warned("tool_renamed")).toBe(
    new Set(before.filter((name, index) => name !== after[index])).size,
  );
  if (rules.target === "bedrock") expect(wire.tools).toEqual(expect.arrayContaining(called));
}

function checkTurns({ rules, wire }) {
  for (const { items } of wire.messages)
    expect(items.some(({ kind }) => /text|image|call|result/.test(kind))).toBe(true);
  expect(itemsOf(wire.messages, "text").filter(({ value }) => isBlank(value))).toEqual([]);
  const roles = wire.messages.map(({ role }) => role).join(" ");
  if (rules.alternates) {
    expect(roles).toMatch(/^(system )?user( (user|assistant|tool))*( prefix)?$/);
    expect(roles).not.toMatch(/user user|assistant (assistant|prefix)/);
  }
  if (rules.target === "mistral") expect(roles).not.toMatch(/assistant$/);
  if (rules.noUserAfterResult) {
    expect(roles).not.toMatch(/tool user/);
    for (const { items } of wire.messages)
      expect(new Set(items.map(({ kind }) => kind === "result")).size).toBe(1);
  }
  const last = wire.messages.at(-1);
  if (rules.trims && last.role === "assistant")
    expect(itemsOf([last], "text").at(-1)?.value ?? "").not.toMatch(/\s$/);
}

function checkTexts({ rules, given, wire, warned }) {
  const said = (messages) => tokensIn(messages.map(({ content }) => content));
  const written = (messages) => tokensIn(itemsOf(messages, "text"));
  const [instructions, rest] = [
    given.filter(isSystem),
    given.filter((message) => !isSystem(message)),
  ];
  expect(written(wire.messages)).toEqual(
    said(rules.alternates ? [...instructions, ...rest] : given),
  );
  expect(written(wire.messages.filter(isSystem))).toEqual(said(instructions));
  const isAssistant = ({ role }) => role === "assistant" || role === "prefix";
  expect(written(wire.messages.filter(isAssistant))).toEqual(said(given.filter(isAssistant)));
  if (String(written(wire.messages)) !== String(said(given)))
    expect(warned("system_moved")).toBeGreaterThan(0);

  const text = itemsOf(wire.messages, "text")
    .map(({ value }) => value)
    .join("\n");
  const files = tokensIn(text, "F").length;
  expect(
    text.match(/<document name="[^"<>\n]+">\n<!-- page 1 -->\n«F\d+»[^<]*\n<\/document>/g) ?? [],
  ).toHaveLength(files);
  expect(text.match(/<\/?\s*document|<!--/gi) ?? []).toHaveLength(files * 3);
  const count = (pattern) => text.match(pattern)?.length ?? 0;
  expect(warned("message_inserted")).toBe(count(/Begin\.|Continue\.|Results received\./g));
  expect(warned("empty_result_filled")).toBe(count(/\(no output\)/g));
  expect(warned("refusal_as_text")).toBe(count(/I cannot\./g));
}

function checkReasoning({ rules, body, wire, warned }) {
  const kept = body.messages.filter(
    (message) =>
      message.tool_calls || message.refusal || /«|file_url/.test(JSON.stringify(message.content)),
  );
  const signed = {
    A: kept.flatMap(({ thinking_blocks = [] }) =>
      thinking_blocks.map((block) => block.thinking + block.signature),
    ),
    G: tokensIn(kept, "G"),
  };
  const sent = itemsOf(wire.messages, "signed").map(({ value }) => value);
  const real = sent.filter((value) => value !== "skip_thought_signature_validator");
  expect(real).toEqual(signed[rules.signs] ?? []);
  expect(warned("signature_placeholder")).toBe(sent.length - real.length);
  expect(tokensIn(itemsOf(wire.messages, "reasoning"), "RHAG")).toEqual(
    rules.reasons ? tokensIn(kept, "R") : [],
  );
  expect(tokensIn(itemsOf(wire.messages, "text"), "RHAG")).toEqual([]);
  const lost = tokensIn(kept, "RAG").length - tokensIn(wire, "RAG").length;
  expect(warned("reasoning_dropped")).toBeGreaterThanOrEqual(lost);
  if (!rules.signsSteps) return;
  const question = wire.messages.findLastIndex(
    ({ role, items }) => role === "user" && items[0].kind !== "result",
  );
  for (const { items } of wire.messages.slice(question)) {
    const firstCall = items.findIndex(({ kind }) => kind === "call");
    if (firstCall >= 0) expect(items[firstCall - 1]?.kind).toBe("signed");
  }
}

function checkMarks({ rules, given, wire, warned }) {
  const parts = given.flatMap(({ content }) => content);
  const authored = parts.filter((part) => part?.cache_control);
  const items = flatten(wire.messages.flatMap((message) => message.items));
  const lifetimes = itemsOf(wire.messages, "mark").map(({ value }) => value);
  expect(lifetimes.length).toBeLessThanOrEqual(rules.caches ? 4 : 0);
  expect(lifetimes.length + warned("cache_control_dropped")).toBe(authored.length);
  expect(lifetimes.join()).not.toMatch(/(5m|default).*1h/);
  const displaced = items.filter((item, index) => {
    const token = item.kind === "mark" && tokensIn(items[index - 1])[0];
    return token && !tokensIn(authored).includes(token);
  });
  expect(displaced.length).toBeLessThanOrEqual(warned("cache_control_moved"));
}

function checkImages({ rules, body, images, wire }) {
  const inline = (base64) => `data:image/png;base64,${base64}`;
  const expected = imagesIn(body.messages).map(({ image_url: { url } }) => {
    if (!images[url]) return inline(url.split(",").at(-1));
    return rules.noUrls ? inline(images[url].toString("base64")) : url;
  });
  expect(
    itemsOf(wire.messages, "image")
      .map(({ value }) => value)
      .sort(),
  ).toEqual(expected.sort());
}

const CHECKS = [
  checkPairing,
  checkCalls,
  checkNames,
  checkTurns,
  checkTexts,
  checkReasoning,
  checkMarks,
  checkImages,
];

function mustBeRefused(rules, { messages, tools, tool_choice }) {
  return (
    imagesIn(messages).length > (rules.mostImages ?? 20) ||
    Boolean(rules.noNamedChoice && tool_choice && tools.length > 0)
  );
}

describe("awkward conversations", () => {
  it.each(CASES)("keep every invariant for $target with $model", async (rules) => {
    const seen = new Set();
    const property = fc.asyncProperty(awkwardRequest, async (sample) => {
      const { body, documents, images } = freeze(sample);
      const convert = () =>
        toProviderRequest(
          { ...body, model: rules.model },
          { target: rules.target, documents, images },
        );
      if (mustBeRefused(rules, body)) {
        await expect(convert()).rejects.toMatchObject({ code: "unsupported_by_target" });
        return;
      }
      const converted = await convert();
      const json = JSON.stringify(converted);
      expect(JSON.stringify(await convert())).toBe(json);
      // JSON.stringify escapes only the surrogates that stand alone.
      expect(json).not.toMatch(/\\ud[89a-f]/);
      const wire = WIRE_SCHEMAS[rules.target].parse(JSON.parse(json).request);
      const codes = converted.warnings.map(({ code }) => code);
      const warned = (code) => codes.filter((other) => other === code).length;
      for (const check of CHECKS)
        check({ rules, ...sample, given: inReadingOrder(sample), wire, warned });
      for (const code of codes) seen.add(code);
    });
    await fc.assert(property, { seed: 20261225, numRuns: 120, endOnFailure: true });
    // The generator really is awkward.
    expect(seen.size).toBeGreaterThanOrEqual(12);
  });

  it("are read alike when they are known to be valid", () => {
    const property = fc.property(awkwardRequest, ({ body }) => {
      const read = (isValid) =>
        JSON.stringify({ ...readRequest({ ...body, model: "m" }, { isValid }), isValid: null });
      expect(read(true)).toBe(read(false));
    });
    fc.assert(property, { seed: 20261225, numRuns: 100 });
  });
});
