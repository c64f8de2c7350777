import { AttacheError } from "@attache/protocol/core";
import { AttacheConnectionError, AttacheResponseError } from "./errors.ts";
import { type RequestBody, SourceFailure, toFetchBody } from "./request-body.ts";
import { Retries } from "./retries.ts";
import { decodeText, readStream } from "./streams.ts";

export interface ClientOptions {
  /** The server, with any path that a proxy adds. Default `http://127.0.0.1:8080`. */
  url?: string | URL;
  apiKey?: string;
  /** How often a call is repeated after a transient failure. Default 4. */
  maxRetries?: number;
  /** Sent with every request. */
  headers?: Record<string, string>;
  fetch?: typeof fetch;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface Exchange extends CallOptions {
  method?: "POST" | "PATCH" | "DELETE";
  path: string;
  /** Objects are sent as JSON. */
  query?: object;
  headers?: Record<string, string>;
  body?: RequestBody;
  /** Sees each failure before a retry, and throws it to have none. */
  beforeRetry?(error: unknown): void;
}

function searchOf(query: object = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined || value === null) continue;
    search.set(name, typeof value === "object" ? JSON.stringify(value) : String(value));
  }
  return search.size > 0 ? `?${search}` : "";
}

function baseOf(url: string | URL): string {
  if (!/^https?:\/\/[^@/?#]+(\/[^?#]*)?$/i.test(String(url)) || !URL.canParse(String(url))) {
    throw new AttacheError(
      "invalid_request",
      "The server's URL must look like http://127.0.0.1:8080, with no credentials or query.",
      { param: "url" },
    );
  }
  // OpenAI's clients are given the URL with /v1, so people will give it here too.
  return new URL(url).href.replace(/(\/v1)?\/*$/, "");
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Makes HTTP requests, and turns every failure into an AttacheError. */
export class Transport {
  readonly #base: string;
  readonly #headers: Headers;
  readonly #maxRetries: number;
  readonly #fetch: typeof fetch | undefined;

  constructor(options: ClientOptions) {
    this.#base = baseOf(options.url ?? "http://127.0.0.1:8080");
    this.#maxRetries = options.maxRetries ?? 4;
    this.#fetch = options.fetch;
    this.#headers = new Headers(options.headers);
    const key = options.apiKey?.trim();
    // The error that Headers would throw repeats the value.
    if (key && /[^ -~]/.test(key)) {
      throw new AttacheError("unauthorized", "The API key has a character that no key can have.");
    }
    if (key) this.#headers.set("Authorization", `Bearer ${key}`);
  }

  retries(signal: AbortSignal | undefined): Retries {
    return new Retries({ retries: this.#maxRetries }, signal);
  }

  /** The answer's JSON, with retries. */
  async json<Answer>(exchange: Exchange): Promise<Answer> {
    const retries = this.retries(exchange.signal);
    while (true) {
      try {
        const response = await this.#send(exchange, /json/);
        let text = "";
        for await (const piece of decodeText(this.#read(response, exchange))) text += piece;
        const answer = parseOrUndefined(text);
        if (answer === undefined) throw new AttacheResponseError(response, undefined);
        return answer as Answer;
      } catch (error) {
        if (exchange.body?.isSingleUse) throw error;
        exchange.beforeRetry?.(error);
        await retries.after(error);
      }
    }
  }

  /** A whole download, with retries. */
  async blob(exchange: Exchange, type: RegExp): Promise<Blob> {
    const retries = this.retries(exchange.signal);
    while (true) {
      try {
        const response = await this.#send(exchange, type);
        return await response.blob().catch((error) => {
          throw this.#failureOf(error, exchange.signal);
        });
      } catch (error) {
        await retries.after(error);
      }
    }
  }

  /** The bytes of one attempt, whose answer must be of a matching type. */
  async *bytes(exchange: Exchange, type: RegExp): AsyncGenerator<Uint8Array> {
    yield* this.#read(await this.#send(exchange, type), exchange);
  }

  brokenConnection(cause: unknown): AttacheConnectionError {
    return new AttacheConnectionError(this.#base, cause);
  }

  async #send(exchange: Exchange, type: RegExp): Promise<Response> {
    const { method, path, query, body, signal } = exchange;
    signal?.throwIfAborted();
    const headers = new Headers(this.#headers);
    for (const [name, value] of Object.entries(exchange.headers ?? {})) headers.set(name, value);
    if (body) headers.set("Content-Type", body.type);
    // Without these, Node keeps a copy of all that it has sent, in case of a redirect.
    const sendOnce = { duplex: "half", redirect: "error", window: null } as const;
    const init = { method, headers, signal, ...sendOnce, body: body && (await toFetchBody(body)) };
    const send = this.#fetch ?? fetch;
    const response = await send(this.#base + path + searchOf(query), init).catch((error) => {
      throw this.#failureOf(error, signal);
    });
    if (response.ok && type.test(response.headers.get("Content-Type") ?? "")) return response;
    const text = await response.text().catch(() => "");
    signal?.throwIfAborted();
    throw new AttacheResponseError(response, parseOrUndefined(text));
  }

  async *#read({ body }: Response, { signal }: CallOptions): AsyncGenerator<Uint8Array> {
    try {
      if (body) yield* readStream(body);
    } catch (error) {
      throw this.#failureOf(error, signal);
    }
  }

  #failureOf(error: unknown, signal: AbortSignal | undefined): unknown {
    if (signal?.aborted) return signal.reason;
    const failure = [error, Object(error).cause].find((each) => each instanceof SourceFailure);
    return failure ? failure.cause : this.brokenConnection(error);
  }
}
