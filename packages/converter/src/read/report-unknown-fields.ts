import type { Conversation, JsonObject } from "../conversation.ts";
import { compactOrOmit } from "../json-object.ts";
import { type Reporter, warn } from "../report.ts";

/** SDKs fill their response objects with nulls and empty lists, which callers then send back. */
export function carriesNothing(value: unknown): boolean {
  return value === undefined || value === null || (Array.isArray(value) && value.length === 0);
}

function unknownEntries(value: object, { shape }: { shape: object }): [string, unknown][] {
  return Object.entries(value).filter(
    ([key, field]) => !Object.hasOwn(shape, key) && !carriesNothing(field),
  );
}

/** Reports the fields of a message, part or tool that its schema does not name. */
export function reportUnknownFields(
  reporter: Reporter,
  value: object,
  schema: { shape: object },
  param: string,
): void {
  for (const [key] of unknownEntries(value, schema)) {
    warn(reporter, "field_dropped", `${param}.${key}`, "Dropped, since it is not a known field.");
  }
}

/** The same fields, to be sent on where the conversation keeps them. Otherwise they are reported. */
export function takeUnknownFields(
  conversation: Conversation,
  value: object,
  schema: { shape: object },
  param: string,
): JsonObject | undefined {
  if (!conversation.keepsUnknownFields) {
    reportUnknownFields(conversation, value, schema, param);
    return undefined;
  }
  return compactOrOmit(Object.fromEntries(unknownEntries(value, schema)));
}
