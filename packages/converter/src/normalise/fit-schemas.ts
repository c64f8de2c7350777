import type { Conversation } from "../conversation.ts";

/** Fits the schemas that the provider enforces: the output format's, and those of strict tools. */
export function fitSchemas(conversation: Conversation): void {
  const { profile, format, tools } = conversation;
  if (!profile.fitSchema) return;
  if (format?.type === "json_schema") {
    const param = "response_format.json_schema.schema";
    format.schema = profile.fitSchema(format.schema, param, conversation);
  }
  for (const tool of tools.functions.filter(({ strict }) => strict)) {
    const parameters = { type: "object", properties: {}, ...tool.parameters };
    const param = `${tool.param}.function.parameters`;
    tool.parameters = profile.fitSchema(parameters, param, conversation);
  }
}
