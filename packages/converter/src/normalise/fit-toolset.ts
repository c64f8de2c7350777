import type { Conversation, Tool, ToolChoice } from "../conversation.ts";
import { isJsonObject } from "../json-object.ts";
import { unsupported, warn, warnDropped } from "../report.ts";
import { callsIn } from "../turns.ts";

const PROBLEM_BY_MODE: Record<Exclude<ToolChoice["mode"], "auto">, string> = {
  none: "cannot forbid calls to tools that are defined. Remove tools and tool_choice.",
  required:
    "cannot force a call on this model. Remove tool_choice, and ask for the call in the prompt.",
  named: "cannot force a call to a named tool. Send that tool alone, without naming it.",
};

/** Fits the tool definitions and the choice among them. */
export function fitToolset(conversation: Conversation): void {
  const { tools } = conversation;
  const rules = conversation.profile.tools;
  if (tools.choice) fitChoice(conversation, tools.choice);
  if (tools.parallel === false && !rules.serial) {
    throw unsupported(
      conversation,
      "parallel_tool_calls",
      "cannot turn off parallel calls. Remove parallel_tool_calls.",
    );
  }
  if (tools.functions.length > (rules.maxCount ?? Infinity)) {
    throw unsupported(conversation, "tools", `takes at most ${rules.maxCount} tools. Send fewer.`);
  }
  for (const tool of tools.functions) fitDefinition(conversation, tool);
  if (rules.historyNeedsDefinitions && tools.functions.length === 0)
    defineCalledTools(conversation);
}

function fitDefinition(conversation: Conversation, tool: Tool): void {
  const rules = conversation.profile.tools;
  const keyword = rules.refusedKeywords?.find((name) => tool.parameters?.[name] !== undefined);
  if (keyword) {
    const problem = `refuses ${keyword} at the top of a tool's parameters. Move it into a property.`;
    throw unsupported(conversation, `${tool.param}.function.parameters.${keyword}`, problem);
  }
  if (rules.strict) return;
  if (tool.strict) warnDropped(conversation, `${tool.param}.function.strict`);
  tool.strict = undefined;
}

function fitChoice(conversation: Conversation, choice: ToolChoice): void {
  const { tools, target } = conversation;
  const rules = conversation.profile.tools;
  if (choice.mode !== "auto" && !rules.choices.includes(choice.mode)) {
    const forcesNothing = choice.mode === "named" && !rules.choices.includes("required");
    const problem = PROBLEM_BY_MODE[forcesNothing ? "required" : choice.mode];
    throw unsupported(conversation, "tool_choice", problem);
  }
  const forced = choice.mode === "required" || choice.mode === "named";
  const { thinking } = conversation.extras;
  if (
    forced &&
    rules.thinkingExcludesForcing &&
    isJsonObject(thinking) &&
    thinking.type === "enabled"
  ) {
    throw unsupported(
      conversation,
      "tool_choice",
      "cannot force a call while thinking is enabled. Remove one of the two.",
    );
  }
  if (!("allowed" in choice) || rules.allowedList) return;
  const allowed = new Set(choice.allowed);
  tools.functions = tools.functions.filter(({ name }) => allowed.has(name));
  tools.native = [];
  tools.choice = { mode: choice.mode };
  const message = `Only the allowed tools are defined, since ${target} has no list of them.`;
  warn(conversation, "tools_changed", "tool_choice", message);
}

function defineCalledTools(conversation: Conversation): void {
  const calls = callsIn(conversation.turns);
  if (calls.length === 0) return;
  const names = new Set(calls.map(({ name }) => name));
  conversation.tools.functions = [...names].map((name) => ({ param: "tools", name }));
  const message = `The tools called earlier were defined by name, since ${conversation.target} requires it.`;
  warn(conversation, "tools_changed", "tools", message);
}
