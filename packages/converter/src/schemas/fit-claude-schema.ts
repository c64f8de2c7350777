import type { JsonObject } from "../conversation.ts";
import { isJsonObject } from "../json-object.ts";
import { type Reporter, unsupported, warn } from "../report.ts";
import { mergeSchemas, resolveReference } from "./references.ts";

/** Merging copies what references point to, so a small schema could otherwise grow without bound. */
const MAX_SCHEMAS = 20_000;
const MAX_DEPTH = 64;

const FORMATS = /^(date-time|time|date|duration|email|hostname|uri|ipv4|ipv6|uuid)$/;
/** Back references, look-arounds and word boundaries. */
const REFUSED_IN_PATTERNS = /\\[1-9bBk]|\(\?<?[=!]/;
const DEFINITIONS = ["$defs", "definitions"];
/** Keywords that say nothing of a value, and so may stand beside `anyOf`. */
const REMARKS = ["title", "description", "default", "$schema", ...DEFINITIONS];
const SHAPES = ["type", "properties", "required", "additionalProperties", "anyOf", "$ref"];

const isPlain = (value: unknown) => value === null || typeof value !== "object";
const TAKES_VALUE = new Map<string, (value: unknown) => boolean>([
  ["items", isJsonObject],
  ["const", isPlain],
  ["enum", (values) => Array.isArray(values) && values.every(isPlain)],
  ["minItems", (count) => count === 0 || count === 1],
  ["format", (name) => FORMATS.test(String(name))],
  ["pattern", (pattern) => !REFUSED_IN_PATTERNS.test(String(pattern))],
]);

function isTaken([keyword, value]: [string, unknown]): boolean {
  return TAKES_VALUE.get(keyword)?.(value) ?? [...REMARKS, ...SHAPES].includes(keyword);
}

/** Rewrites a schema in the part of JSON Schema that Claude's constrained decoding takes. */
export function fitClaudeSchema(root: JsonObject, param: string, reporter: Reporter): JsonObject {
  const changes = new Set<string>();
  const refuse = (problem: string) => unsupported(reporter, param, problem);
  /** The schemas that references lead to: true once they are known to hold no cycle. */
  const followed = new Map<JsonObject, boolean>([[root, false]]);
  let count = 0;

  function checkSize(depth: number): void {
    if (++count > MAX_SCHEMAS || depth > MAX_DEPTH) {
      throw refuse("takes no schema this large or deep. Simplify it.");
    }
  }

  function follow(reference: unknown, depth: number): JsonObject {
    const target = resolveReference(root, String(reference));
    if (!target) throw refuse("takes only a $ref that leads into the same schema. Inline it.");
    if (followed.get(target) === false) throw refuse("takes no recursive schema. Unroll it.");
    if (followed.has(target)) return target;
    followed.set(target, false);
    fit(target, depth + 1);
    followed.set(target, true);
    return target;
  }

  /** Closed objects cannot be combined, so the parts of an `allOf` become one schema. */
  function flatten(schema: unknown, depth: number): JsonObject {
    checkSize(depth);
    const { allOf, $ref, ...own } = isJsonObject(schema) ? schema : {};
    const parts = [...($ref ? [follow($ref, depth)] : []), ...(Array.isArray(allOf) ? allOf : [])];
    return [...parts.map((part) => flatten(part, depth + 1)), own].reduce(mergeSchemas);
  }

  /** Nothing but remarks may stand beside `anyOf`, so the rest goes into each alternative. */
  function spreadOverAlternatives(schema: JsonObject, depth: number): JsonObject {
    const { oneOf, anyOf = oneOf, ...rest } = schema;
    if (!Array.isArray(anyOf)) return schema;
    if (oneOf) changes.add("oneOf became anyOf");
    const entries = Object.entries(rest);
    const remarks = Object.fromEntries(entries.filter(([name]) => REMARKS.includes(name)));
    const shared = Object.fromEntries(entries.filter(([name]) => !REMARKS.includes(name)));
    if (oneOf && oneOf !== anyOf) shared.oneOf = oneOf;
    if (Object.keys(shared).length === 0) return { ...remarks, anyOf };
    changes.add("keywords beside anyOf moved into its alternatives");
    return { ...remarks, anyOf: anyOf.map((one) => mergeSchemas(shared, flatten(one, depth))) };
  }

  function close(schema: JsonObject): JsonObject {
    const { type, properties, additionalProperties } = schema;
    if (!(properties || [type].flat().includes("object")) || additionalProperties === false) {
      return schema;
    }
    if (!properties && isJsonObject(additionalProperties)) {
      throw refuse("takes no object with free keys. Ask for a list of keys and values instead.");
    }
    changes.add(
      properties
        ? "objects take only the properties that they list"
        : "an object that lists no properties can only be empty",
    );
    return { ...schema, additionalProperties: false };
  }

  function describeRefused(schema: JsonObject): JsonObject {
    const refused = Object.entries(schema).filter((entry) => !isTaken(entry));
    if (refused.length === 0) return schema;
    for (const [keyword] of refused) changes.add(`${keyword} is described, not enforced`);
    const rules = `Must satisfy ${JSON.stringify(Object.fromEntries(refused))}`;
    const description = schema.description ? `${schema.description}\n\n${rules}` : rules;
    return { ...Object.fromEntries(Object.entries(schema).filter(isTaken)), description };
  }

  function fit(given: unknown, depth: number): unknown {
    if (!isJsonObject(given)) return given;
    checkSize(depth);
    if (given.allOf) changes.add("allOf was merged");
    else if (given.$ref) follow(given.$ref, depth);
    const flat = given.allOf ? flatten(given, depth) : given;
    const schema = { ...describeRefused(close(spreadOverAlternatives(flat, depth))) };
    const fitInner = (inner: unknown) => fit(inner, depth + 1);
    for (const keyword of ["properties", ...DEFINITIONS]) {
      const named = schema[keyword];
      if (!isJsonObject(named)) continue;
      schema[keyword] = Object.fromEntries(
        Object.entries(named).map(([name, inner]) => [name, fitInner(inner)]),
      );
    }
    if (schema.items) schema.items = fitInner(schema.items);
    if (Array.isArray(schema.anyOf)) schema.anyOf = schema.anyOf.map(fitInner);
    return schema;
  }

  const fitted = fit(root, 0) as JsonObject;
  if (changes.size === 0) return root;
  warn(reporter, "schema_changed", param, `Fitted to Claude: ${[...changes].join("; ")}.`);
  return fitted;
}
