import type { RequestDefaults } from "@attache/converter";
import {
  createUpstream,
  type JsonBody,
  type Upstream,
  type UpstreamSettings,
} from "@attache/models";
import { AttacheError, type Options } from "@attache/protocol";
import express from "express";
import { hangUpSignal } from "../hang-up-signal.ts";
import { relay } from "./relay.ts";
import { type Report, reportHeaders } from "./report-headers.ts";

export interface GatewayOptions {
  upstream: UpstreamSettings | undefined;
  /** The operator's options, since clients of a model server send none. */
  defaultOptions: Options;
  /** Reads the request's body and prepares it. */
  prepare(
    request: express.Request,
    response: express.Response,
    defaults: RequestDefaults,
  ): Promise<{ requestJson: JsonBody } & Report>;
}

/** The routes that stand in for an OpenAI-compatible server: prepare, then forward. */
export function createGateway(options: GatewayOptions): express.Router {
  const configured = options.upstream && createUpstream(options.upstream);
  const defaults = {
    // Named outright, or a model such as `mistral:7b` would pick a target and lose its prefix.
    target: "openai-compatible",
    allowedTargets: ["openai-compatible", "openai", "mistral", "aisuite"],
    options: options.defaultOptions,
    // The upstream has no guard of ours, so no caller may make it download.
    fixedOptions: { inline_images: true },
  } as const;

  function requireUpstream(): Upstream {
    if (configured) return configured;
    throw new AttacheError(
      "unavailable",
      "There is no model server to forward to. Set ATTACHE_UPSTREAM_URL, or use /v1/prepare and send the result yourself.",
      { retryable: false },
    );
  }

  return express
    .Router()
    .post("/v1/chat/completions", async (request, response) => {
      const upstream = requireUpstream();
      const signal = hangUpSignal(response);
      const prepared = await options.prepare(request, response, defaults);
      response.set(reportHeaders(prepared));
      await relay(await upstream("chat/completions", signal, prepared.requestJson), response);
    })
    .get("/v1/models", async (_request, response) => {
      await relay(await requireUpstream()("models", hangUpSignal(response)), response);
    });
}
