import { expect, it } from "vitest";
import { convert } from "../convert.ts";
import { readRequest } from "../read/read-request.ts";

const requestOf = (body: object) =>
  convert(readRequest({ target: "aisuite", ...body }), { files: new Map(), images: new Map() })
    .request;

it("gives aisuite's Claude one system message, images, and the arguments of its own SDK", () => {
  const picture = { type: "image_url", image_url: { url: "https://example.com/a.png" } };
  const content = [{ type: "text", text: "What is this?" }, picture];
  const schema = { type: "object", properties: {}, additionalProperties: false };
  expect(
    requestOf({
      model: "anthropic:claude-sonnet-4-5",
      max_tokens: 50,
      stop: "END",
      seed: 1,
      response_format: { type: "json_schema", json_schema: { name: "reply", schema } },
      tools: [
        { type: "function", function: { name: "sum", description: "Adds.", parameters: schema } },
      ],
      tool_choice: "required",
      messages: [
        { role: "system", content: "Be brief." },
        { role: "user", content },
        { role: "developer", content: "Be kind." },
      ],
    }),
  ).toEqual({
    model: "anthropic:claude-sonnet-4-5",
    max_tokens: 50,
    stop_sequences: ["END"],
    output_config: { format: { type: "json_schema", schema } },
    tools: [
      { type: "function", function: { name: "sum", description: "Adds.", parameters: schema } },
    ],
    tool_choice: { type: "any" },
    messages: [
      { role: "system", content: "Be brief.\n\nBe kind." },
      { role: "user", content },
    ],
  });
});
