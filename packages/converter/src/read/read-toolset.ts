import { type ChatRequestFields, functionToolSchema } from "@attache/protocol";
import type { Conversation, JsonObject, Tool, ToolChoice, Toolset } from "../conversation.ts";
import { isJsonObject } from "../json-object.ts";
import { invalid, unsupported, warn } from "../report.ts";
import { checked } from "./checked.ts";
import { readCacheMark } from "./read-part.ts";
import { takeUnknownFields } from "./report-unknown-fields.ts";

type ToolFields = Pick<ChatRequestFields, "tool_choice" | "parallel_tool_calls"> & {
  tools?: JsonObject[] | null;
};

export function readToolset(conversation: Conversation, request: ToolFields): Toolset {
  const toolset: Toolset = { functions: [], native: [] };
  if (!request.tools?.length) {
    for (const field of ["tool_choice", "parallel_tool_calls"] as const) {
      if (request[field] == null) continue;
      warn(conversation, "field_dropped", field, "Dropped, since the request has no tools.");
    }
    return toolset;
  }
  const names = new Set<string>();
  request.tools.forEach((value, index) => {
    if (typeof value.type === "string" && value.type !== "function") {
      if (!conversation.profile.tools.nativeKinds) {
        throw unsupported(
          conversation,
          `tools[${index}].type`,
          "takes only function tools. Remove this one.",
        );
      }
      toolset.native.push(value);
      return;
    }
    const tool = readFunction(conversation, value, index);
    if (names.has(tool.name)) {
      throw invalid(`${tool.param}.function.name`, "an earlier tool has this name. Rename one.");
    }
    names.add(tool.name);
    toolset.functions.push(tool);
  });
  toolset.choice = readChoice(request.tool_choice, names);
  toolset.parallel = request.parallel_tool_calls ?? undefined;
  return toolset;
}

function readFunction(conversation: Conversation, value: JsonObject, index: number): Tool {
  const param = `tools[${index}]`;
  const tool = checked(conversation, functionToolSchema, value, ["tools", index]);
  const unknownFields = takeUnknownFields(conversation, tool, functionToolSchema, param);
  const unknownFunctionFields = takeUnknownFields(
    conversation,
    tool.function,
    functionToolSchema.shape.function,
    `${param}.function`,
  );
  const { name, description, parameters, strict } = tool.function;
  if (parameters && (parameters.type ?? "object") !== "object") {
    throw invalid(`${param}.function.parameters.type`, 'must be "object".');
  }
  return {
    param,
    name,
    description: description || undefined,
    parameters: parameters ?? undefined,
    strict: strict ?? undefined,
    cache: readCacheMark(tool, param),
    unknownFields,
    unknownFunctionFields,
  };
}

function readChoice(choice: ToolFields["tool_choice"], names: Set<string>): ToolChoice | undefined {
  if (choice == null) return undefined;
  if (typeof choice === "string") return { mode: choice };
  const defined = (name: unknown, param: string): string => {
    if (typeof name === "string" && names.has(name)) return name;
    throw invalid(param, "must name one of the functions in tools.");
  };
  if (choice.type === "function") {
    return { mode: "named", name: defined(choice.function.name, "tool_choice.function.name") };
  }
  const { mode, tools } = choice.allowed_tools;
  if (tools.length === 0) throw invalid("tool_choice.allowed_tools.tools", "must not be empty.");
  const allowed = tools.map((tool, index) =>
    defined(
      isJsonObject(tool.function) && tool.function.name,
      `tool_choice.allowed_tools.tools[${index}]`,
    ),
  );
  return { mode, allowed };
}
