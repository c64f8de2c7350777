import { describe, expect, it } from "vitest";
import { convertFullRequest, SCHEMA } from "../../../../testing/conversations/full-request.ts";
import { PNG_BASE64, PNG_DATA_URL } from "../../../../testing/conversations/sample-content.ts";
import { IMAGE_URL, REPORT, warningsOf } from "../../../../testing/conversations/write-messages.ts";

const NEW_ID = "id17r4sdp";
const description = "Sales in a year";
const chatCall = (id, text) => ({
  id,
  type: "function",
  function: { name: "sales", arguments: text },
});
const chatCalls = (second) => [
  chatCall("abcDEF123", '{"year_end":2024}'),
  chatCall(second, '{"year_end":2025}'),
];
const lastCall = chatCall("abcDEF456", "{}");
const chatResults = (second, more) => [
  { role: "tool", tool_call_id: "abcDEF123", content: '{"total":5}', ...more },
  { role: "tool", tool_call_id: second, content: "7", ...more },
];
const lastResult = { role: "tool", tool_call_id: "abcDEF456", content: REPORT };
const chatOpening = [
  { role: "system", content: "Be brief." },
  {
    role: "user",
    content: [
      { type: "text", text: REPORT },
      { type: "text", text: "Compare." },
      { type: "image_url", image_url: { url: PNG_DATA_URL } },
      { type: "image_url", image_url: { url: IMAGE_URL, detail: "low" } },
    ],
  },
];
const tools = [{ type: "function", function: { name: "sales", description, parameters: SCHEMA } }];
const chatFields = {
  model: "some-model",
  tools,
  tool_choice: "required",
  response_format: {
    type: "json_schema",
    json_schema: { name: "answer", schema: SCHEMA, strict: true },
  },
  temperature: 0.5,
  top_p: 0.9,
  stop: ["END"],
};

const MARK = "cache_control_dropped messages[1].content[0].cache_control";
const REASONING = "reasoning_dropped messages[2].reasoning_content";
const DETAIL = "field_dropped messages[1].content[3].image_url.detail";
const ID = "tool_id_rewritten messages[2].tool_calls[1].id";
const CLOSED = "schema_changed response_format.json_schema.schema";
const CLOSED_SCHEMA = { ...SCHEMA, additionalProperties: false };
const ARGUMENTS = "arguments_filled messages[5].tool_calls[0].function.arguments";

async function expectWhole(target, request, warnings) {
  const converted = await convertFullRequest(target);
  expect(converted.request).toStrictEqual(request);
  expect(warningsOf(converted).sort()).toEqual([ARGUMENTS, ...warnings].sort());
}

describe("the whole request", () => {
  it("for openai", () =>
    expectWhole(
      "openai",
      {
        ...chatFields,
        max_completion_tokens: 500,
        messages: [
          ...chatOpening,
          { role: "assistant", content: "Looking.", tool_calls: chatCalls("fn.sales:1") },
          ...chatResults("fn.sales:1"),
          { role: "assistant", content: null, tool_calls: [lastCall] },
          { ...lastResult, content: [{ type: "text", text: REPORT }] },
        ],
      },
      [MARK, REASONING],
    ));

  it("for openai-compatible", () =>
    expectWhole(
      "openai-compatible",
      {
        ...chatFields,
        max_tokens: 500,
        messages: [
          ...chatOpening,
          { role: "assistant", content: "Looking.", tool_calls: chatCalls("fn.sales:1") },
          ...chatResults("fn.sales:1"),
          { role: "assistant", content: null, tool_calls: [lastCall] },
          lastResult,
        ],
      },
      [MARK, REASONING],
    ));

  it("for aisuite", () =>
    expectWhole(
      "aisuite",
      {
        ...chatFields,
        max_tokens: 500,
        messages: [
          { role: "system", content: "Be brief." },
          { role: "user", content: `${REPORT}\n\nCompare.` },
          {
            role: "assistant",
            content: "Looking.",
            reasoning_content: "Two years.",
            tool_calls: chatCalls("fn.sales:1"),
          },
          ...chatResults("fn.sales:1"),
          { role: "assistant", content: null, tool_calls: [lastCall] },
          lastResult,
        ],
      },
      [MARK],
    ));

  it("for openai-responses", () =>
    expectWhole(
      "openai-responses",
      {
        model: "some-model",
        input: [
          { role: "system", content: "Be brief." },
          {
            role: "user",
            content: [
              { type: "input_text", text: REPORT },
              { type: "input_text", text: "Compare." },
              { type: "input_image", image_url: PNG_DATA_URL, detail: "auto" },
              { type: "input_image", image_url: IMAGE_URL, detail: "low" },
            ],
          },
          { role: "assistant", content: "Looking." },
          {
            type: "function_call",
            call_id: "abcDEF123",
            name: "sales",
            arguments: '{"year_end":2024}',
          },
          {
            type: "function_call",
            call_id: "fn.sales:1",
            name: "sales",
            arguments: '{"year_end":2025}',
          },
          { type: "function_call_output", call_id: "abcDEF123", output: '{"total":5}' },
          { type: "function_call_output", call_id: "fn.sales:1", output: "7" },
          { type: "function_call", call_id: "abcDEF456", name: "sales", arguments: "{}" },
          {
            type: "function_call_output",
            call_id: "abcDEF456",
            output: [{ type: "input_text", text: REPORT }],
          },
        ],
        tools: [
          { type: "function", name: "sales", description, parameters: SCHEMA, strict: false },
        ],
        tool_choice: "required",
        text: { format: { type: "json_schema", name: "answer", schema: SCHEMA, strict: true } },
        max_output_tokens: 500,
        temperature: 0.5,
        top_p: 0.9,
      },
      [MARK, REASONING],
    ));

  it("for anthropic", () => {
    const use = (id, input) => ({ type: "tool_use", id, name: "sales", input });
    const answer = (tool_use_id, text) => ({
      type: "tool_result",
      tool_use_id,
      content: [{ type: "text", text }],
    });
    return expectWhole(
      "anthropic",
      {
        model: "some-model",
        max_tokens: 500,
        system: [{ type: "text", text: "Be brief." }],
        messages: [
          {
            role: "user",
            content: [
              { type: "text", text: REPORT, cache_control: { type: "ephemeral", ttl: "1h" } },
              { type: "text", text: "Compare." },
              {
                type: "image",
                source: { type: "base64", media_type: "image/png", data: PNG_BASE64 },
              },
              { type: "image", source: { type: "url", url: IMAGE_URL } },
            ],
          },
          {
            role: "assistant",
            content: [
              { type: "text", text: "Looking." },
              use("abcDEF123", { year_end: 2024 }),
              use(NEW_ID, { year_end: 2025 }),
            ],
          },
          { role: "user", content: [answer("abcDEF123", '{"total":5}'), answer(NEW_ID, "7")] },
          { role: "assistant", content: [use("abcDEF456", {})] },
          { role: "user", content: [answer("abcDEF456", REPORT)] },
        ],
        tools: [{ name: "sales", description, input_schema: SCHEMA }],
        tool_choice: { type: "any" },
        output_config: { format: { type: "json_schema", schema: CLOSED_SCHEMA } },
        stop_sequences: ["END"],
      },
      [REASONING, CLOSED, DETAIL, ID, "field_dropped temperature", "field_dropped top_p"],
    );
  });

  it("for gemini", () => {
    const use = (id, args) => ({ functionCall: { id, name: "sales", args } });
    const answer = (id, output) => ({
      functionResponse: { id, name: "sales", response: { output } },
    });
    const png = { inlineData: { mimeType: "image/png", data: PNG_BASE64 } };
    const thoughtSignature = "skip_thought_signature_validator";
    return expectWhole(
      "gemini",
      {
        systemInstruction: { parts: [{ text: "Be brief." }] },
        contents: [
          { role: "user", parts: [{ text: REPORT }, { text: "Compare." }, png, png] },
          {
            role: "model",
            parts: [
              { text: "Looking." },
              { ...use("abcDEF123", { year_end: 2024 }), thoughtSignature },
              use(NEW_ID, { year_end: 2025 }),
            ],
          },
          { role: "user", parts: [answer("abcDEF123", '{"total":5}'), answer(NEW_ID, "7")] },
          { role: "model", parts: [{ ...use("abcDEF456", {}), thoughtSignature }] },
          { role: "user", parts: [answer("abcDEF456", REPORT)] },
        ],
        tools: [
          { functionDeclarations: [{ name: "sales", description, parametersJsonSchema: SCHEMA }] },
        ],
        toolConfig: { functionCallingConfig: { mode: "ANY" } },
        generationConfig: {
          maxOutputTokens: 500,
          temperature: 0.5,
          topP: 0.9,
          stopSequences: ["END"],
          responseMimeType: "application/json",
          responseJsonSchema: SCHEMA,
        },
      },
      [
        MARK,
        REASONING,
        ID,
        DETAIL,
        "signature_placeholder messages[2].tool_calls[0]",
        "signature_placeholder messages[5].tool_calls[0]",
      ],
    );
  });

  it("for bedrock", () => {
    const use = (toolUseId, input) => ({ toolUse: { toolUseId, name: "sales", input } });
    const answer = (toolUseId, text) => ({ toolResult: { toolUseId, content: [{ text }] } });
    const png = { image: { format: "png", source: { bytes: PNG_BASE64 } } };
    return expectWhole(
      "bedrock",
      {
        system: [{ text: "Be brief." }],
        messages: [
          {
            role: "user",
            content: [
              { text: REPORT },
              { cachePoint: { type: "default", ttl: "1h" } },
              { text: "Compare." },
              png,
              png,
            ],
          },
          {
            role: "assistant",
            content: [
              { text: "Looking." },
              use("abcDEF123", { year_end: 2024 }),
              use(NEW_ID, { year_end: 2025 }),
            ],
          },
          { role: "user", content: [answer("abcDEF123", '{"total":5}'), answer(NEW_ID, "7")] },
          { role: "assistant", content: [use("abcDEF456", {})] },
          { role: "user", content: [answer("abcDEF456", REPORT)] },
        ],
        toolConfig: {
          tools: [{ toolSpec: { name: "sales", description, inputSchema: { json: SCHEMA } } }],
          toolChoice: { any: {} },
        },
        inferenceConfig: { maxTokens: 500, temperature: 0.5, topP: 0.9, stopSequences: ["END"] },
        outputConfig: {
          textFormat: {
            type: "json_schema",
            structure: { jsonSchema: { name: "answer", schema: JSON.stringify(CLOSED_SCHEMA) } },
          },
        },
      },
      [REASONING, CLOSED, DETAIL, ID],
    );
  });

  it("for mistral", () =>
    expectWhole(
      "mistral",
      {
        ...chatFields,
        max_tokens: 500,
        stream: false,
        messages: [
          ...chatOpening,
          {
            role: "assistant",
            content: [
              { type: "thinking", thinking: [{ type: "text", text: "Two years." }] },
              { type: "text", text: "Looking." },
            ],
            tool_calls: chatCalls(NEW_ID).map((call, index) => ({ ...call, index })),
            prefix: false,
          },
          ...chatResults(NEW_ID, { name: "sales" }),
          { role: "assistant", tool_calls: [{ ...lastCall, index: 0 }], prefix: false },
          { ...lastResult, name: "sales" },
        ],
      },
      [MARK, ID],
    ));

  it("for cohere", () =>
    expectWhole(
      "cohere",
      {
        model: "some-model",
        messages: [
          ...chatOpening,
          {
            role: "assistant",
            content: [{ type: "thinking", thinking: "Two years." }],
            tool_plan: "Looking.",
            tool_calls: chatCalls(NEW_ID),
          },
          ...chatResults(NEW_ID),
          { role: "assistant", tool_calls: [lastCall] },
          lastResult,
        ],
        tools,
        tool_choice: "REQUIRED",
        max_tokens: 500,
        temperature: 0.5,
        p: 0.9,
        stop_sequences: ["END"],
        stream: false,
      },
      [MARK, ID],
    ));

  it("for ollama", () => {
    const use = (input) => ({ function: { name: "sales", arguments: input } });
    const answer = (content) => ({ role: "tool", content, tool_name: "sales" });
    return expectWhole(
      "ollama",
      {
        model: "some-model",
        messages: [
          { role: "system", content: "Be brief." },
          { role: "user", content: `${REPORT}\n\nCompare.`, images: [PNG_BASE64, PNG_BASE64] },
          {
            role: "assistant",
            content: "Looking.",
            thinking: "Two years.",
            tool_calls: [use({ year_end: 2024 }), use({ year_end: 2025 })],
          },
          answer('{"total":5}'),
          answer("7"),
          { role: "assistant", content: "", tool_calls: [use({})] },
          answer(REPORT),
        ],
        tools,
        format: SCHEMA,
        options: { num_ctx: 4096, num_predict: 500, temperature: 0.5, top_p: 0.9, stop: ["END"] },
        stream: false,
        truncate: false,
      },
      [MARK, DETAIL, "image_moved messages[1].content[2]"],
    );
  });
});
