import { type Draft, requestOf, type Source } from "./draft.ts";

export interface Server {
  url: string;
  needsKey: boolean;
}

/** A snippet gets pasted around, so it holds no password. */
function requestText(draft: Draft): string {
  const sources = draft.sources.map((each) => ({ ...each, password: each.password && "PASSWORD" }));
  return JSON.stringify(requestOf({ ...draft, sources }), null, 2);
}

const uploadsOf = ({ sources }: Draft) => sources.filter(({ upload }) => upload);
const sampleUrl = ({ url }: Server, { name }: Source) => `${url}/playground/samples/${name}`;
/** A second file of one name lies in another folder, which a page is not told. */
const isNamesake = ({ name, upload }: Source) => name !== upload?.name;
const pathOf = (source: Source, at: number) =>
  isNamesake(source) ? `PATH_${at + 1}` : source.name;

/** What must be filled in, as comments. They hold no name, which could end one. */
function blanksOf(draft: Draft, comment: string): string[] {
  const paths = uploadsOf(draft).flatMap((source, at) =>
    isNamesake(source) ? `Replace ${pathOf(source, at)} with the path of that file.` : [],
  );
  const hasPassword = draft.sources.some(({ password }) => password);
  const passwords = hasPassword ? ["Replace PASSWORD with the password of the file."] : [];
  return [...paths, ...passwords].map((line) => `${comment} ${line}`);
}

function quoteForShell(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** In a form field, curl gives `;` and `,` a meaning unless the name is in double quotes. */
function quoteForCurl(name: string): string {
  return /^[\w.][\w.-]*$/.test(name) ? name : `"${name.replace(/["\\]/g, "\\$&")}"`;
}

export function curlSnippet(draft: Draft, server: Server): string {
  const uploads = uploadsOf(draft);
  // A draft has one sample at most. It is piped in, since saving it could replace a file.
  const sample = uploads.find(({ isSample }) => isSample);
  const download = sample ? [`curl -fsS ${quoteForShell(sampleUrl(server, sample))} |`] : [];
  const files = uploads.map((source, at) => {
    const path = source === sample ? "-" : quoteForCurl(pathOf(source, at));
    const isRenamed = source === sample || isNamesake(source) || source.name.includes("/");
    const filename = isRenamed ? `;filename=${quoteForCurl(source.name)}` : "";
    return `-F ${quoteForShell(`file=@${path}${filename}`)}`;
  });
  const request = requestText(draft);
  const body =
    files.length > 0
      ? [...files, `--form-string ${quoteForShell(`request=${request}`)}`]
      : ["-H 'Content-Type: application/json'", `-d ${quoteForShell(request)}`];
  const key = server.needsKey ? ['-H "Authorization: Bearer $ATTACHE_API_KEY"'] : [];
  const call = [`curl ${quoteForShell(`${server.url}/v1/prepare`)}`, ...key, ...body];
  return [...blanksOf(draft, "#"), ...download, call.join(" \\\n  ")].join("\n");
}

export function typeScriptSnippet(draft: Draft, server: Server): string {
  const uploads = uploadsOf(draft).map((source, at) => {
    const content = source.isSample
      ? `(await fetch(${JSON.stringify(sampleUrl(server, source))})).blob()`
      : `openAsBlob(${JSON.stringify(pathOf(source, at))})`;
    return `  ${JSON.stringify(source.name)}: await ${content},`;
  });
  const hasUploads = uploads.length > 0;
  const readsDisk = uploadsOf(draft).some(({ isSample }) => !isSample);
  const request = requestText(draft).replace(/^( +)"(\w+)":/gm, "$1$2:");
  return [
    ...blanksOf(draft, "//"),
    ...(readsDisk ? ['import { openAsBlob } from "node:fs";'] : []),
    'import { AttacheClient } from "attache/client";',
    "",
    "const client = new AttacheClient({",
    `  url: ${JSON.stringify(server.url)},`,
    ...(server.needsKey ? ["  apiKey: process.env.ATTACHE_API_KEY,"] : []),
    "});",
    ...(hasUploads ? ["const uploads = {", ...uploads, "};"] : []),
    "",
    `const prepared = await client.prepare(${request}${hasUploads ? ", { uploads }" : ""});`,
    "",
    `console.log(JSON.stringify(prepared.${draft.overflow === "split" ? "parts ?? prepared." : ""}request));`,
  ].join("\n");
}
