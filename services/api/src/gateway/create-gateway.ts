import { createUpstream, createWindowFinder, knownWindow } from "@attache/models";
import { AttacheError } from "@attache/protocol";
import { Router } from "express";
import type { ApiContext } from "../api-context.ts";
import { hangUpSignal } from "../hang-up-signal.ts";
import { withRequestBody } from "../routes/prepare.ts";
import { forwardChat, type ModelServer } from "./forward-chat.ts";
import { relay } from "./relay.ts";
import { reportHeaders } from "./report-headers.ts";

/** Their bodies hold no files, so they are sent on as they are. */
export const PASSED_ROUTES = ["embeddings", "completions", "rerank"] as const;

function modelServerOf({ settings }: ApiContext): ModelServer | undefined {
  if (!settings.upstream) return undefined;
  const { url } = settings.upstream;
  const call = createUpstream(settings.upstream);
  const findWindow = createWindowFinder(call);
  return {
    call,
    // A hosted provider tells no window, but the table knows it by its address.
    windowOf: async (model) =>
      (await findWindow(model)) ??
      (model ? knownWindow({ model, provider: url })?.tokens : undefined),
  };
}

/** The routes that stand in for an OpenAI-compatible server: prepare, then forward. */
export function createGateway(context: ApiContext): Router {
  const { bodies, settings } = context;
  const configured = modelServerOf(context);

  function requireServer(): ModelServer {
    if (configured) return configured;
    throw new AttacheError(
      "unavailable",
      "There is no model server to forward to. Set ATTACHE_UPSTREAM_URL, or use /v1/prepare and send the result yourself.",
      { retryable: false },
    );
  }

  const router = Router()
    .post("/v1/chat/completions", async (request, response) => {
      const server = requireServer();
      const signal = hangUpSignal(response);
      const { answer, report } = await withRequestBody(context, request, response, (call, body) =>
        forwardChat({ server, call, body, signal, defaultOptions: settings.gatewayOptions }),
      );
      await relay(answer, response.set(reportHeaders(report)));
    })
    .get("/v1/models", async (_request, response) => {
      await relay(await requireServer().call("models", hangUpSignal(response)), response);
    });
  for (const route of PASSED_ROUTES) {
    router.post(`/v1/${route}`, async (request, response) => {
      const server = requireServer();
      const stream = bodies.stream(request, "The body", "bodyBytes");
      const body = await bodies.whole(stream, "The body", bodies.claim(response));
      await relay(await server.call(route, hangUpSignal(response), [body]), response);
    });
  }
  return router;
}
