import { dirname } from "node:path";
import { parseJson } from "@attache/pipeline";
import { tooLarge } from "@attache/protocol/core";
import { type Environment, readSettings } from "@attache/runtime/settings";
import { isPipe, readInput } from "../command/local-file.ts";
import { LocalUploads } from "../command/local-uploads.ts";
import { openBackend, type ServerFlags } from "../command/open-backend.ts";
import { print, printWarning } from "../command/print.ts";
import { overlayOf, type RequestFlags } from "../command/request-flags.ts";

export interface PrepareFlags extends RequestFlags, ServerFlags {
  requestOnly?: boolean;
}

export async function prepare(
  environment: Environment,
  path: string,
  flags: PrepareFlags,
): Promise<void> {
  const overlay = overlayOf(flags);
  const { limits } = readSettings(environment);
  const bytes = await readInput(path, limits.bodyBytes);
  if (bytes.length > limits.bodyBytes) throw tooLarge("The request", "bodyBytes", limits);
  const body = overlay(parseJson(bytes, "The request", limits));
  const local = new LocalUploads(isPipe(path) ? "." : dirname(path));
  for (const { error, param } of local.claim(body)) if (error) throw error.at(param);

  const backend = await openBackend({ ...environment, ATTACHE_CACHE_TTL: "0" }, flags);
  const prepared = await backend.prepare(body, { uploads: local.uploads }).finally(backend.close);
  for (const { filename, warnings } of prepared.attachments) {
    for (const warning of warnings) printWarning(filename, warning);
  }
  for (const warning of prepared.warnings) printWarning(warning.param, warning);
  if (flags.requestOnly && prepared.parts) {
    for (const { request } of prepared.parts) await print(`${JSON.stringify(request)}\n`);
    return;
  }
  const output = flags.requestOnly ? prepared.request : prepared;
  await print(`${JSON.stringify(output, undefined, process.stdout.isTTY ? 2 : undefined)}\n`);
}
