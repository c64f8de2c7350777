import { createProber, createUpstream } from "@attache/models";
import { parseJson } from "@attache/pipeline";
import { AttacheError } from "@attache/protocol";
import { Router } from "express";
import type { ApiContext } from "../api-context.ts";
import { hangUpSignal } from "../hang-up-signal.ts";
import { withRequestBody } from "../routes/prepare.ts";
import { forwardChat } from "./forward-chat.ts";
import { inlinePictures } from "./inline-pictures.ts";
import { relay } from "./relay.ts";
import { reportHeaders } from "./report-headers.ts";

/** Their bodies hold no files, so they are sent on as they are, but for pictures to download. */
export const PASSED_ROUTES = ["embeddings", "completions", "rerank"] as const;

function modelServerOf({ settings }: ApiContext) {
  if (!settings.upstream) return undefined;
  const { url } = settings.upstream;
  const upstream = createUpstream(settings.upstream);
  return { url, upstream, probe: createProber(upstream, url) };
}

/** The routes that stand in for an OpenAI-compatible server: prepare, then forward. */
export function createGateway(context: ApiContext): Router {
  const { bodies, pipeline, settings } = context;
  const configured = modelServerOf(context);

  function requireServer() {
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
        forwardChat({ ...server, call, body, signal, defaultOptions: settings.gatewayOptions }),
      );
      await relay(answer, response.set(reportHeaders(report)));
    })
    .get("/v1/models", async (_request, response) => {
      await relay(await requireServer().upstream("models", hangUpSignal(response)), response);
    });
  for (const route of PASSED_ROUTES) {
    router.post(`/v1/${route}`, async (request, response) => {
      const server = requireServer();
      const stream = bodies.stream(request, "The body", "bodyBytes");
      const body = await bodies.whole(stream, "The body", bodies.claim(response));
      const value = parseJson(body, "The body", settings.limits);
      const signal = hangUpSignal(response);
      const hadPictures = await pipeline.call(response.locals.tenant, signal, (call) =>
        inlinePictures(call, value),
      );
      const sent = hadPictures ? Buffer.from(JSON.stringify(value)) : body;
      await relay(await server.upstream(route, signal, [sent]), response);
    });
  }
  return router;
}
