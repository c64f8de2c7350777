import { z } from "zod";
import { type ContentPart, cacheControlSchema, contentPartSchema } from "./content-part.ts";
import { openObject } from "./open-object.ts";

const signature = z.string().nullish();

const signatureFields = {
  extra_content: openObject({ google: openObject({ thought_signature: signature }).nullish() })
    .nullish()
    .describe("A Gemini thought signature, as Google's OpenAI-compatible endpoint returns it."),
  provider_specific_fields: openObject({ thought_signature: signature })
    .nullish()
    .describe("A Gemini thought signature, as LiteLLM returns it."),
};

export const toolCallSchema = openObject({
  id: z.string(),
  type: z.literal("function").nullish().describe("Default `function`."),
  function: openObject({
    name: z.string().min(1, { abort: true }),
    arguments: z
      .union([z.string(), z.record(z.string(), z.unknown())])
      .nullish()
      .describe("A JSON object, usually as a string. Blank means `{}`."),
  }),
  index: z.number().nullish().describe("Left over from streaming, and ignored."),
  ...signatureFields,
});
export type ToolCall = z.infer<typeof toolCallSchema>;

const thinkingBlockSchema = z.discriminatedUnion("type", [
  openObject({ type: z.literal("thinking"), thinking: z.string(), signature }),
  openObject({ type: z.literal("redacted_thinking"), data: z.string() }),
]);

const reasoningDetailSchema = openObject({
  type: z.string(),
  format: z.string().nullish().describe("Names the issuer, as in `anthropic-claude-v1`."),
  id: z.string().nullish(),
  text: z.string().nullish(),
  summary: z.string().nullish(),
  data: z.string().nullish(),
  signature,
});

const reasoningItemSchema = openObject({
  id: z.string(),
  summary: z.array(openObject({ text: z.string() })).nullish(),
  encrypted_content: z.string().nullish(),
});

export const messageSchema = openObject({
  role: z.enum(["system", "developer", "user", "assistant", "tool"]),
  content: z
    .union([z.string(), z.array(contentPartSchema), z.unknown()])
    .optional()
    .describe(
      "A string or a list of parts. Null or absent on an assistant turn with `tool_calls` or " +
        "`refusal`. On a tool message, any other JSON value is serialised to a string.",
    ),
  name: z.string().nullish().describe("The speaker's name, for the targets that take one."),
  tool_calls: z
    .array(toolCallSchema)
    .nullish()
    .describe("An assistant's calls; or, on a tool message, the one call that it answers."),
  tool_call_id: z.string().nullish().describe("The call that a tool message answers."),
  refusal: z.string().nullish().describe("Becomes the text of a turn that has no other."),
  cache_control: cacheControlSchema.nullish(),
  reasoning_content: z.string().nullish().describe("Earlier reasoning, unsigned."),
  reasoning: z.string().nullish().describe("Another name for `reasoning_content`."),
  thinking_blocks: z
    .array(thinkingBlockSchema)
    .nullish()
    .describe("Anthropic's signed thinking blocks, as LiteLLM returns them."),
  reasoning_details: z
    .array(reasoningDetailSchema)
    .nullish()
    .describe("Signed reasoning, as OpenRouter returns it."),
  reasoning_items: z
    .array(reasoningItemSchema)
    .nullish()
    .describe("The reasoning items of OpenAI's Responses API."),
  ...signatureFields,
});
export type MessageFields = z.infer<typeof messageSchema>;

// The `function` role, audio and custom calls are refused at run time. They are typed so that a
// list of the OpenAI SDK's messages can be passed without a cast.
type Content = string | readonly (ContentPart | { type: "input_audio" })[];

export type ChatMessage = Omit<MessageFields, "role" | "content" | "tool_calls"> & {
  tool_calls?: readonly (ToolCall | { type: "custom" })[] | null;
} & (
    | { role: "system" | "developer" | "user"; content: Content }
    | { role: "assistant" | "function"; content?: Content | null }
    | { role: "tool"; content: Content | object | number | boolean | null }
  );
