import { optionsSchema } from "@attache/protocol";
import type { z } from "zod";
import { inlineSchema, type JsonSchema, type SchemaName, schemaRef } from "./component-schemas.ts";

export const NDJSON = "application/x-ndjson";
export const TEXT: JsonSchema = { type: "string" };
export const BYTES: JsonSchema = { type: "string", format: "binary" };

export function header(description: string, type = "string"): object {
  return { description, schema: { type } };
}

export function parameter(place: "path" | "header", name: string, description: string): object {
  return { name, in: place, required: place === "path", description, schema: TEXT };
}

/** A parameter for each field. Objects are sent as JSON. */
export function queryParameters(shape: Record<string, z.ZodType>): object[] {
  return Object.entries(shape).map(([name, field]) => {
    const { description, ...schema } = inlineSchema(field);
    const isObject = (schema.anyOf?.[0] ?? schema).type === "object";
    const form = isObject ? { content: { "application/json": { schema } } } : { schema };
    return { name, in: "query", description, ...form };
  });
}

export const optionParameters = (): object[] => queryParameters(optionsSchema.shape);

/** The reference page fills its form wrongly from a lone `example`. */
export const exampleOf = (value: unknown) => ({ examples: { example: { value } } });

export function json(name: SchemaName, example: unknown): object {
  return { "application/json": { schema: schemaRef(name), ...exampleOf(example) } };
}

/** OpenAPI 3.1 cannot describe a stream's items, so they get 3.2's keyword, as an extension. */
export function stream(type: string, name: SchemaName, example: string): object {
  return { [type]: { schema: TEXT, "x-itemSchema": schemaRef(name), ...exampleOf(example) } };
}

export function answer(description: string, content: object, headers: object = {}): object {
  const requestId = { "X-Request-Id": { $ref: "#/components/headers/RequestId" } };
  return { description, headers: { ...requestId, ...headers }, content };
}

/** A form with one field and any number of files. */
export function formWithUploads(name: string, description: string, example: string): object {
  const file: JsonSchema = {
    type: "array",
    items: BYTES,
    description:
      "The uploads, under any field name. `cid:NAME` names one by its filename, and `cid:` the only one.",
  };
  const properties = { [name]: { ...TEXT, description, examples: [example] }, file };
  return { type: "object", required: [name], properties };
}
