import { Readable } from "node:stream";
import { type Dispatcher, interceptors } from "undici";

async function encode(
  init: RequestInit,
  headers: Headers,
): Promise<string | Uint8Array | Readable | undefined> {
  const { body } = init;
  if (body == null || typeof body === "string" || body instanceof Uint8Array)
    return body ?? undefined;
  const encoded = body instanceof Blob ? body : await new Response(body).blob();
  // A Blob's own type is in lower case, which a form's boundary may not be.
  headers.set("content-length", String(encoded.size));
  if (body instanceof FormData) headers.set("content-type", await formTypeOf(encoded));
  return Readable.from(encoded.stream(), { objectMode: false });
}

async function formTypeOf(form: Blob): Promise<string> {
  const [opening = ""] = (await form.slice(0, 256).text()).split("\r\n");
  return `multipart/form-data; boundary=${opening.slice(2)}`;
}

/**
 * The `fetch` that the SDKs are given. Node's own would ignore the proxy, and give up on a model
 * that thinks for five minutes.
 */
export function createModelFetch(agent: Dispatcher): typeof fetch {
  // Downloads are redirected. A POST never follows, so documents go only where the user said.
  const following = agent.compose(interceptors.redirect({ maxRedirections: 5 }));

  async function modelFetch(
    address: string | URL | Request,
    init: RequestInit = {},
  ): Promise<Response> {
    const { origin, pathname, search } = new URL(String(address));
    const method = (init.method ?? "GET").toUpperCase();
    const headers = init.headers instanceof Headers ? init.headers : new Headers(init.headers);
    const body = await encode(init, headers);
    const answer = await (method === "GET" ? following : agent).request({
      origin,
      path: pathname + search,
      method,
      headers: Object.fromEntries(headers),
      body,
      signal: init.signal,
    });
    const content = method === "GET" ? Readable.toWeb(answer.body) : await answer.body.text();
    return new Response(
      answer.statusCode === 204 ? null : (content as ConstructorParameters<typeof Response>[0]),
      {
        status: answer.statusCode,
        headers: answer.headers as Record<string, string>,
      },
    );
  }
  // OpenAI's SDK otherwise fetches a data URL, to find the Response class.
  return Object.assign(modelFetch, { Response });
}
