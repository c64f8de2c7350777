import type { Call } from "@attache/pipeline";
import { AttacheError } from "@attache/protocol";

type Holder = Record<string, unknown>;

/** A place in a body that names something for the upstream to download. */
interface Link {
  holder: Holder;
  name: string;
  param: string;
  isPicture: boolean;
}

/** The names under which vLLM, SGLang, Jina, Voyage and Cohere take media. */
const MEDIA_FIELD = /^(?:(?:image|video|audio)(?:s|_urls?|_data)?|file_url)$/i;
/** The smallest picture is longer than this in base64. */
const SHORTEST_BASE64 = 32;

/** Anything else could be a URL, or a file on the upstream's machine. */
function isInline(value: string): boolean {
  if (value === "" || /^data:/i.test(value)) return true;
  return value.length >= SHORTEST_BASE64 && !/[^\w+/=\s-]/.test(value);
}

/** `field` is the name of the media field that `holder` lies in, if any. */
function* linksIn(holder: Holder, path: string, field?: string): Generator<Link> {
  const isList = Array.isArray(holder);
  for (const [name, value] of Object.entries(holder)) {
    const param = isList ? `${path}[${name}]` : `${path}${path && "."}${name}`;
    const inherited = isList || /^url$/i.test(name) ? field : undefined;
    // Infinity takes a list of URLs, and says beside it what they are.
    const modality =
      name === "input" && typeof holder.modality === "string" ? holder.modality : name;
    const media = [name, modality].find((each) => MEDIA_FIELD.test(each)) ?? inherited;
    if (typeof value === "object" && value !== null) yield* linksIn(value as Holder, param, media);
    else if (media && typeof value === "string" && !isInline(value))
      yield { holder, name, param, isPicture: /^image/i.test(media) };
  }
}

/**
 * Downloads the pictures that a body for embeddings or ranking names, as a chat's are downloaded,
 * and puts them in it. Says whether there were any.
 */
export async function inlinePictures(call: Call, body: unknown): Promise<boolean> {
  const links = typeof body === "object" && body ? [...linksIn(body as Holder, "")] : [];
  const other = links.find(({ isPicture }) => !isPicture);
  if (other) {
    const message = `${other.param}: only pictures are downloaded. Send this as a data URL.`;
    throw new AttacheError("unsupported_part", message, { param: other.param });
  }
  if (links.length === 0) return false;
  const content = links.map(({ holder, name }) => ({
    type: "image_url",
    image_url: { url: holder[name] },
  }));
  const chat = {
    target: "openai-compatible",
    options: { inline_images: true },
    messages: [{ role: "user", content }],
  };
  const { requestJson } = await call.prepare(chat).catch((error) => {
    throw error instanceof AttacheError ? placed(error, links) : error;
  });
  const parts = JSON.parse(Buffer.concat(requestJson).toString()).messages[0].content;
  for (const [at, { holder, name }] of links.entries()) holder[name] = parts[at].image_url.url;
  return true;
}

/** The error at its place in the caller's body. */
function placed(error: AttacheError, links: Link[]): AttacheError {
  const link = links[Number(/content\[(\d+)\]/.exec(error.param ?? "")?.[1])];
  if (!link) return error;
  const message = error.message.replace(String(error.param), link.param);
  return new AttacheError(error.code, message, { param: link.param, retryable: error.retryable });
}
