import type { ChatRequestFields } from "@attache/protocol";
import type { Conversation, RequestedFormat } from "../conversation.ts";
import { invalid, unsupported, warn, warnDropped } from "../report.ts";
import { takeUnknownFields } from "./report-unknown-fields.ts";

const PARAM = "response_format";
const DEFAULT_NAME = "response";
const KNOWN_FIELDS = { shape: { type: true, json_schema: true } };
const KNOWN_SCHEMA_FIELDS = {
  shape: { name: true, schema: true, description: true, strict: true },
};

export function readOutputFormat(
  conversation: Conversation,
  format: ChatRequestFields["response_format"],
): RequestedFormat | undefined {
  if (!format || format.type === "text") return undefined;
  const { profile, tools } = conversation;
  if (!profile.formats.includes(format.type)) {
    throw unsupported(conversation, PARAM, "has no JSON mode without a schema. Use json_schema.");
  }
  if (profile.formatExcludesTools && tools.functions.length > 0) {
    throw unsupported(conversation, PARAM, "cannot combine JSON output with tools. Remove one.");
  }
  const unknownFields = takeUnknownFields(conversation, format, KNOWN_FIELDS, PARAM);
  if (format.type === "json_object") return { type: "json_object", unknownFields };
  const unknownSchemaFields = takeUnknownFields(
    conversation,
    format.json_schema,
    KNOWN_SCHEMA_FIELDS,
    `${PARAM}.json_schema`,
  );
  const { name, schema, description, strict } = format.json_schema;
  if (!schema) throw invalid(`${PARAM}.json_schema.schema`, "is required.");
  if (profile.bareSchema) {
    if (description) warnDropped(conversation, `${PARAM}.json_schema.description`);
    return { type: "json_schema", name: DEFAULT_NAME, schema };
  }
  const legalName = name?.replace(/[^\w-]/g, "_").slice(0, 64) || DEFAULT_NAME;
  if (name && name !== legalName) {
    warn(conversation, "name_changed", `${PARAM}.json_schema.name`, `Changed to "${legalName}".`);
  }
  return {
    type: "json_schema",
    name: legalName,
    schema,
    description: description || undefined,
    strict: strict ?? undefined,
    unknownFields,
    unknownSchemaFields,
  };
}
