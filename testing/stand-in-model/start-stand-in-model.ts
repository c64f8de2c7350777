import express, { type RequestHandler } from "express";
import { type LoopbackServer, startLoopbackServer } from "../loopback-server.ts";
import { type BatchBehaviour, batchRoutes, type StandInBatch } from "./batch-routes.ts";
import {
  type Dialect,
  lookUp,
  type ModelCall,
  type ModelClaim,
  type ModelReply,
  readCall,
  writeReply,
} from "./model-call.ts";

export interface StandInOptions {
  /** Gives nothing to leave the call to `answer`. It may wait, to hold an answer back. */
  respond?(call: ModelCall): ModelReply | undefined | Promise<ModelReply | undefined>;
  /** How it mistreats the reply to a direct call. */
  spoil?: "no usage" | "dropped connection";
  /** What it says to one of a call's questions. Gives nothing to leave that to `lookUp`. */
  answer?(question: string, call: ModelCall): ModelClaim | undefined;
  planBatch?: BatchBehaviour["plan"];
  /** Default `["stand-in"]`. */
  models?: string[];
  /** Told in the list of models, as vLLM does. */
  window?: number;
}

export interface StandInModel extends LoopbackServer {
  /** For `--base-url` and ATTACHE_UPSTREAM_URL. */
  url: string;
  /** Every call that reached the model, oldest first. */
  calls: ModelCall[];
  batches: StandInBatch[];
  /** May be changed while it runs. */
  options: StandInOptions;
}

/**
 * A model on loopback that speaks as OpenAI, Anthropic and Gemini do, batches included.
 *
 * @example
 * const model = await startStandInModel();
 * const server = await startTestServer({ ATTACHE_UPSTREAM_URL: model.url });
 * // Of "The notice period is 30 days.", "What is the notice period?" is answered "30 days".
 */
export async function startStandInModel(options: StandInOptions = {}): Promise<StandInModel> {
  const calls: ModelCall[] = [];
  const batches: StandInBatch[] = [];
  async function reply(call: ModelCall): Promise<ModelReply> {
    calls.push(call);
    const claimOf = (question: string) =>
      options.answer?.(question, call) ?? lookUp(question, call);
    return (await options.respond?.(call)) ?? { claims: call.questions.map(claimOf) };
  }
  const answer = (dialect: Dialect): RequestHandler[] => [
    express.json({ limit: "100mb" }),
    async (request, response) => {
      const call = readCall(dialect, request.body);
      const given = await reply(call);
      const [status, body] = writeReply(call, given);
      if (options.spoil === "dropped connection") return void response.destroy();
      if (options.spoil === "no usage") body.usage = undefined;
      response
        .status(status)
        .set(("headers" in given && given.headers) || {})
        .json(body);
    },
  ];
  const app = express()
    .get("/v1/models", (_request, response) => {
      const { models = ["stand-in"], window } = options;
      response.json({
        object: "list",
        data: models.map((id) => ({ id, object: "model", max_model_len: window })),
      });
    })
    .post("/v1/chat/completions", answer("chat"))
    .post("/v1/responses", answer("responses"))
    .post("/v1/messages", answer("anthropic"))
    .post(/^\/v1beta\/models\/.*:generateContent$/, answer("gemini"))
    .use(batchRoutes({ batches, reply, plan: (...given) => options.planBatch?.(...given) }));
  const server = await startLoopbackServer(app);
  return { ...server, url: `${server.origin}/v1`, calls, batches, options };
}
