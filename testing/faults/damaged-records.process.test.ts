import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { inlineFile, linesAbout, PATIENCE, serverForTest } from "../api-caller.ts";
import { startLoopbackServer } from "../loopback-server.ts";

const folderOf = ({ dataDirectory }, id) => join(dataDirectory, "batches", "open", id);
const batchOf = (text) => ({ requests: linesAbout([inlineFile("a.txt", text)]) });

/** A hard link may share the bytes with a file that is to stay whole. */
async function replace(path, content) {
  await rm(path);
  await writeFile(path, content);
}

test.each(["batch", "plan", "end", "groups", "settled", "results", "documents"])(
  "an empty %s record harms no other batch, and its own can be deleted",
  async (name) => {
    const server = await serverForTest();
    const { api } = server;
    const sound = await api.runBatch(batchOf("Sound"));
    const { id } = (await api.runBatch(batchOf("Damaged"))).batch;
    const path = join(folderOf(server, id), name);
    for (const each of await readdir(path).catch(() => [""])) await replace(join(path, each), "");
    expect((await api.get("/v1/batches")).body.data).toContainEqual(sound.batch);
    expect((await api.get(`/v1/batches/${sound.batch.id}/results`)).body).toEqual(sound.results);
    expect((await api.send("DELETE", `/v1/batches/${id}`)).status).toBe(200);
    expect(existsSync(folderOf(server, id))).toBe(false);
  },
);

test("expiry goes on past a batch whose record is empty", async () => {
  const server = await serverForTest({ ATTACHE_BATCH_TTL: "4" });
  const ids = [];
  for (const text of ["First", "Second"])
    ids.push((await server.api.post("/v1/batches", batchOf(text))).body.id);
  await replace(join(folderOf(server, ids[0]), "batch"), "");
  const left = () => ids.filter((id) => existsSync(folderOf(server, id)));
  await vi.waitFor(() => expect(left()).toEqual([]), PATIENCE);
});

test("a job that throws every time ends its requests with an error", async () => {
  const held = [];
  const site = await startLoopbackServer((_request, response) => held.push(response));
  onTestFinished(site.close);
  const server = await serverForTest({ ATTACHE_FETCH_ALLOW: site.origin });
  const requests = linesAbout([{ file_url: `${site.origin}/a.txt` }]);
  const { id } = (await server.api.post("/v1/batches", { requests })).body;
  await vi.waitUntil(() => held.length > 0, PATIENCE);
  // Readable as a record, but of a shape that no job can work with.
  const group = join(folderOf(server, id), "groups", "0");
  const record = JSON.parse(await readFile(group, "utf8"));
  record.data.requests[0].attachments = null;
  await replace(group, JSON.stringify(record));
  held[0].end("Text");
  expect((await server.api.waitFor(id)).requests).toMatchObject({ pending: 0, failed: 1 });
  expect((await server.api.get(`/v1/batches/${id}/results`)).body).toMatchObject([
    { custom_id: "r0", error: { code: "internal_error" } },
  ]);
  expect(server.logs.join()).toContain("job given up");
});
