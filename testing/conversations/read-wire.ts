// Each provider's request as a closed schema, written apart from the converter: an unknown key
// fails. Parsing gives one shape for all of them, on which the invariants are checked.
import { z } from "zod";

export interface Item {
  kind: "text" | "image" | "call" | "result" | "mark" | "signed" | "reasoning";
  /** The text, the image's URL, the arguments, the lifetime or the signed material. */
  value?: unknown;
  id?: string;
  name?: string;
  /** A result's own content. */
  items?: Item[];
}

export interface WireMessage {
  role: string;
  items: Item[];
}

export interface Wire {
  messages: WireMessage[];
  tools: string[];
  chosenTool?: string | undefined;
}

type Items = z.ZodType<Item[]>;

const { strictObject: closed, literal: is, union } = z;
const string = z.string();
const jsonObject = z.record(string, z.unknown());
const present = (kind: Item["kind"], value: unknown): Item[] =>
  value == null ? [] : [{ kind, value }];
const listOf = (...blocks: Items[]): Items =>
  z
    .array(union(blocks))
    .min(1)
    .transform((lists) => lists.flat());
const dataUrl = (type: string, base64: string): Item[] =>
  present("image", `data:${type};base64,${base64}`);
const message = (role: string, ...lists: (Item[] | null | undefined)[]): WireMessage => ({
  role,
  items: lists.flatMap((list) => list ?? []),
});
const withSystem = (system: Item[] | undefined, messages: WireMessage[]): WireMessage[] =>
  system ? [message("system", system), ...messages] : messages;

const plain: Items = string.transform((text) => present("text", text));
const parsed = string.transform((text): unknown => JSON.parse(text));
const breakpoint = closed({ mode: is("explicit"), ttl: is(["30m", "12h"]).optional() }).optional();
const marked = (items: Item[], mark: { ttl?: string | undefined } | undefined): Item[] => [
  ...items,
  ...present("mark", mark && (mark.ttl ?? "default")),
];

const chatText = closed({ type: is("text"), text: string });
const chatImage = closed({ type: is("image_url"), image_url: closed({ url: string }) });
const basicText: Items = chatText.transform(({ text }) => present("text", text));
const basicImage: Items = chatImage.transform(({ image_url }) => present("image", image_url.url));
const chatCall = closed({
  id: string,
  type: is("function"),
  function: closed({ name: string, arguments: parsed }),
});
const callsOf = (call: z.ZodType<z.output<typeof chatCall>>): z.ZodOptional<Items> =>
  listOf(
    call.transform(({ id, function: { name, arguments: value } }): Item[] => [
      { kind: "call", id, name, value },
    ]),
  ).optional();
const chatTools = z
  .array(
    closed({ type: is("function"), function: closed({ name: string, parameters: jsonObject }) }),
  )
  .min(1)
  .optional();
const chatChoice = closed({ type: is("function"), function: closed({ name: string }) }).optional();
const spoken = (
  roles: string[],
  content: Items,
  more: z.ZodRawShape = {},
): z.ZodType<WireMessage> =>
  closed({ ...more, role: is(roles), content }).transform(({ role, content }) =>
    message(role, content),
  );
const toolMessage = (
  content: Items,
  name: z.ZodType<string | undefined> = z.never().optional(),
): z.ZodType<WireMessage> =>
  closed({ role: is("tool"), tool_call_id: string, content, name }).transform(
    ({ tool_call_id: id, content: items, name }) =>
      message("tool", [{ kind: "result", id, name, items }]),
  );
const basicRoles = [
  spoken(["system"], plain),
  spoken(["user"], union([plain, listOf(basicText, basicImage)])),
];

function chat(messages: z.ZodType<WireMessage>[], more: z.ZodRawShape = {}): z.ZodType<Wire> {
  return closed({
    ...more,
    model: string,
    messages: z.array(union(messages)),
    tools: chatTools,
    tool_choice: chatChoice,
  }).transform((body) => ({
    messages: body.messages,
    tools: body.tools?.map((tool) => tool.function.name) ?? [],
    chosenTool: body.tool_choice?.function.name,
  }));
}

function openai(): z.ZodType<Wire> {
  const text: Items = chatText
    .extend({ prompt_cache_breakpoint: breakpoint })
    .transform((part) => marked(present("text", part.text), part.prompt_cache_breakpoint));
  const image: Items = chatImage
    .extend({ prompt_cache_breakpoint: breakpoint })
    .transform((part) =>
      marked(present("image", part.image_url.url), part.prompt_cache_breakpoint),
    );
  const texts = union([plain, listOf(text)]);
  const name = string.regex(/^[^\s<|\\/>]+$/).optional();
  return chat([
    spoken(["system", "developer"], texts, { name }),
    spoken(["user"], union([plain, listOf(text, image)]), { name }),
    closed({
      role: is("assistant"),
      content: texts.nullable(),
      name,
      tool_calls: callsOf(chatCall),
    }).transform((turn) => message(turn.role, turn.content, turn.tool_calls)),
    toolMessage(texts),
  ]);
}

const reasoningAssistant = closed({
  role: is("assistant"),
  content: plain.nullable(),
  reasoning_content: string.optional(),
  tool_calls: callsOf(chatCall),
}).transform((turn) =>
  message(turn.role, present("reasoning", turn.reasoning_content), turn.content, turn.tool_calls),
);

function mistral(): z.ZodType<Wire> {
  const thinking: Items = closed({ type: is("thinking"), thinking: z.tuple([chatText]) }).transform(
    (part) => present("reasoning", part.thinking[0].text),
  );
  const assistant = closed({
    role: is("assistant"),
    content: union([plain, listOf(thinking, basicText)]).optional(),
    tool_calls: callsOf(chatCall.extend({ index: z.int() })),
    prefix: z.boolean(),
  });
  return chat(
    [
      ...basicRoles,
      assistant.transform((turn) =>
        message(turn.prefix ? "prefix" : turn.role, turn.content, turn.tool_calls),
      ),
      toolMessage(plain, string),
    ],
    { stream: is(false) },
  );
}

function cohere(): z.ZodType<Wire> {
  const thinking: Items = closed({ type: is("thinking"), thinking: string }).transform((part) =>
    present("reasoning", part.thinking),
  );
  const assistant = closed({
    role: is("assistant"),
    content: union([plain, listOf(thinking, basicText)]).optional(),
    tool_plan: plain.optional(),
    tool_calls: callsOf(chatCall),
  });
  return chat(
    [
      ...basicRoles,
      assistant.transform((turn) =>
        message(turn.role, turn.content, turn.tool_plan, turn.tool_calls),
      ),
      toolMessage(plain),
    ],
    { stream: is(false) },
  );
}

function ollama(): z.ZodType<Wire> {
  const content: Items = string.transform((text) => present("text", text || undefined));
  const images = listOf(z.base64().transform((base64) => dataUrl("image/png", base64))).optional();
  const calls = listOf(
    closed({ function: closed({ name: string, arguments: jsonObject }) }).transform(
      ({ function: call }): Item[] => [{ kind: "call", name: call.name, value: call.arguments }],
    ),
  );
  return chat(
    [
      closed({
        role: is(["system", "user", "assistant"]),
        content,
        thinking: string.optional(),
        images,
        tool_calls: calls.optional(),
      }).transform((turn) =>
        message(
          turn.role,
          present("reasoning", turn.thinking),
          turn.content,
          turn.images,
          turn.tool_calls,
        ),
      ),
      closed({ role: is("tool"), content: plain, tool_name: string }).transform((turn) =>
        message("tool", [{ kind: "result", name: turn.tool_name, items: turn.content }]),
      ),
    ],
    { stream: is(false), truncate: is(false), options: closed({ num_ctx: z.int().min(4096) }) },
  );
}

function responses(): z.ZodType<Wire> {
  const content = union([
    plain,
    listOf(
      closed({
        type: is("input_text"),
        text: string,
        prompt_cache_breakpoint: breakpoint,
      }).transform((part) => marked(present("text", part.text), part.prompt_cache_breakpoint)),
      closed({
        type: is("input_image"),
        image_url: string,
        detail: is("auto"),
        prompt_cache_breakpoint: breakpoint,
      }).transform((part) =>
        marked(present("image", part.image_url), part.prompt_cache_breakpoint),
      ),
    ),
  ]);
  const item = union([
    spoken(["system", "developer", "user"], content),
    spoken(["assistant"], plain),
    closed({
      type: is("function_call"),
      call_id: string,
      name: string,
      arguments: parsed,
    }).transform((call) =>
      message("assistant", [
        { kind: "call", id: call.call_id, name: call.name, value: call.arguments },
      ]),
    ),
    closed({ type: is("function_call_output"), call_id: string, output: content }).transform(
      (result) => message("tool", [{ kind: "result", id: result.call_id, items: result.output }]),
    ),
  ]);
  const named = closed({ type: is("function"), name: string });
  const tools = z.array(named.extend({ parameters: jsonObject, strict: z.boolean() })).min(1);
  return closed({
    model: string,
    input: z.array(item),
    tools: tools.optional(),
    tool_choice: named.optional(),
  }).transform((body) => ({
    messages: body.input,
    tools: body.tools?.map(({ name }) => name) ?? [],
    chosenTool: body.tool_choice?.name,
  }));
}

const claudeLifetime = is(["5m", "1h"]).optional();

function anthropic(): z.ZodType<Wire> {
  const cache_control = closed({ type: is("ephemeral"), ttl: claudeLifetime }).optional();
  const text: Items = chatText
    .extend({ cache_control })
    .transform((block) => marked(present("text", block.text), block.cache_control));
  const source = union([
    closed({ type: is("url"), url: z.url() }).transform(({ url }) => present("image", url)),
    closed({ type: is("base64"), media_type: string, data: z.base64() }).transform(
      ({ media_type, data }) => dataUrl(media_type, data),
    ),
  ]);
  const image: Items = closed({ type: is("image"), source, cache_control }).transform((block) =>
    marked(block.source, block.cache_control),
  );
  const result: Items = closed({
    type: is("tool_result"),
    tool_use_id: string,
    content: listOf(text, image),
    cache_control,
  }).transform((block) =>
    marked([{ kind: "result", id: block.tool_use_id, items: block.content }], block.cache_control),
  );
  const call: Items = closed({
    type: is("tool_use"),
    id: string,
    name: string,
    input: jsonObject,
  }).transform(({ id, name, input }) => [{ kind: "call", id, name, value: input }]);
  const thinking: Items = closed({
    type: is("thinking"),
    thinking: string,
    signature: string,
  }).transform((block) => present("signed", block.thinking + block.signature));
  return closed({
    model: string,
    max_tokens: z.int().positive(),
    system: listOf(text).optional(),
    messages: z.array(
      union([
        spoken(["user"], listOf(text, image, result)),
        spoken(["assistant"], listOf(thinking, text, call)),
      ]),
    ),
    tools: z
      .array(closed({ name: string, input_schema: z.object({ type: is("object") }) }))
      .min(1)
      .optional(),
    tool_choice: closed({ type: is("tool"), name: string }).optional(),
  }).transform((body) => ({
    messages: withSystem(body.system, body.messages),
    tools: body.tools?.map(({ name }) => name) ?? [],
    chosenTool: body.tool_choice?.name,
  }));
}

function gemini(): z.ZodType<Wire> {
  const text: Items = closed({ text: string }).transform((part) => present("text", part.text));
  const image: Items = closed({
    inlineData: closed({ mimeType: string, data: z.base64() }),
  }).transform(({ inlineData }) => dataUrl(inlineData.mimeType, inlineData.data));
  const call: Items = closed({
    functionCall: closed({ id: string.optional(), name: string, args: jsonObject }),
    thoughtSignature: string.optional(),
  }).transform(({ functionCall: { id, name, args }, thoughtSignature }) => [
    ...present("signed", thoughtSignature),
    { kind: "call", id, name, value: args },
  ]);
  const result: Items = closed({
    functionResponse: closed({
      id: string.optional(),
      name: string,
      response: closed({ output: plain }),
    }),
  }).transform(({ functionResponse: { id, name, response } }) => [
    { kind: "result", id, name, items: response.output },
  ]);
  const declarations = z.array(closed({ name: string, parametersJsonSchema: jsonObject })).min(1);
  return closed({
    systemInstruction: closed({ parts: listOf(text) }).optional(),
    contents: z.array(
      union([
        closed({ role: is("user"), parts: listOf(text, image, result) }).transform(({ parts }) =>
          message("user", parts),
        ),
        closed({ role: is("model"), parts: listOf(text, call) }).transform(({ parts }) =>
          message("assistant", parts),
        ),
      ]),
    ),
    tools: z.tuple([closed({ functionDeclarations: declarations })]).optional(),
    toolConfig: closed({
      functionCallingConfig: closed({ mode: is("ANY"), allowedFunctionNames: z.tuple([string]) }),
    }).optional(),
  }).transform((body) => ({
    messages: withSystem(body.systemInstruction?.parts, body.contents),
    tools: body.tools?.[0].functionDeclarations.map(({ name }) => name) ?? [],
    chosenTool: body.toolConfig?.functionCallingConfig.allowedFunctionNames[0],
  }));
}

function bedrock(): z.ZodType<Wire> {
  const text: Items = closed({ text: string }).transform((block) => present("text", block.text));
  const point: Items = closed({
    cachePoint: closed({ type: is("default"), ttl: claudeLifetime }),
  }).transform(({ cachePoint }) => marked([], cachePoint));
  const image: Items = closed({
    image: closed({ format: string, source: closed({ bytes: z.base64() }) }),
  }).transform(({ image: { format, source } }) => dataUrl(`image/${format}`, source.bytes));
  const result: Items = closed({
    toolResult: closed({ toolUseId: string, content: listOf(text, image) }),
  }).transform(({ toolResult }) => [
    { kind: "result", id: toolResult.toolUseId, items: toolResult.content },
  ]);
  const call: Items = closed({
    toolUse: closed({ toolUseId: string, name: string, input: jsonObject }),
  }).transform(({ toolUse: { toolUseId, name, input } }) => [
    { kind: "call", id: toolUseId, name, value: input },
  ]);
  const reasoning: Items = closed({
    reasoningContent: closed({ reasoningText: closed({ text: string, signature: string }) }),
  }).transform(({ reasoningContent: { reasoningText } }) =>
    present("signed", reasoningText.text + reasoningText.signature),
  );
  const tools = z
    .array(
      closed({ toolSpec: closed({ name: string, inputSchema: closed({ json: jsonObject }) }) }),
    )
    .min(1);
  return closed({
    system: listOf(text, point).optional(),
    messages: z.array(
      union([
        spoken(["user"], listOf(text, image, result, point)),
        spoken(["assistant"], listOf(reasoning, text, call, point)),
      ]),
    ),
    toolConfig: closed({
      tools,
      toolChoice: closed({ tool: closed({ name: string }) }).optional(),
    }).optional(),
  }).transform(({ system, messages, toolConfig }) => ({
    messages: withSystem(system, messages),
    tools: toolConfig?.tools.map(({ toolSpec }) => toolSpec.name) ?? [],
    chosenTool: toolConfig?.toolChoice?.tool.name,
  }));
}

export const WIRE_SCHEMAS: Record<string, z.ZodType<Wire>> = {
  openai: openai(),
  "openai-responses": responses(),
  "openai-compatible": chat([...basicRoles, reasoningAssistant, toolMessage(plain)]),
  anthropic: anthropic(),
  gemini: gemini(),
  bedrock: bedrock(),
  mistral: mistral(),
  cohere: cohere(),
  ollama: ollama(),
  aisuite: chat([...basicRoles, reasoningAssistant, toolMessage(plain)]),
};
