import type {
  FilledConversation,
  FilledPart,
  ImageDetail,
  JsonObject,
  OutputFormat,
  Tool,
  ToolChoice,
  Turn,
} from "../conversation.ts";
import { compact, compactOrOmit, isJsonObject, omitIfEmpty } from "../json-object.ts";
import type { TargetModule } from "../profile.ts";
import type { OpenAiEffort } from "./chat-fields.ts";
import { staysString } from "./openai.ts";
import {
  type Breakpoint,
  breakpointOf,
  breakpointRules,
  OPENAI_IMAGES,
  OPENAI_RULES,
  OPENAI_SETTINGS,
  OPENAI_TOOLS,
} from "./openai-rules.ts";
import { joinText, objectSchemaOf, type SpokenTurn } from "./render-parts.ts";

type InputPart = { prompt_cache_breakpoint?: Breakpoint } & (
  | { type: "input_text"; text: string }
  | { type: "input_image"; image_url: string; detail: ImageDetail }
);

type Item =
  | { role: "system" | "developer" | "user" | "assistant"; content: string | InputPart[] }
  | { type: "function_call"; call_id: string; name: string; arguments: string }
  | { type: "function_call_output"; call_id: string; output: string | InputPart[] }
  | {
      type: "reasoning";
      id: string;
      summary: { type: "summary_text"; text: string }[];
      encrypted_content?: string;
    };

type FunctionTool = {
  type: "function";
  name: string;
  description?: string;
  parameters: JsonObject;
  strict: boolean;
};
type Named = { type: "function"; name: string };

export type OpenAiResponsesRequest = {
  model?: string;
  input: Item[];
  tools?: FunctionTool[];
  tool_choice?:
    | "auto"
    | "required"
    | "none"
    | Named
    | { type: "allowed_tools"; mode: "auto" | "required"; tools: Named[] };
  parallel_tool_calls?: boolean;
  text?: { format?: OutputFormat };
  reasoning?: { effort?: OpenAiEffort };
  include?: "message.output_text.logprobs"[];
  max_output_tokens?: number;
  temperature?: number;
  top_p?: number;
  top_logprobs?: number;
  user?: string;
  stream?: boolean;
};

export const openaiResponses: TargetModule<OpenAiResponsesRequest> = {
  profile: {
    ...OPENAI_RULES,

    issuer: "openai",
    images: { ...OPENAI_IMAGES, roles: ["user", "tool"] },
    tools: { ...OPENAI_TOOLS, id: /^.{1,64}$/s },
    settings: { ...OPENAI_SETTINGS, max_tokens: { min: 16 } },
    extras: {
      // The messages become `input`; the rest exist only in Chat Completions.
      except: [
        "input",
        "audio",
        "function_call",
        "functions",
        "logit_bias",
        "modalities",
        "prediction",
        "stream_options",
        "verbosity",
        "web_search_options",
      ],
    },
  },
  rulesForModel: (model) => ({ cache: breakpointRules(model, false) }),
  render,
};

function render({
  model,
  turns,
  tools,
  format,
  settings,
  extras,
}: FilledConversation): OpenAiResponsesRequest {
  const effort = settings.reasoning_effort as OpenAiEffort | undefined;
  const included = Array.isArray(extras.include) ? extras.include : [];
  return compact({
    model: model ?? undefined,
    input: turns.flatMap(itemsOf),
    tools: omitIfEmpty([...tools.functions.map(functionTool), ...tools.native.map(nativeTool)]),
    tool_choice: tools.choice && choiceOf(tools.choice),
    parallel_tool_calls: tools.parallel,
    text: beside(extras.text, compactOrOmit({ format: format && compact(format) })),
    reasoning: beside(extras.reasoning, compactOrOmit({ effort })),
    include: settings.logprobs ? [...included, "message.output_text.logprobs"] : undefined,
    max_output_tokens: settings.max_tokens,
    temperature: settings.temperature,
    top_p: settings.top_p,
    top_logprobs: settings.top_logprobs,
    user: settings.user,
    stream: settings.stream,
  });
}

/** Keeps what the caller put in a field that the converter also fills. */
function beside<Fields extends object>(
  given: unknown,
  fields: Fields | undefined,
): Fields | undefined {
  return fields && isJsonObject(given) ? { ...given, ...fields } : fields;
}

function itemsOf(turn: Turn<FilledPart>): Item[] {
  if (turn.role === "assistant") return assistantItems(turn);
  if (turn.role !== "tool") return [{ role: turn.role, content: contentOf(turn) }];
  return turn.results.map((result) => ({
    type: "function_call_output",
    call_id: result.call.id,
    output: contentOf(result),
  }));
}

function assistantItems({ signed, parts, calls }: SpokenTurn): Item[] {
  const items: Item[] = [];
  for (const { block } of signed) {
    if (block.kind !== "item") continue;
    const summary = block.summary.map((text) => ({ type: "summary_text" as const, text }));
    items.push(
      compact({ type: "reasoning", id: block.id, summary, encrypted_content: block.encrypted }),
    );
  }
  if (parts.length > 0) items.push({ role: "assistant", content: joinText(parts) });
  for (const call of calls) {
    items.push({
      type: "function_call",
      call_id: call.id,
      name: call.name,
      arguments: call.arguments,
    });
  }
  return items;
}

function contentOf(holder: { parts: FilledPart[]; plain: boolean }): string | InputPart[] {
  return staysString(holder) ? joinText(holder.parts) : holder.parts.map(inputPart);
}

function inputPart(part: FilledPart): InputPart {
  const prompt_cache_breakpoint = breakpointOf(part.cache);
  if (part.kind === "text")
    return compact({ type: "input_text", text: part.text, prompt_cache_breakpoint });
  const detail = part.detail ?? "auto";
  return compact({ type: "input_image", image_url: part.url, detail, prompt_cache_breakpoint });
}

/** `strict` is explicit, because this API's default is the opposite of Chat's. */
function functionTool(tool: Tool): FunctionTool {
  const { name, description, strict = false } = tool;
  return compact({ type: "function", name, description, parameters: objectSchemaOf(tool), strict });
}

/** Chat nests a tool's settings under the name of its type, and Responses does not. */
function nativeTool(tool: JsonObject): FunctionTool {
  const flat = flatten(tool);
  return (
    isJsonObject(flat.format) ? { ...flat, format: flatten(flat.format) } : flat
  ) as FunctionTool;
}

function flatten(typed: JsonObject): JsonObject {
  const { [String(typed.type)]: nested, ...rest } = typed;
  return isJsonObject(nested) ? { ...rest, ...nested } : typed;
}

function choiceOf(choice: ToolChoice): OpenAiResponsesRequest["tool_choice"] {
  const named = (name: string): Named => ({ type: "function", name });
  if (choice.mode === "named") return named(choice.name);
  if (choice.mode === "none" || !choice.allowed) return choice.mode;
  return { type: "allowed_tools", mode: choice.mode, tools: choice.allowed.map(named) };
}
