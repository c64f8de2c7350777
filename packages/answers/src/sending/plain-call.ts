import { outputRoom } from "@attache/models";
import type { Spending } from "../cost/spending.ts";
import type { Call } from "./call.ts";

/** A caller's own chat-completions request. */
interface ChatBody {
  stream?: unknown;
  stream_options?: unknown;
  max_tokens?: number;
  max_completion_tokens?: number;
  n?: number;
}

/** Under a limit on cost, the longest reply to a request that sets none. */
const USUAL_REPLY_TOKENS = 4096;

/** Makes the Calls of plain requests, whose worst cost is what `spending` sets aside for them. */
export function plainCalls(spending: Spending, window = Infinity) {
  const usual = Math.min(USUAL_REPLY_TOKENS, outputRoom(window, undefined));
  return (key: string, request: ChatBody, inputTokens: number): Call => {
    const { stream: _stream, stream_options: _options, ...body } = request;
    // Local servers read a limit below 1 as none.
    const own = Math.max(body.max_completion_tokens ?? body.max_tokens ?? 0, 0);
    const limited = { ...body, max_completion_tokens: undefined, max_tokens: usual };
    return {
      key,
      inputTokens,
      outputLimit: (own || usual) * (body.n ?? 1),
      body: () => Buffer.from(JSON.stringify(own || spending.limit === Infinity ? body : limited)),
      hasFormat: () => false,
      dropFormat: () => {},
    };
  };
}
