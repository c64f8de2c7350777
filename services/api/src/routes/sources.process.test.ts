import { beforeAll, describe, expect, test } from "vitest";
import { createClient } from "../../../../packages/storage/src/s3/s3-bucket.ts";
import { parseS3Location } from "../../../../packages/storage/src/s3/s3-location.ts";
import { ApiCaller, askAbout, serverForTest } from "../../../../testing/api-caller.ts";
import { hasS3, startS3 } from "../../../../testing/s3-server.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const OBJECTS = {
  "legal/Lease #2?.txt": "The lease",
  "legal/large.txt": "Long ".repeat(1000),
  "legal-private/pay.txt": "The pay",
  "store/kept.txt": "Another tenant's",
};

test("with nothing listed, an S3 URL is not allowed", async () => {
  const { api } = await serverForTest();
  const { body } = await api.post("/v1/parse", { file_url: "s3://files/legal/a.txt" });
  expect(body.error.code).toBe("url_not_allowed");
});

describe.skipIf(!hasS3)("with ATTACHE_SOURCES", () => {
  let url: string;
  beforeAll(async () => {
    const s3 = await startS3();
    const client = await createClient(parseS3Location(s3.url("files")));
    await client.createBucket({ Bucket: "files" });
    for (const [Key, Body] of Object.entries(OBJECTS))
      await client.putObject({ Bucket: "files", Key, Body });
    client.destroy();
    const server = await startTestServer({
      ATTACHE_S3_URL: s3.url("files/store"),
      ATTACHE_API_KEYS: "legal:legal,audit:audit,sales:sales",
      ATTACHE_SOURCES: "legal:s3://files/legal,audit:s3://files",
      ATTACHE_MAX_FILE_BYTES: "1000",
    });
    url = server.url;
    return () => server.close().then(s3.close);
  });

  test.each([
    ["legal", "legal/Lease #2?.txt", "The lease"],
    ["legal", "legal/Lease%20%232%3F.txt", "The lease"],
    ["audit", "legal-private/pay.txt", "The pay"],
    ["legal", "legal/missing.txt", "fetch_failed"],
    ["legal", "legal/large.txt", "too_large"],
    ["sales", "legal/Lease #2?.txt", "url_not_allowed"],
    ["legal", "legal-private/pay.txt", "url_not_allowed"],
    ["legal", "legal/../legal-private/pay.txt", "url_not_allowed"],
    ["legal", "legal/%2e%2e/legal-private/pay.txt", "url_not_allowed"],
    ["audit", "store/kept.txt", "url_not_allowed"],
    ["audit", "/store/kept.txt", "url_not_allowed"],
    ["audit", "", "url_not_allowed"],
  ])("%s asking for %j gets %s", async (tenant, key, expected) => {
    const { body } = await new ApiCaller(url, tenant).post("/v1/parse", {
      file_url: `s3://files/${key}`,
    });
    expect(body.text ?? body.error.code).toBe(expected);
  });

  test("an image cannot be passed on as an S3 URL", async () => {
    const image = { type: "image_url", image_url: { url: "s3://files/legal/a.png" } };
    const { body } = await new ApiCaller(url, "legal").post("/v1/prepare", askAbout([image]));
    expect(body.error.code).toBe("invalid_request");
  });
});
