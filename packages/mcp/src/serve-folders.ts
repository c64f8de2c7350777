import type { Backend } from "@attache/library/backend";
import { AttacheError } from "@attache/protocol";
import { McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import pLimit from "p-limit";
import { z } from "zod";
import { Documents, lengthOf, MOST_CHARACTERS } from "./documents.ts";
import { Folders, type ServedPath } from "./folders.ts";
import { outlineLines } from "./outline-lines.ts";
import { inAgentWords, type Limit, pageOfLines, warningLine } from "./paging.ts";
import { readText } from "./read-text.ts";
import { type Searched, searchFiles } from "./search-files.ts";

export interface Serving {
  /** Real paths. */
  roots: string[];
  backend: Backend;
  passwords: string[];
  version: string;
}

/** Says what a long call is doing. */
type Doing = (words: string) => void;
type Call = Limit & { signal: AbortSignal; doing: Doing };

const USUAL_TOKENS = 10_000;
const LEAST_TOKENS = 500;
const PROGRESS_MS = 1000;
const FILES_AT_ONCE = 8;

const path = z.string().describe("As list_files gives it. `mail.eml/a.pdf` is a member of a file.");
const cursor = z.string().optional().describe("From the result before, to go on.");
const max_tokens = z.int().min(LEAST_TOKENS).default(USUAL_TOKENS).describe("The result's limit.");

const resultOf = (text: string) => ({ content: [{ type: "text" as const, text }] });

/** Reports progress while a call lasts, which also keeps a client from timing out. */
async function withProgress(context: ServerContext, work: (doing: Doing) => Promise<string>) {
  const progressToken = context.mcpReq._meta?.progressToken;
  let [progress, message] = [0, "Working"];
  function report(): void {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    context.mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  }
  const timer = setInterval(report, PROGRESS_MS);
  try {
    const text = await work((words) => {
      message = words;
      if (progress === 0) report();
    });
    return resultOf(text);
  } catch (error) {
    if (!(error instanceof AttacheError)) throw error;
    return { ...resultOf(`${inAgentWords(error.message)} [${error.code}]`), isError: true };
  } finally {
    clearInterval(timer);
  }
}

function createServer({ backend, version, roots }: Serving, documents: Documents): McpServer {
  const folders = new Folders(roots);
  const server = new McpServer({ name: "attache", version });
  const { count, rank } = backend.tokens;

  function tool<Shape extends z.ZodRawShape>(
    name: string,
    description: string,
    shape: Shape,
    work: (input: z.output<z.ZodObject<Shape>>, call: Call) => Promise<string>,
  ): void {
    const inputSchema: z.ZodType = z.strictObject({ ...shape, max_tokens });
    const annotations = { readOnlyHint: true, openWorldHint: false };
    server.registerTool(name, { description, inputSchema, annotations }, (given, context) => {
      const input = given as z.output<z.ZodObject<Shape>> & { max_tokens: number };
      const { signal } = context.mcpReq;
      return withProgress(context, (doing) =>
        work(input, { tokens: input.max_tokens, count, signal, doing }),
      );
    });
  }

  async function open(given: string, call: Call) {
    const file = await folders.resolve(given);
    call.doing(`Reading ${file.name}`);
    return { ...file, document: await documents.read(file) };
  }

  /** A file that cannot be read is told of, and the others are searched. */
  async function openAll(listed: ServedPath[], call: Call) {
    const unread: string[] = [];
    let [done, characters] = [0, 0];
    const files = await pLimit(FILES_AT_ONCE).map(listed, async (file): Promise<Searched[]> => {
      call.signal.throwIfAborted();
      if (characters > MOST_CHARACTERS)
        throw new AttacheError(
          "too_large",
          "There is too much text to search at once. Give a folder as path.",
        );
      call.doing(`Reading ${file.name}, ${++done} of ${listed.length}`);
      try {
        const document = await documents.read(file);
        characters += lengthOf(document);
        return [{ name: file.name, document }];
      } catch (error) {
        if (!(error instanceof AttacheError)) throw error;
        unread.push(warningLine({ code: error.code, message: `Not searched: ${error.message}` }));
        return [];
      }
    });
    return { files: files.flat(), unread: unread.sort() };
  }

  tool(
    "list_files",
    "Lists the files that are served, with their sizes.",
    { cursor },
    async (input, call) => {
      const lines = (await folders.list()).map(({ name, bytes }) => `${name} (${bytes} bytes)`);
      return lines.length > 0 ? pageOfLines(lines, input.cursor, call) : "There are no files.";
    },
  );

  tool(
    "outline",
    "Gives a file's length, its warnings, and its headings with their pages, or its sheets or members. Use it to choose what to read of a long file.",
    { path, cursor },
    async (input, call) => {
      const { name, document } = await open(input.path, call);
      return pageOfLines(outlineLines(name, document), input.cursor, call);
    },
  );

  tool(
    "read",
    "Reads a PDF, scan, Word, PowerPoint, Excel, mail, ZIP or text file as Markdown, with page markers. A long text ends in a cursor for the rest.",
    {
      path,
      pages: z.coerce.string().optional().describe("Pages or slides, such as 1-5,9."),
      sheet: z.string().optional().describe("A sheet's name."),
      cursor,
    },
    async (input, call) => {
      const { document, version, member } = await open(input.path, call);
      return readText(document, { ...input, version: `${version} ${member}` }, call);
    },
  );

  tool(
    "search",
    "Finds the passages that best match some words, each with its file, page and headings.",
    {
      query: z.string().trim().min(1).describe("Words that the passage would hold, or a question."),
      path: path.optional().describe("A file or a folder. Default: all files."),
    },
    async (input, call) => {
      const place = input.path === undefined ? undefined : await folders.resolve(input.path);
      const { files, unread } =
        input.path === undefined || place?.isFolder
          ? await openAll(await folders.list(place), call)
          : { files: [await open(input.path, call)], unread: [] };
      return searchFiles(files, input.query, unread, { ...call, rank });
    },
  );
  return server;
}

/** Serves folders over standard input and output, until the client closes its end. */
export function serveFolders(serving: Serving): void {
  const documents = new Documents(serving.backend, serving.passwords);
  serveStdio(() => createServer(serving, documents));
}
