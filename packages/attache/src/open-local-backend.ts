import { readFileObject } from "@attache/converter";
import { type Call, type Log, OPEN_TENANT } from "@attache/pipeline";
import { optionsSchema, validate } from "@attache/protocol";
import { openRuntime } from "@attache/runtime";
import { type Environment, readSettings } from "@attache/runtime/settings";
import type { Backend, CallInput } from "./backend.ts";
import { localBatches } from "./local-batches.ts";
import { readUpload } from "./read-upload.ts";
import { scratchFolder } from "./scratch-folder.ts";

const KEPT_FAULTS = 100;

/**
 * The server's pipeline in this process. Its store is `folder`, or a temporary one: never that of
 * a server which the same environment sets up, and nor is its queue.
 */
export async function openLocalBackend(
  environment: Environment,
  folder?: string,
): Promise<Backend> {
  const given = readSettings(environment);
  const store = scratchFolder(folder);
  const settings = { ...given, dataDirectory: store.path, redisUrl: undefined, s3Url: undefined };
  const faults: unknown[] = [];
  function noteFault({ err }: { err?: unknown }): void {
    if (err && faults.push(err) > KEPT_FAULTS) faults.shift();
  }
  const log: Log = { info() {}, warn: noteFault, error: noteFault };
  const runtime = await openRuntime({ settings, log, isTemporary: true }).catch((error) => {
    store.remove();
    throw error;
  });
  const { pipeline } = runtime;
  const consumer = pipeline.consumeJobs(settings.parsers);
  const stopUpkeep = pipeline.startUpkeep();

  function call<Result>(
    { uploads, signal }: CallInput,
    work: (call: Call) => Promise<Result>,
  ): Promise<Result> {
    return pipeline.call(OPEN_TENANT, signal, async (call) => {
      for (const [name, upload] of uploads) await call.addUpload(name, readUpload(upload));
      signal?.throwIfAborted();
      const result = await work(call);
      signal?.throwIfAborted();
      return result;
    });
  }

  return {
    parse: (file, options, input) =>
      call(input, (call) =>
        call.parse(readFileObject(file), validate(optionsSchema, options, ["options"])),
      ),
    async read(file, options, input) {
      const { document, report } = await call(input, (call) =>
        call.read(readFileObject(file), options),
      );
      return { document, sha256: String(report.sha256) };
    },
    tokens: runtime.tokens,
    async prepare(request, input) {
      const { json } = await call(input, (call) => call.prepare(request));
      return JSON.parse(Buffer.concat(json).toString());
    },
    batches: localBatches(runtime, faults),
    async close() {
      await stopUpkeep();
      await consumer.drain(1000);
      await runtime.close();
      store.remove();
    },
  };
}
