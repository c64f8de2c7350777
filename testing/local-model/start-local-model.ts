import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { CACHE, obtainProgram } from "../obtain-program.ts";
import { freePorts, type ServerProcess, startServerProcess } from "../server-process.ts";

const SMALLEST_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
const PYTHON_PACKAGES = ["gguf", "huggingface_hub", "ml_dtypes", "safetensors"];

/** The path of a SmolLM2 model as GGUF. It is downloaded and converted once, which needs Python. */
export function obtainModel(repository = SMALLEST_MODEL): string {
  const folder = join(CACHE, "local-model");
  const model = join(folder, `${basename(repository)}.gguf`);
  if (existsSync(model)) return model;
  mkdirSync(folder, { recursive: true });
  const run = (path: string, ...words: string[]) => execFileSync(path, words, { stdio: "inherit" });
  const python = join(folder, "bin/python");
  run("python3", "-m", "venv", folder);
  run(python, "-m", "pip", "install", "--quiet", ...PYTHON_PACKAGES);
  run(python, join(import.meta.dirname, "to_gguf.py"), repository, `${model}.part`);
  renameSync(`${model}.part`, model);
  return model;
}

/** A real `llama-server` on loopback, with a GGUF file or else a small model that it downloads. */
export async function startLocalModel(
  window: number,
  model: string = obtainModel(),
): Promise<ServerProcess & { url: string }> {
  const program = await obtainProgram({
    command: "llama-server",
    condaPackage: "llama.cpp=*=cpu*",
  });
  if (!program) throw new Error("This needs llama-server.");
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const server = await startServerProcess(program, {
    args: ["--model", model, "--ctx-size", `${window}`, "--port", `${port}`],
    cwd: import.meta.dirname,
    isReady: () =>
      fetch(`${url}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
  });
  return { ...server, url };
}
