import { unescape as percentDecode } from "node:querystring";
import { type ServerFacts, serverAt } from "./servers.ts";

const SECRET_PARAMETER = /key|token|secret|sig|code/i;

export interface Credentials {
  headers: Record<string, string>;
  /** All that must not be shown, should the server repeat it. */
  secrets: string[];
}

/** How a server is signed in to. `native` is the provider whose own API, not OpenAI's, is called. */
export function credentialsOf(
  url: URL,
  key: string | undefined,
  native?: ServerFacts,
): Credentials {
  const { username, password, searchParams } = url;
  const basic =
    (username || password) &&
    Buffer.from(percentDecode(`${username}:${password}`)).toString("base64");
  const headers: Record<string, string> = {};
  if (key && !native) headers.authorization = `Bearer ${key}`;
  else if (basic) headers.authorization = `Basic ${basic}`;
  const server = serverAt(url);
  const keyHeader = (native ?? (server?.deployment && server))?.keyHeader;
  if (key && keyHeader) headers[keyHeader] = key;
  const inQuery = [...searchParams].flatMap(([name, value]) =>
    SECRET_PARAMETER.test(name) ? value : [],
  );
  return { headers, secrets: [key ?? "", basic, percentDecode(password), ...inQuery] };
}
