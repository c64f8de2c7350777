import type { JsonObject } from "../conversation.ts";
import { compact } from "../json-object.ts";
import type { CohereRequest } from "./cohere.ts";

type Message = CohereRequest["messages"][number];
type Thinking = { type?: string; token_budget?: number };

function blocksOf(content: Message["content"]): unknown[] | undefined {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return content?.map((part) =>
    part.type === "image_url" ? { ...part, image_url: part.image_url.url } : part,
  );
}

/**
 * A chat request as a row of Cohere's `batch-chat-v2-input` dataset has it, where each field has
 * one type. The dataset drops `model`, which stays so that a plain request can still be sent by itself.
 */
export function toDatasetBody(request: JsonObject): JsonObject {
  const { stream: _stream, thinking, ...body } = request as CohereRequest & { thinking?: Thinking };
  return compact({
    ...body,
    messages: body.messages.map((each) => compact({ ...each, content: blocksOf(each.content) })),
    tools: body.tools?.map((tool) => ({
      ...tool,
      function: { ...tool.function, parameters: JSON.stringify(tool.function.parameters) },
    })),
    reasoning: thinking ? thinking.type !== "disabled" : undefined,
    thinking_budget: thinking?.token_budget,
  });
}
