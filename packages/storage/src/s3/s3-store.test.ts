import { createHash } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { inspect } from "node:util";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { hasS3, S3_CREDENTIALS, type S3Server, startS3 } from "../../../../testing/s3-server.ts";
import { freePorts } from "../../../../testing/server-process.ts";
import { storeContract } from "../../../../testing/store-contract.ts";
import { openBucket } from "./s3-bucket.ts";
import { parseS3Location } from "./s3-location.ts";
import { createS3Store } from "./s3-store.ts";

async function open(url) {
  const store = await createS3Store(url);
  onTestFinished(store.close);
  return store;
}

describe.skipIf(!hasS3)("on SeaweedFS", () => {
  let server: S3Server;
  let count = 0;
  beforeAll(async () => {
    server = await startS3();
    return server.close;
  });

  storeContract(() => createS3Store(server.url(`attache/run/${count++}`)));

  test("takes credentials from the environment, and creates its bucket", async () => {
    vi.stubEnv("AWS_ACCESS_KEY_ID", S3_CREDENTIALS.accessKey);
    vi.stubEnv("AWS_SECRET_ACCESS_KEY", S3_CREDENTIALS.secretKey);
    onTestFinished(() => void vi.unstubAllEnvs());
    const store = await open(`${server.endpoint}/another`);
    await store.put("a", "x");
    expect(await store.list("")).toEqual(["a"]);
  });

  test("says that credentials are refused, without showing them", async () => {
    const store = await open(server.url("attache").replace("open", "close"));
    const error = await store.put("a", "x").catch((failure) => failure);
    expect(error.message).toMatch(/HTTP 403\)\. Check the credentials/);
    expect(inspect(error, { depth: 9 })).not.toMatch(/sesame|attache-test/);
  });

  test("knows that it won a write whose answer was lost", async () => {
    const { port } = new URL(server.endpoint);
    let loseAnswer = false;
    const relay = createServer((client) => {
      const upstream = connect(Number(port), "127.0.0.1");
      client.on("error", () => {}).on("close", () => upstream.destroy());
      client.pipe(upstream).on("data", (chunk) => {
        if (loseAnswer) client.destroy();
        else client.write(chunk);
        loseAnswer = false;
      });
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void relay.close());
    const store = await open(server.url("attache/lost").replace(port, relay.address().port));
    await store.put("first", "x");
    loseAnswer = true;
    expect(await store.create("a", "x")).toBe(true);
    loseAnswer = true;
    expect(await store.create("a", "y")).toBe(false);
  });

  test("sweeps an abandoned upload once it is old", async () => {
    const url = server.url("attache/sweep");
    const [store, bucket] = await Promise.all([open(url), openBucket(parseS3Location(url))]);
    const uploads = async () => (await bucket.s3.listMultipartUploads(bucket.below(""))).Uploads;
    await bucket.ensure();
    const object = bucket.object("abandoned");
    const { UploadId } = await bucket.s3.createMultipartUpload(object);
    await bucket.s3.uploadPart({ ...object, UploadId, PartNumber: 1, Body: "x" });
    await store.sweep(Date.now() - 60_000);
    expect(await uploads()).toHaveLength(1);
    await store.sweep(Date.now() + 60_000);
    expect(await uploads()).toBeUndefined();
  });
});

test("is unavailable while the server is down, and stops reading a stream", async () => {
  const [port] = await freePorts(1);
  const store = await open(`http://key:secret@127.0.0.1:${port}/attache?region=local`);
  const endless = new Readable({ read: () => endless.push(Buffer.alloc(65_536)) });
  const results = await Promise.allSettled([store.get("a"), store.put("a", endless)]);
  const reason = { code: "unavailable", message: expect.stringContaining("ECONNREFUSED") };
  expect(results).toMatchObject([{ reason }, { reason }]);
  await vi.waitFor(() => expect(endless.destroyed).toBe(true));
});

test("reads both forms of URL", () => {
  expect(parseS3Location("s3://files/a/b/?region=eu-west-1")).toEqual({
    bucket: "files",
    prefix: "a/b/",
    region: "eu-west-1",
  });
  expect(parseS3Location("https://key:a%2Fb@s3.example:9000/files")).toEqual({
    bucket: "files",
    prefix: "",
    endpoint: "https://s3.example:9000",
    credentials: { accessKeyId: "key", secretAccessKey: "a/b" },
  });
});

test.each(["files", "s3://", "http://host", "ftp://host/files", "http://key:se/cret@host/files"])(
  "refuses the URL %s",
  (url) => expect(() => parseS3Location(url)).toThrow("ATTACHE_S3_URL must be"),
);

async function fakeServer(handler) {
  const server = await startLoopbackServer(async (request, response) =>
    handler(request, response, await text(request)),
  );
  onTestFinished(server.close);
  return `${server.origin.replace("//", "//key:secret@")}/files?region=us-east-1`;
}

test.each([
  ["ignores", 200],
  ["refuses", 501],
])("refuses at the start a server that %s conditional writes", async (fault, status) => {
  const url = await fakeServer(({ headers }, response) =>
    response.writeHead(headers["if-none-match"] ? status : 200).end(),
  );
  await expect(createS3Store(url)).rejects.toThrow(`The S3 store ${fault} conditional writes`);
});

test("sends the MD5 of a list of objects to delete", async () => {
  const digests = [];
  const url = await fakeServer(({ headers }, response, body) => {
    digests.push(headers["content-md5"], createHash("md5").update(body).digest("base64"));
    response.end("<DeleteResult/>");
  });
  const { s3 } = await openBucket(parseS3Location(url));
  await s3.deleteObjects({ Bucket: "files", Delete: { Objects: [{ Key: "a" }] } });
  s3.destroy();
  expect(digests).toEqual([digests[1], digests[1]]);
});
