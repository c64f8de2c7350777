// Validates docker-compose.yml, then runs the Dockerfile's build and the services' own commands
// and health checks natively. Only addresses and the data folder are replaced. No container runs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { obtainProgram } from "../../testing/obtain-program.ts";
import { freePorts, type ServerProcess, startServerProcess } from "../../testing/server-process.ts";
import { buildImage, type Image } from "./build-image.ts";
import {
  CHECKOUT,
  checkInstallSize,
  run,
  SAMPLES,
  temporaryFolder,
  USER_ENV,
} from "./check-tools.ts";

interface Service {
  command: string[];
  environment: Record<string, string | null>;
  healthcheck: { test: string[] };
  mem_limit: string;
  ports?: { host_ip: string }[];
  stop_grace_period: string;
}

type Services = Record<"api" | "worker" | "redis" | "open-webui", Service>;

function readServices(...options: string[]): Services {
  const command = ["docker-compose", ...options, "config", "--format", "json"];
  return JSON.parse(run(CHECKOUT, command)).services;
}

function checkServices(): Services {
  const services = readServices();
  assert.deepEqual(Object.keys(services), ["api", "redis", "worker"]);
  for (const [name, service] of Object.entries(readServices("--profile", "*"))) {
    assert.ok(service.healthcheck && service.mem_limit, `${name} lacks a health check or a limit`);
    const published = service.ports?.map((port) => port.host_ip);
    assert.deepEqual(published, ["api", "open-webui"].includes(name) ? ["127.0.0.1"] : undefined);
  }
  for (const { stop_grace_period, environment } of [services.api, services.worker]) {
    assert.ok(Number.parseInt(stop_grace_period, 10) > Number(environment.ATTACHE_DRAIN_TIMEOUT));
  }
  return services;
}

async function startRedis({ command: [command = "", ...words] }: Service, port: string) {
  const program = await obtainProgram({ command, condaPackage: command, debianPackage: command });
  assert.ok(program);
  return startServerProcess(program, {
    args: [...words, "--bind", "127.0.0.1", "--port", port],
    cwd: temporaryFolder(),
    isReady: (output) => output.includes("Ready to accept connections"),
  });
}

function startService(image: Image, service: Service, local: object): Promise<ServerProcess> {
  const settings = Object.entries(service.environment).map(([name, value]) => [name, value ?? ""]);
  const env = { ...USER_ENV, ...image.env, ...Object.fromEntries(settings), ...local };
  const [path = "", ...args] = [...image.entrypoint, ...service.command];
  const [, probe = "", ...words] = service.healthcheck.test;
  const isReady = () => spawnSync(probe, words, { env }).status === 0;
  return startServerProcess({ path, env }, { args, cwd: image.folder, isReady });
}

const services = checkServices();
const image = buildImage();
console.log(`The image's /app takes ${checkInstallSize(image.folder)} MB.`);
const [redisPort = "", apiPort, ...workerPorts] = (await freePorts(4)).map(String);
const local = {
  ATTACHE_HOST: "127.0.0.1",
  ATTACHE_DATA_DIR: temporaryFolder(),
  ATTACHE_REDIS_URL: `redis://127.0.0.1:${redisPort}`,
};
const redis = await startRedis(services.redis, redisPort);
const servers = await Promise.all([
  startService(image, services.api, { ...local, ATTACHE_PORT: apiPort }),
  ...workerPorts.map((port) =>
    startService(image, services.worker, { ...local, ATTACHE_WORKER_PORT: port }),
  ),
]);

for (const { name, text, build } of SAMPLES) {
  const body = new Uint8Array(await build([text]));
  const url = `http://127.0.0.1:${apiPort}/v1/parse?filename=${name}`;
  const answer = await (await fetch(url, { method: "POST", body })).text();
  assert.match(answer, new RegExp(text));
}
// As Open WebUI's loader calls it: by the name and with the key that the compose file gives it.
const { environment: webUi } = readServices("--profile", "open-webui")["open-webui"];
const { host, port } = new URL(webUi.EXTERNAL_DOCUMENT_LOADER_URL ?? "");
assert.deepEqual([host, port], [`api:${port}`, services.api.environment.ATTACHE_PORT]);
const headers = { host, authorization: `Bearer ${webUi.EXTERNAL_DOCUMENT_LOADER_API_KEY}` };
const load = request(`http://127.0.0.1:${apiPort}/process`, { method: "PUT", headers }).end("Rye");
const [loaded] = await once(load, "response");
assert.deepEqual(await json(loaded), [{ page_content: "Rye", metadata: { format: "text" } }]);

assert.deepEqual(await Promise.all(servers.map((server) => server.terminate())), [0, 0, 0]);
await redis.kill();
console.log("The API and two workers became healthy, parsed through Redis and stopped cleanly.");
