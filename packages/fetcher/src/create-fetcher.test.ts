import { once } from "node:events";
import { text } from "node:stream/consumers";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { AttacheError, DEFAULT_LIMITS } from "@attache/protocol/core";
import { generate } from "selfsigned";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startLoopbackServer } from "../../../testing/loopback-server.ts";
import { createFetcher, createUrlPolicy } from "./index.ts";

const read = async ({ body, filename }) => ({ filename, text: await text(body) });
const answer =
  (status, headers = {}, body = "") =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);
const file = answer(200, {}, "contents");
const inTurn =
  (...handlers) =>
  (request, response) =>
    (handlers.length > 1 ? handlers.shift() : handlers[0])(request, response);
const addresses = (...list) => list.map((address) => ({ address, family: 4 }));

async function serve(handler, tls) {
  const server = await startLoopbackServer(handler, tls);
  onTestFinished(server.close);
  return server;
}

function fetcherFor(allow, { limits, ...options } = {}) {
  const fetcher = createFetcher({
    policy: createUrlPolicy(allow),
    limits: { ...DEFAULT_LIMITS, ...limits },
    lookup: async () => addresses("127.0.0.1"),
    ...options,
  });
  onTestFinished(fetcher.close);
  return fetcher;
}

async function setUp(handler, limits) {
  const server = await serve(handler);
  const fetcher = fetcherFor([server.origin], { limits });
  const get = (path = "/a?secret", options = {}, consume = read) =>
    fetcher.download(server.origin + path, consume, options);
  return { ...server, fetcher, get };
}

async function expectFailure(download, code, message) {
  const error = await download.then(
    () => expect.unreachable(),
    (thrown) => thrown,
  );
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
  expect(error.message).not.toContain("secret");
}

describe("over TLS", async () => {
  const { cert, private: key } = await generate([{ name: "commonName", value: "files.test" }], {
    keyType: "ec",
    algorithm: "sha256",
  });
  const serveTls = async (handler) => {
    const server = await serve(handler, { key, cert });
    return { ...server, url: `https://files.test:${server.port}/a.txt?secret` };
  };

  it.each(["files.test", "127.0.0.0/8"])("downloads from a host opened by %s", async (entry) => {
    const { url, requests, port } = await serveTls(file);
    expect(await fetcherFor([entry], { ca: cert }).download(url, read)).toEqual({
      filename: "a.txt",
      text: "contents",
    });
    expect(requests).toMatchObject([
      { url: "/a.txt?secret", headers: { host: `files.test:${port}` } },
    ]);
  });

  it("refuses an unknown certificate, or one for another name, at once", async () => {
    const { url } = await serveTls(file);
    const lookup = vi.fn(async () => addresses("127.0.0.1"));
    await expectFailure(
      fetcherFor(["files.test"], { lookup }).download(url, read),
      "fetch_failed",
      "certificate is not trusted",
    );
    const other = fetcherFor(["other.test"], { ca: cert, lookup }).download(
      url.replace("files", "other"),
      read,
    );
    await expectFailure(other, "fetch_failed", "ALTNAME");
    expect(lookup).toHaveBeenCalledTimes(2);
  });

  it("refuses a public name that resolves to a private address", async () => {
    const { url, requests } = await serveTls(file);
    const fetcher = fetcherFor([], { ca: cert });
    await expectFailure(
      fetcher.download(url, read),
      "url_not_allowed",
      "files.test resolves to a private",
    );
    await expectFailure(
      fetcher.post(url, { headers: {}, body: "" }),
      "url_not_allowed",
      "resolves to",
    );
    expect(requests).toEqual([]);
  });

  it("checks every address of the answer", async () => {
    const { url } = await serveTls(file);
    const lookup = async () => addresses("127.0.0.1", "127.0.0.2");
    await expectFailure(
      fetcherFor(["127.0.0.1"], { ca: cert, lookup }).download(url, read),
      "url_not_allowed",
      "resolves to",
    );
  });

  it("connects to the address it checked, and checks again when the answer changes", async () => {
    const { url, requests } = await serveTls(
      answer(302, { location: "/next", connection: "close" }),
    );
    const lookup = vi
      .fn()
      .mockResolvedValueOnce(addresses("127.0.0.1"))
      .mockResolvedValue(addresses("127.0.0.2"));
    await expectFailure(
      fetcherFor(["127.0.0.1"], { ca: cert, lookup }).download(url, read),
      "url_not_allowed",
      "resolves to",
    );
    expect([requests.length, lookup.mock.calls.length]).toEqual([1, 2]);
  });

  it("keeps an origin's exemption to its port", async () => {
    const [opened, shut] = [await serveTls(file), await serveTls(file)];
    const fetcher = fetcherFor([new URL(opened.url).origin], { ca: cert });
    expect((await fetcher.download(opened.url, read)).text).toBe("contents");
    await expectFailure(fetcher.download(shut.url, read), "url_not_allowed", "resolves to");
  });
});

it("reuses a connection, until the fetcher closes", async () => {
  const { get, fetcher, requests } = await setUp(file);
  await get();
  await get();
  expect(requests[1].socket).toBe(requests[0].socket);
  await Promise.all([once(requests[0].socket, "close"), fetcher.close()]);
});

describe("redirects", () => {
  it("are followed, and may supply the name", async () => {
    const location = Buffer.from("../é/report.pdf").toString("latin1");
    const { get, requests } = await setUp(inTurn(answer(307, { location }), file));
    expect(await get("/files/7")).toEqual({ filename: "report.pdf", text: "contents" });
    expect(requests[1].url).toBe("/%C3%A9/report.pdf");
  });

  it("are checked", async () => {
    const inner = await serve(file);
    const { get } = await setUp(answer(302, { location: `${inner.origin}/?secret` }));
    await expectFailure(get(), "url_not_allowed", "redirected to a URL that is refused");
    expect(inner.requests).toEqual([]);
  });

  it("end at the limit", async () => {
    const { get, requests } = await setUp(answer(302, { location: "/a?secret" }));
    await expectFailure(get(), "fetch_failed", "5 redirects (ATTACHE_MAX_REDIRECTS)");
    expect(requests).toHaveLength(6);
  });
});

describe("the filename", () => {
  it.each([
    ["attachment; filename=a.pdf; filename*=UTF-8''%E2%82%AC.pdf", "€.pdf"],
    ['attachment; filename="..\\\\..\\\\b.pdf"', "b.pdf"],
    [Buffer.from('inline; filename="报告.pdf"').toString("latin1"), "报告.pdf"],
    ["attachment; filename=Annual report.pdf", "Annual report.pdf"],
    ['attachment; filename="', "path.txt"],
  ])("of %j is %s", async (header, filename) => {
    const { get } = await setUp(answer(200, { "content-disposition": header }, Buffer.from("x")));
    expect((await get("/path.txt")).filename).toBe(filename);
    expect((await get("/path.txt", { filename: "mine.txt" })).filename).toBe("mine.txt");
  });
});

describe("size", () => {
  it.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["deflate", deflateRawSync],
    ["br", brotliCompressSync],
    ["utf-8", Buffer.from],
  ])("is taken after decoding %s", async (coding, encode) => {
    const body = (length) =>
      answer(200, { "content-encoding": coding }, encode("a".repeat(length)));
    const { get } = await setUp(inTurn(body(100_000), body(100_001)), { fileBytes: 100_000 });
    expect((await get()).text).toBe("a".repeat(100_000));
    await expectFailure(get(), "too_large", "100,000 bytes (ATTACHE_MAX_FILE_BYTES)");
  });

  it("is refused from the declared length, before any byte", async () => {
    const { get } = await setUp((_request, response) =>
      response.writeHead(200, { "content-length": 1e12 }).flushHeaders(),
    );
    await expectFailure(get(), "too_large", "ATTACHE_MAX_FILE_BYTES");
  });

  it("stops a compression bomb that never ends, and hangs up on it", async () => {
    const member = gzipSync(Buffer.alloc(10_000_000));
    const { get, requests } = await setUp(
      (_request, response) => response.writeHead(200, { "content-encoding": "gzip" }).write(member),
      { fileBytes: 1_000_000 },
    );
    await expectFailure(get(), "too_large", "ATTACHE_MAX_FILE_BYTES");
    await vi.waitFor(
      () => expect(requests.map(({ socket }) => socket.destroyed)).toEqual([true]),
      10_000,
    );
  });

  it.each([
    ["gzip", gzipSync("contents").subarray(0, 15), "not compressed as its Content-Encoding says"],
    ["gzip, gzip", gzipSync(gzipSync("contents")), "in a way that was not asked for"],
  ])("never passes on bytes that %s did not decode", async (coding, body, message) => {
    const { get } = await setUp(answer(200, { "content-encoding": coding }, body));
    await expectFailure(get(), "fetch_failed", message);
  });

  it("never takes less than the declared length for the file", async () => {
    const { get } = await setUp(
      answer(200, { "content-length": 99_000, connection: "close" }, "a".repeat(9000)),
    );
    await expectFailure(get(), "fetch_failed", "before the whole answer had arrived");
  });

  it.each([4, 300_000])(
    "never takes the first %i bytes of a longer file, as declared",
    async (length) => {
      const { get } = await setUp(
        answer(200, { "content-length": length }, "a".repeat(length + 9)),
      );
      await expectFailure(get(), "fetch_failed", "more than its Content-Length");
    },
  );
});

describe("time", () => {
  const drip = (_request, response) => {
    response.write("a".repeat(9000));
    const timer = setInterval(() => response.write("a"), 20);
    response.on("close", () => clearInterval(timer));
  };

  it.each([
    ["a drip", drip],
    ["silence", () => {}],
  ])("runs out for %s", async (_name, handler) => {
    const { get } = await setUp(handler, { downloadSeconds: 0.3 });
    await expectFailure(get(), "fetch_failed", "0.3 seconds (ATTACHE_FETCH_TIMEOUT)");
  });

  it("runs out for a look-up that never answers", async () => {
    const fetcher = fetcherFor([], {
      lookup: () => new Promise(() => {}),
      limits: { downloadSeconds: 0.1 },
    });
    await expectFailure(
      fetcher.download("https://files.test/", read),
      "fetch_failed",
      "ATTACHE_FETCH_TIMEOUT",
    );
  });

  it("does not run while a download waits for its host", async () => {
    const handler = (request, response) => request.url === "/quick" && response.end("contents");
    const { get } = await setUp(handler, { downloadSeconds: 1, downloadsPerHost: 1 });
    const ended = [];
    await Promise.all(
      ["/stuck", "/stuck", "/quick"].map((path) =>
        get(path).then(
          ({ text }) => ended.push(text),
          ({ code }) => ended.push(code),
        ),
      ),
    );
    expect(ended).toEqual(["fetch_failed", "fetch_failed", "contents"]);
  });

  it("ends with the signal's reason, or when the fetcher closes", async () => {
    const { get, fetcher, requests } = await setUp(drip);
    const controller = new AbortController();
    const outcomes = Promise.allSettled([get("/a", { signal: controller.signal }), get()]);
    await vi.waitFor(() => expect(requests).toHaveLength(2), 10_000);
    controller.abort("enough");
    await fetcher.close();
    expect(await outcomes).toMatchObject([
      { reason: "enough" },
      { reason: { code: "unavailable" } },
    ]);
  });
});

describe("retries", () => {
  it("start the consumer afresh after a server error and a broken body, however it reports that", async () => {
    const broken = (_request, response) =>
      response.write("a".repeat(9000), () => response.socket.end());
    const { get } = await setUp(inTurn(answer(503), broken, file));
    const wrapping = (download) =>
      read(download).catch(() => Promise.reject(new AttacheError("unavailable", "Store")));
    expect((await get("/a", {}, wrapping)).text).toBe("contents");
  });

  it.each([
    [500, 4],
    [404, 1],
    [403, 1],
    [206, 1],
  ])("make HTTP %i take %i attempts", async (status, attempts) => {
    const { get, requests } = await setUp(answer(status, {}, "secret"));
    await expectFailure(get(), "fetch_failed", `HTTP ${status}`);
    expect(requests).toHaveLength(attempts);
  });

  it("leave the consumer's own error alone", async () => {
    const { get, requests } = await setUp(file);
    const full = new AttacheError("unavailable", "The store is full.");
    await expect(get("/a", {}, () => Promise.reject(full))).rejects.toBe(full);
    expect(requests).toHaveLength(1);
  });

  it("wait as long as Retry-After asks, unless that is past the limit", async () => {
    const { get } = await setUp(
      inTurn(answer(429, { "retry-after": 1 }), file, answer(503, { "retry-after": 3600 })),
    );
    const started = performance.now();
    await get();
    expect(performance.now() - started).toBeGreaterThan(950);
    await expectFailure(get(), "fetch_failed", "Waiting the 3600 seconds it asked for");
  });

  it("are not spent on a name that does not exist", async () => {
    const lookup = vi.fn().mockRejectedValue(Object.assign(new Error(), { code: "ENOTFOUND" }));
    await expectFailure(
      fetcherFor([], { lookup }).download("https://files.test/?secret", read),
      "fetch_failed",
      "does not exist",
    );
    expect(lookup).toHaveBeenCalledTimes(1);
  });
});

describe("a refusal", () => {
  it.each([
    [403, "X-Amz-Date=20200101T000000Z&X-Amz-Expires=60&X-Amz-Signature=secret", "", "has expired"],
    [403, "Expires=1600000000&Signature=secret", "", "has expired"],
    [403, "se=2020-01-01T00%3A00%3A00Z&sig=secret", "", "has expired"],
    [400, "key=secret", "<Code>ExpiredToken</Code>", "has expired"],
    [403, "Expires=99999999999&Signature=secret", "", "signature was refused"],
    [401, "id=secret", "", "not public"],
  ])("with HTTP %i of ?%s is explained", async (status, query, body, message) => {
    const { get } = await setUp(answer(status, {}, body));
    await expectFailure(get(`/a.pdf?${query}`), "fetch_failed", message);
  });
});

describe("a web page", () => {
  const PAGE = "\ufeff\n<!DOCTYPE html><html><body>Hello</body></html>";
  const HTML = { "content-type": "text/html; charset=utf-8" };
  const page = answer(200, HTML, PAGE);
  const after = (location) => inTurn(answer(302, { location }), page);

  it.each([
    ["/report.pdf?secret", undefined, page, "such as a login or preview page"],
    ["/view?secret", "Report.XLSX", page, "such as a login or preview page"],
    [
      "/a.docx",
      undefined,
      answer(200, HTML, '<form><input type="password">'),
      "served a login page",
    ],
    ["/files/7", undefined, after("/users/sign_in?secret"), "served a login page"],
  ])("is refused for %s named %s", async (path, filename, handler, message) => {
    await expectFailure((await setUp(handler)).get(path, { filename }), "fetch_failed", message);
  });

  it.each([
    ["/article", undefined, page],
    ["/wiki/Node.js", undefined, page],
    ["/wiki/File:Map.pdf", "page.html", page],
    ["/old", undefined, after("/authors/login-tips")],
    ["/login", undefined, after("/login/")],
    ["/export.xls", undefined, answer(200, { "content-type": "application/vnd.ms-excel" }, PAGE)],
    ["/export.doc", undefined, answer(200, { ...HTML, "content-disposition": "attachment" }, PAGE)],
    ["/mislabelled.pdf", undefined, answer(200, HTML, "%PDF-1.7 Hello <html>")],
  ])("passes for %s named %s", async (path, filename, handler) => {
    expect((await (await setUp(handler)).get(path, { filename })).text).toContain("Hello");
  });
});

describe("post", () => {
  it("sends once, and reports the status and Retry-After", async () => {
    let received = "";
    const date = {
      date: "Wed, 01 Jan 2020 00:00:00 GMT",
      "retry-after": "Wed, 01 Jan 2020 00:00:30 GMT",
    };
    const { fetcher, origin, requests } = await setUp(async (request, response) => {
      received = await text(request);
      response.writeHead(503, date).write("never ends");
    });
    expect(await fetcher.post(origin, { headers: { "webhook-id": "7" }, body: "é" })).toEqual({
      status: 503,
      retryAfterSeconds: 30,
    });
    expect([received, requests]).toMatchObject([
      "é",
      [{ method: "POST", headers: { "webhook-id": "7" } }],
    ]);
    if (!requests[0].socket.destroyed) await once(requests[0].socket, "close");
  });

  it("follows no redirect", async () => {
    const { fetcher, origin, requests } = await setUp(answer(307, { location: "/next" }));
    expect(await fetcher.post(origin, { headers: {}, body: "" })).toEqual({ status: 307 });
    expect(requests).toHaveLength(1);
  });
});
