import { AttacheError } from "@attache/protocol/core";
import { type Answer, headerOf } from "../answer.ts";
import { filenameOfUrl } from "./filename.ts";

/** How a download came to its answer. */
export interface Route {
  /** The caller's URL, then every one that was requested for it. */
  visited: [URL, ...URL[]];
  /** Whether one of them was a share link. */
  shared: boolean;
  /** What the caller named the file. */
  filename: string | undefined;
}

const PAGE_NAME = /\.x?html?$/i;
const FILE_NAME =
  /\.(pdf|do[ct][xm]?|xl[st][xmb]?|p(pt|ps|ot)[xm]?|od[tsp]|rtf|epub|eml|msg|mbox|p7m|[ct]sv|txt|md|jsonl?|zip|png|jpe?g|gif|webp|tiff?|bmp|avif|hei[cf])$/i;
const SIGN_IN =
  /(^|[/._-])(log[_-]?[io]n|sign[_-]?in|servicelogin|sso|saml2?|oauth2?|auth|authorize|authenticate)([/.]|$)/i;

function isPage(answer: Answer, bodyStart: string): boolean {
  // Reporting tools export HTML as .xls or .doc, but label it as such or as an attachment.
  if (/^\s*attachment/i.test(headerOf(answer, "content-disposition"))) return false;
  const type = headerOf(answer, "content-type");
  if (!/^(text\/html|application\/xhtml|$)/i.test(type)) return false;
  // Scripts serve real files as text/html, which is their default, so the bytes have to agree.
  return (
    /^\s*</.test(bodyStart) && /<(!doctype html|html|head|body|script|form)\b/i.test(bodyStart)
  );
}

function isSignIn(url: URL): boolean {
  return SIGN_IN.test(url.hostname + url.pathname);
}

/**
 * Throws if a web page came where something else was asked for: by a share link, by a name with a
 * file's extension, or by a URL that led to a sign-in address. Any other page is a file like any.
 */
export function refuseStandInPage(answer: Answer, bodyStart: string, route: Route): void {
  if (!isPage(answer, bodyStart)) return;
  const [asked] = route.visited;
  const answered = route.visited.at(-1) ?? asked;
  const names = [route.filename ?? "", filenameOfUrl(asked.href)];
  const name = names.find((each) => PAGE_NAME.test(each) || FILE_NAME.test(each)) ?? "";
  const sentToSignIn = isSignIn(answered) && !isSignIn(asked);
  if (!sentToSignIn && !route.shared && !FILE_NAME.test(name)) return;

  const wantsSignIn = sentToSignIn || /type=["']?password/i.test(bodyStart);
  throw new AttacheError(
    "fetch_failed",
    wantsSignIn
      ? `${answered.host} served a login page in place of the file. Make the link public, use a signed URL, or send the file's bytes instead.`
      : `${answered.host} served a web page, such as a login or preview page, in place of the file. Use a public, direct download link; to read the page itself, give a filename that ends in .html.`,
  );
}
