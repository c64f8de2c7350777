import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toProviderRequest } from "../index.ts";

const messages = [{ role: "user", content: "Hello" }];
const closed = (properties, more = {}) => ({
  type: "object",
  properties,
  ...more,
  additionalProperties: false,
});
const string = { type: "string" };
const number = { type: "number" };

async function fitted(schema, model = "anthropic:claude-sonnet-4-5") {
  const response_format = { type: "json_schema", json_schema: { name: "answer", schema } };
  const { request, warnings } = await toProviderRequest({ model, messages, response_format });
  return {
    schema:
      request.output_config?.format.schema ??
      JSON.parse(request.outputConfig.textFormat.structure.jsonSchema.schema),
    said: warnings.filter(({ code }) => code === "schema_changed").map(({ message }) => message),
  };
}

describe.each(["anthropic:claude-sonnet-4-5", "aws:us.anthropic.claude-opus-5-5"])(
  "%s",
  (model) => {
    it("gets closed objects, anyOf, and the other rules in words", async () => {
      const schema = {
        type: "object",
        properties: {
          oneOf: { oneOf: [{ type: "object", properties: { a: string } }, { type: "null" }] },
          age: { type: "integer", description: "Years.", minimum: 0 },
        },
      };
      expect(await fitted(schema, model)).toEqual({
        schema: closed({
          oneOf: { anyOf: [closed({ a: string }), { type: "null" }] },
          age: { type: "integer", description: 'Years.\n\nMust satisfy {"minimum":0}' },
        }),
        said: [
          "Fitted to Claude: objects take only the properties that they list; oneOf became anyOf; minimum is described, not enforced.",
        ],
      });
    });

    it.each([
      ["recursive", closed({ next: { $ref: "#" } })],
      ["recursive", { $ref: "#/$defs/a", $defs: { a: { allOf: [{ $ref: "#/$defs/a" }] } } }],
      ["same schema", closed({ a: { $ref: "https://schemas.example/a" } })],
      ["free keys", { type: "object", additionalProperties: number }],
    ])("refuses what cannot be fitted: %s", async (cause, schema) => {
      await expect(fitted(schema, model)).rejects.toMatchObject({
        code: "unsupported_by_target",
        message: expect.stringContaining(cause),
      });
    });
  },
);

it("leaves a fitting schema alone, and any schema for another maker's model", async () => {
  const schema = closed(
    { a: { $ref: "#/$defs/a" } },
    { $defs: { a: { ...string, format: "date" } } },
  );
  expect(await fitted(schema)).toEqual({ schema, said: [] });
  const open = { type: "object", properties: { a: number } };
  expect(await fitted(open, "aws:amazon.nova-pro")).toEqual({ schema: open, said: [] });
});

it("merges allOf, and spreads what stands beside anyOf, so that an answer is still possible", async () => {
  const $defs = { named: closed({ name: string }, { required: ["name"] }) };
  const aged = { properties: { age: number }, required: ["age"] };
  const person = closed({ name: string, age: number }, { required: ["name", "age"] });
  const merged = await fitted({ allOf: [{ $ref: "#/$defs/named" }, aged], $defs });
  expect(merged.schema).toEqual({ ...person, $defs });
  const spread = await fitted({ ...$defs.named, anyOf: [aged, {}] });
  expect(spread.schema).toEqual({ anyOf: [person, $defs.named] });
});

it("refuses a schema that doubles at each of its references", async () => {
  const $defs = { d0: string };
  for (let level = 1; level < 30; level++) {
    $defs[`d${level}`] = { allOf: Array(2).fill({ $ref: `#/$defs/d${level - 1}` }) };
  }
  await expect(fitted(closed({}, { $defs }))).rejects.toThrow("this large or deep");
});

it("fits strict tools only", async () => {
  const parameters = { type: "object", properties: { a: string } };
  const tools = [true, false].map((strict) => ({
    type: "function",
    function: { name: `${strict}`, parameters, strict },
  }));
  const { request } = await toProviderRequest({
    model: "anthropic:claude-opus-5-5",
    messages,
    tools,
  });
  expect(request.tools.map((tool) => tool.input_schema)).toEqual([
    closed({ a: string }),
    parameters,
  ]);
});

it("gives only what Claude takes, for any schema", async () => {
  const leaves = [
    { ...string, minLength: 1, format: "regex", pattern: "(?=a)" },
    { ...number, multipleOf: 2, not: { const: 4 } },
    { enum: [{ a: 1 }, 2] },
    { $ref: "#/$defs/item" },
    { type: ["object", "null"] },
  ];
  const { any } = fc.letrec((tie) => {
    const several = fc.array(tie("any"), { minLength: 1, maxLength: 3 });
    const properties = fc.dictionary(fc.constantFrom("a", "oneOf", "minimum"), tie("any"));
    const shapes = [
      fc.record(
        { properties, additionalProperties: fc.boolean(), oneOf: several },
        { requiredKeys: ["properties"] },
      ),
      fc.record({ type: fc.constant("array"), items: tie("any"), minItems: fc.nat(3) }),
      fc.record({ oneOf: several, anyOf: several, allOf: several }, { requiredKeys: [] }),
    ];
    return { any: fc.oneof({ maxDepth: 2 }, fc.constantFrom(...leaves), ...shapes) };
  });
  function check({ properties, $defs, items, anyOf, description, ...rest }) {
    const isObject = properties || rest.type?.includes("object");
    expect(rest.additionalProperties).toBe(isObject ? false : undefined);
    expect(rest.minItems ?? 0).toBeLessThan(2);
    const allowed = anyOf ? [] : ["type", "additionalProperties", "minItems", "$ref"];
    expect(allowed).toEqual(expect.arrayContaining(Object.keys(rest)));
    [items ?? [], anyOf ?? [], Object.values({ ...properties, ...$defs })].flat().forEach(check);
  }
  const $defs = { item: { type: "object", properties: { b: { ...number, maximum: 9 } } } };
  const property = fc.asyncProperty(any, async (answer) => {
    const { schema } = await fitted({ type: "object", properties: { answer }, $defs });
    check(schema);
    expect(await fitted(schema)).toEqual({ schema, said: [] });
  });
  await fc.assert(property, { seed: 20261229, numRuns: 200 });
});
