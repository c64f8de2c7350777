import type { JsonObject } from "../conversation.ts";
import { isJsonObject } from "../json-object.ts";

/** The schema that a `$ref` points to, if that is within `root`. */
export function resolveReference(root: JsonObject, reference: string): JsonObject | undefined {
  const [origin, ...steps] = reference.split("/");
  if (origin !== "#") return undefined;
  let value: unknown = root;
  for (const step of steps) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return isJsonObject(value) ? value : undefined;
}

const objectOr = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});
const listOr = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** One schema that asks for what both do. Where both have another keyword, the second one's holds. */
export function mergeSchemas(first: JsonObject, second: JsonObject): JsonObject {
  const merged = { ...first, ...second };
  if (first.properties && second.properties) {
    const [these, those] = [objectOr(first.properties), objectOr(second.properties)];
    merged.properties = Object.fromEntries(
      Object.entries({ ...these, ...those }).map(([name, schema]) => [
        name,
        Object.hasOwn(these, name) && Object.hasOwn(those, name)
          ? { allOf: [these[name], schema] }
          : schema,
      ]),
    );
  }
  if (first.required && second.required) {
    merged.required = [...new Set([...listOr(first.required), ...listOr(second.required)])];
  }
  return merged;
}
