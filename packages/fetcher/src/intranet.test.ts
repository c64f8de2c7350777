import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { generate } from "selfsigned";
import { describe, expect, it, onTestFinished } from "vitest";
import { startLoopbackServer } from "../../../testing/loopback-server.ts";
import { createFetcher, createUrlPolicy } from "./index.ts";

const read = ({ body }) => text(body);

async function serve(handler, tls?) {
  const server = await startLoopbackServer(handler, tls);
  onTestFinished(server.close);
  return server;
}

function fetcherFor(allow, options) {
  const fetcher = createFetcher({
    policy: createUrlPolicy(allow),
    limits: DEFAULT_LIMITS,
    ...options,
  });
  onTestFinished(fetcher.close);
  return fetcher;
}

it("sends a host's headers within its origin, and not past it or with a webhook", async () => {
  const other = await serve((_request, response) => response.end("contents"));
  const wiki = await serve(({ url }, response) =>
    response.writeHead(302, { location: url === "/a" ? "/b" : other.origin }).end(),
  );
  const hostHeaders = new Map([[wiki.origin, { "x-token": "secret" }]]);
  const fetcher = fetcherFor([wiki.origin, other.origin], { hostHeaders });
  expect(await fetcher.download(`${wiki.origin}/a`, read)).toBe("contents");
  await fetcher.post(wiki.origin, { headers: {}, body: "" });
  const tokens = [...wiki.requests, ...other.requests].map(({ headers }) => headers["x-token"]);
  expect(tokens).toEqual(["secret", "secret", undefined, undefined]);
});

describe("through a proxy", async () => {
  const { cert, private: key } = await generate([{ name: "commonName", value: "files.test" }], {
    keyType: "ec",
    algorithm: "sha256",
  });
  const unknownName = () => Promise.reject(Object.assign(new Error(), { code: "ENOTFOUND" }));

  /** The proxy leads every tunnel to the test's own server. */
  async function setUp({
    handler = (_request, response) => response.end("contents"),
    status = 200,
    lookup = unknownName,
    allow = [],
  } = {}) {
    const files = await serve(handler, { key, cert });
    const tunnels = [];
    const proxy = createServer().on("connect", ({ url, headers }, socket) => {
      tunnels.push([url, headers["proxy-authorization"]]);
      socket.on("error", () => {}).write(`HTTP/1.1 ${status} Done\r\n\r\n`);
      socket.pipe(connect(files.port, "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    const fetcher = fetcherFor(allow, {
      proxy: `http://me:p%40ss@127.0.0.1:${proxy.address().port}`,
      lookup,
      ca: cert,
    });
    return {
      tunnels,
      download: (url = "https://files.test/a") => fetcher.download(url, read),
      files,
    };
  }
  const toLoopback = async () => [{ address: "127.0.0.1", family: 4 }];

  it("downloads from a name that only the proxy can resolve", async () => {
    const { download, tunnels } = await setUp();
    expect(await download()).toBe("contents");
    expect(tunnels).toEqual([["files.test:443", `Basic ${btoa("me:p@ss")}`]]);
  });

  it("still checks the host's certificate", async () => {
    await expect((await setUp()).download("https://other.test/")).rejects.toMatchObject({
      code: "fetch_failed",
      message: expect.stringContaining("CERT"),
    });
  });

  it("still refuses a name that resolves to a private address, and a redirect to one", async () => {
    const resolving = await setUp({ lookup: toLoopback });
    await expect(resolving.download()).rejects.toMatchObject({ code: "url_not_allowed" });
    const handler = (_request, response) =>
      response.writeHead(302, { location: "https://127.0.0.1/" }).end();
    const redirecting = await setUp({ handler });
    await expect(redirecting.download()).rejects.toMatchObject({ code: "url_not_allowed" });
    expect([resolving.tunnels.length, redirecting.tunnels.length]).toEqual([0, 1]);
  });

  it("goes straight to a host that the operator allows", async () => {
    const { download, tunnels, files } = await setUp({ lookup: toLoopback, allow: ["files.test"] });
    expect([await download(`https://files.test:${files.port}/`), tunnels]).toEqual([
      "contents",
      [],
    ]);
  });

  it("names the proxy when it refuses", async () => {
    await expect((await setUp({ status: 407 })).download()).rejects.toThrow(
      "The proxy would not connect to files.test:443 (HTTP 407)",
    );
  });
});
