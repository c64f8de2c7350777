import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { startServerProcess } from "../../testing/server-process.ts";
import type { Bench } from "../scenario.ts";

export type Environment = Record<string, string>;

export interface Service {
  url: string;
  /** All that it printed until it was ready. */
  output: string;
  stop(): Promise<unknown>;
}

const LISTENING = /listening on (http:\/\/[\d.]+:\d+)\D/;

/** No setting of the user's shell reaches a side. */
function isolated(environment: Environment): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, AWS_EC2_METADATA_DISABLED: "true", ...environment };
}

/** Runs a bundled script to its end, and returns what it printed. */
export async function runProgram(
  bench: Bench,
  [script, ...words]: [string, ...string[]],
  environment: Environment = {},
): Promise<string> {
  const options = { env: isolated(environment), maxBuffer: Infinity };
  const args = [join(bench.build, script), ...words];
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
}

/** Starts a bundled script, and waits until it prints its address or else `ready`. */
export async function startService(
  bench: Bench,
  [script, ...words]: [string, ...string[]],
  environment: Environment = {},
  ready: RegExp = LISTENING,
): Promise<Service> {
  let output = "";
  const server = await startServerProcess(
    { path: process.execPath, env: isolated(environment) },
    {
      args: [script, ...words],
      cwd: bench.build,
      isReady(printed) {
        output = printed;
        return ready.test(printed);
      },
    },
  );
  return { url: LISTENING.exec(output)?.[1] ?? "", output, stop: server.terminate };
}

export async function withService<Result>(
  bench: Bench,
  command: [string, ...string[]],
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const { url, stop } = await startService(bench, command);
  return use(url).finally(stop);
}
