const MOST_STARTS = 32;
/** Some chat templates put the opening tag in the prompt. */
const THINKING = /^[\s\S]*(?:<\/(?:think|thinking|reasoning)>|\[\/THINK\])/;
const OPENS_REPLY = /^\{\s*"(?:q\d+|items|quotes?|answer)"/;
const LONGEST_OPENING = 64;
const STRING = /"(?:[^"\\]|\\[\s\S])*"/.source;
const STRING_OR_LAST_COMMA = new RegExp(`${STRING}|,(?=\\s*[}\\]])`, "g");
const TOKEN = new RegExp(`${STRING}|[{}[\\],"]`, "g");

/** Small models leave line breaks and Markdown's escapes in strings, and a comma at the end. */
function mend(json: string): string {
  return json.replace(STRING_OR_LAST_COMMA, (piece) =>
    piece === ","
      ? ""
      : piece
          .replace(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?/g, (whole, known) => (known ? whole : "\\\\"))
          .replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1)),
  );
}

function parseObject(json: string): Record<string, unknown> | undefined {
  for (const prepare of [String, mend]) {
    try {
      return Object(JSON.parse(prepare(json)));
    } catch {
      // The next way may read it.
    }
  }
  return undefined;
}

/** The object that opens at `start`, and its end. One that is never closed keeps its whole fields. */
function objectAt(text: string, start: number): { json: string; end?: number } {
  let [depth, lastWhole] = [0, 1];
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    if (token === '"') break;
    if (token === "{" || token === "[") depth++;
    else if ((token === "}" || token === "]") && --depth === 0)
      return { json: text.slice(start, start + index + 1), end: start + index + 1 };
    if (depth === 1 && token !== "{" && token[0] !== '"') lastWhole = index + 1;
  }
  return { json: `${text.slice(start, start + lastWhole)}}` };
}

export const withoutThinking = (reply: string): string => reply.replace(THINKING, "");

/** The list that a reply consists of, fences and thinking aside. */
export function findList(reply: string): unknown {
  const text = withoutThinking(reply).replace(/^\s*```\w*|```\s*$/g, "");
  return text.trimStart().startsWith("[") ? parseObject(text) : undefined;
}

/**
 * The fields of the last object that has one of the keys, among fences, thinking and talk.
 * Of a reply that was cut off, only an object at its start counts: a later one may be a draft.
 */
export function findFields(
  reply: string,
  keys: string[],
  isCutOff: boolean,
): Record<string, unknown> | undefined {
  const withKey = (object: Record<string, unknown> | undefined) =>
    object && keys.some((key) => Object.hasOwn(object, key)) ? object : undefined;
  const isBare = reply.trimStart().startsWith("{");
  let found = isBare ? withKey(parseObject(reply)) : undefined;
  if (found) return found;
  const text = isBare && isCutOff ? reply : withoutThinking(reply);
  if (isCutOff && !/^\s*(?:```\w*\s*)?\{/.test(text)) return undefined;
  for (let start = text.indexOf("{"), tries = 0; start >= 0 && tries < MOST_STARTS; tries++) {
    const { json, end } = objectAt(text, start);
    const object = withKey(parseObject(json));
    if (isCutOff) return object;
    found = object ?? found;
    // One item of a broken list must not pass for the whole reply.
    const isReply = object ?? OPENS_REPLY.test(text.slice(start, start + LONGEST_OPENING));
    start = text.indexOf("{", isReply ? (end ?? text.length) : start + 1);
  }
  return found;
}
