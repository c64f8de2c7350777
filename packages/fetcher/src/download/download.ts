import { AttacheError, describeLimit, type Limits } from "@attache/protocol/core";
import { type Answer, headerOf } from "../answer.ts";
import type { Connections } from "../connections.ts";
import type { Deadline } from "../deadline.ts";
import { exchange } from "../exchange.ts";
import type { UrlPolicy } from "../guard/url-policy.ts";
import { AnswerBody } from "./answer-body.ts";
import { filenameOfAnswer } from "./filename.ts";
import type { HostSlots } from "./host-slots.ts";
import { Retries } from "./retries.ts";
import { rewriteShareLink } from "./share-links.ts";
import { type Route, refuseStandInPage } from "./stand-in-page.ts";
import { mayExplainItself, statusFailure } from "./status-failure.ts";

export interface DownloadedFile {
  body: AsyncIterable<Buffer>;
  /** The caller's name for it, else the response's, else the path's. */
  filename: string;
}

/** What the operator has downloads send, by origin. */
export type HostHeaders = ReadonlyMap<string, Record<string, string>>;

export interface Download<T> {
  connections: Connections;
  policy: UrlPolicy;
  limits: Limits;
  hostHeaders: HostHeaders | undefined;
  slots: HostSlots;
  deadline: Deadline;
  signal: AbortSignal;
  urgent: boolean;
  filename: string | undefined;
  consume(file: DownloadedFile): Promise<T>;
}

/** How a request ended, unless by an error that no retry can help. */
type Outcome<T> = { value: T } | { location: string } | { failure: AttacheError };

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const HEADERS = { accept: "*/*", "accept-encoding": "gzip" };

async function readAnswer<T>(
  job: Download<T>,
  answer: Answer,
  url: URL,
  route: Route,
): Promise<Outcome<T>> {
  const status = answer.statusCode;
  const location = headerOf(answer, "location");
  if (REDIRECTS.has(status) && location) return { location };

  const body = new AnswerBody(answer, url, job.limits);
  if (status !== 200 && status !== 203) {
    return {
      failure: statusFailure(answer, url, mayExplainItself(status) ? await body.start() : ""),
    };
  }
  refuseStandInPage(answer, await body.start(), route);
  if (body.failure) return { failure: body.failure };
  const filename = job.filename ?? filenameOfAnswer(answer, route.visited);
  try {
    const value = await job.consume({ body, filename });
    return body.failure ? { failure: body.failure } : { value };
  } catch (error) {
    if (body.failure) return { failure: body.failure };
    throw error;
  }
}

async function attempt<T>(job: Download<T>, url: URL, route: Route): Promise<Outcome<T>> {
  let answered = false;
  // Chosen anew for each request, so that a redirect takes none of them to another origin.
  const headers = { ...HEADERS, ...job.hostHeaders?.get(url.origin) };
  const outgoing = { method: "GET", headers, signal: job.signal } as const;
  try {
    return await exchange(job.connections, url, outgoing, (answer) => {
      answered = true;
      return readAnswer(job, answer, url, route);
    });
  } catch (error) {
    if (!answered && error instanceof AttacheError) return { failure: error };
    throw error;
  }
}

/** The slot is kept between attempts, so a host that asks for a pause gets fewer requests. */
function visit<T>(
  job: Download<T>,
  url: URL,
  route: Route,
  retries: Retries,
): Promise<{ value: T } | { location: string }> {
  return job.slots.run(url.host, job, async () => {
    for (;;) {
      const outcome = await job.deadline.spend(url, () => attempt(job, url, route));
      if (!("failure" in outcome)) return outcome;
      await retries.waitAfter(outcome.failure, job.signal);
    }
  });
}

function checkRedirect(policy: UrlPolicy, location: string, from: URL): URL {
  const target = URL.parse(location, from.href);
  if (!target) {
    throw new AttacheError(
      "fetch_failed",
      `${from.host} redirected to an invalid URL. Check the link.`,
    );
  }
  try {
    return policy.check(target.href);
  } catch (error) {
    const message = `${from.host} redirected to a URL that is refused. ${(error as Error).message}`;
    throw new AttacheError("url_not_allowed", message);
  }
}

/** Follows a checked URL to its file, and gives that to `job.consume`. */
export async function download<T>(job: Download<T>, asked: URL): Promise<T> {
  const route: Route = { visited: [asked], shared: false, filename: job.filename };
  const retries = new Retries(job.limits);
  let url = asked;
  for (let redirects = 0; redirects <= job.limits.redirects; redirects++) {
    // Once only: a service that sends us back to the share link would otherwise make a loop.
    const direct = route.shared ? undefined : rewriteShareLink(url);
    if (direct) {
      url = job.policy.check(direct);
      route.shared = true;
    }
    route.visited.push(url);
    const outcome = await visit(job, url, route, retries);
    if ("value" in outcome) return outcome.value;
    url = checkRedirect(job.policy, outcome.location, url);
  }
  throw new AttacheError(
    "fetch_failed",
    `The download from ${asked.host} was redirected past ${describeLimit("redirects", job.limits)}. Use the file's final URL, or raise the setting.`,
  );
}
