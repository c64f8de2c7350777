// The pieces of OpenAI's chat format that other providers have adopted.
import type {
  Call,
  FilledPart,
  JsonObject,
  RequestedFormat,
  Tool,
  ToolChoice,
} from "../conversation.ts";
import { compact } from "../json-object.ts";
import { joinText, type ObjectSchema, objectSchemaOf } from "./render-parts.ts";

export type ChatCall = {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
};

type Definition = { name: string; description?: string; parameters: ObjectSchema };
/** For the providers that have no strict mode on a tool. */
export type BasicTool = { type: "function"; function: Definition };
export type ChatTool = { type: "function"; function: Definition & { strict?: boolean } };

export type NamedFunction = { type: "function"; function: { name: string } };
export type ChatToolChoice = "auto" | "required" | "none" | NamedFunction;

export type ChatFormat =
  | { type: "json_object" }
  | {
      type: "json_schema";
      json_schema: { name: string; description?: string; schema: JsonObject; strict?: boolean };
    };

type BasicDetail = "auto" | "low" | "high";
export type BasicPart =
  | { type: "text"; text: string }
  | { type: "image_url"; image_url: { url: string; detail?: BasicDetail } };

/** A plain string, which every server takes, unless there is an image or a part has fields of its own. */
export function userContent(parts: FilledPart[]): string | BasicPart[] {
  if (parts.every((part) => part.kind === "text" && !part.unknownFields)) return joinText(parts);
  return parts.map((part) => {
    if (part.kind === "text") return { type: "text", text: part.text, ...part.unknownFields };
    const detail = part.detail as BasicDetail | undefined;
    return { type: "image_url", image_url: compact({ url: part.url, detail }) };
  });
}

export function chatCall({ id, name, arguments: text, unknownFields }: Call): ChatCall {
  return { id, type: "function", function: { name, arguments: text }, ...unknownFields };
}

export function chatTool(tool: Tool): ChatTool {
  const { name, description, strict } = tool;
  return {
    type: "function",
    function: compact({
      name,
      description,
      parameters: objectSchemaOf(tool),
      strict,
      ...tool.unknownFunctionFields,
    }),
    ...tool.unknownFields,
  };
}

export function namedFunction(name: string): NamedFunction {
  return { type: "function", function: { name } };
}

export function chatToolChoice(choice: ToolChoice): ChatToolChoice {
  return choice.mode === "named" ? namedFunction(choice.name) : choice.mode;
}

export function chatFormat(format: RequestedFormat): ChatFormat {
  if (format.type === "json_object") return { type: "json_object", ...format.unknownFields };
  const { type, name, description, schema, strict } = format;
  return {
    type,
    json_schema: compact({ name, description, schema, strict, ...format.unknownSchemaFields }),
    ...format.unknownFields,
  };
}
