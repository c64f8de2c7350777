import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, symlink } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

export const CACHE: string = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "attache-tests",
);

export interface ProgramSource {
  command: string;
  condaPackage: string;
  /** The package that holds the command. Its missing libraries are unpacked beside it. */
  debianPackage?: string;
}

export interface Program {
  path: string;
  env: NodeJS.ProcessEnv;
}

function findOnPath(command: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, command)).find((path) => existsSync(path));
}

async function installFromConda(source: ProgramSource, folder: string): Promise<void> {
  const target = ["--prefix", join(folder, "usr"), "--override-channels", "-c", "conda-forge"];
  await run("micromamba", ["create", "--yes", "--quiet", ...target, source.condaPackage]);
}

/** Needs no root: the package lists are private, and nothing is installed into the system. */
async function unpackFromDebian({ debianPackage }: ProgramSource, folder: string): Promise<void> {
  if (!debianPackage) throw new Error("Debian has no package of it");
  const lists = join(folder, "lists");
  await mkdir(join(lists, "partial"), { recursive: true });
  const options = ["-o", `Dir::State::Lists=${lists}`, "-o", `Dir::Cache=${lists}`];
  const apt = (...words: string[]) => run("apt-get", [...options, ...words], { cwd: folder });
  await apt("update");
  const plan = await apt("install", "--simulate", "--no-install-recommends", debianPackage);
  const missing = [...plan.stdout.matchAll(/^Inst (\S+)/gm)].map(([, name]) => name as string);
  await apt("download", ...new Set([debianPackage, ...missing]));
  for (const file of await readdir(folder)) {
    if (file.endsWith(".deb")) await run("dpkg", ["-x", file, "."], { cwd: folder });
  }
  await rm(lists, { recursive: true });
}

async function cachedProgram(command: string): Promise<Program | undefined> {
  const path = join(CACHE, command, "usr/bin", command);
  if (!existsSync(path)) return undefined;
  const libraries = join(CACHE, command, "usr/lib");
  const names = await readdir(libraries).catch(() => []);
  const folders = names.filter((name) => name.includes("-linux-gnu"));
  const LD_LIBRARY_PATH = folders.map((name) => join(libraries, name)).join(delimiter);
  return { path, env: LD_LIBRARY_PATH ? { ...process.env, LD_LIBRARY_PATH } : process.env };
}

/** Each caller installs into its own folder and one link wins, so parallel tests need no lock. */
async function install(source: ProgramSource): Promise<string[]> {
  const failures: string[] = [];
  await mkdir(CACHE, { recursive: true });
  for (const installer of [installFromConda, unpackFromDebian]) {
    const folder = await mkdtemp(join(CACHE, `${source.command}-`));
    try {
      await installer(source, folder);
      await symlink(folder, join(CACHE, source.command));
    } catch (error) {
      failures.push((error as Error).message);
      await rm(folder, { recursive: true, force: true });
    }
    if (await cachedProgram(source.command)) break;
  }
  return failures;
}

/**
 * Finds a program on PATH, or else puts conda-forge's or Debian's build in a cache folder.
 * Where that fails it warns and returns nothing, so that tests can skip; in CI it throws.
 */
export async function obtainProgram(source: ProgramSource): Promise<Program | undefined> {
  const path = findOnPath(source.command);
  if (path) return { path, env: process.env };
  const failures = (await cachedProgram(source.command)) ? [] : await install(source);
  const program = await cachedProgram(source.command);
  if (program) return program;

  const problem = `${source.command} is not on PATH and could not be obtained:\n${failures.join("\n")}`;
  if (process.env.CI === "true") throw new Error(problem);
  process.stderr.write(`\n!!! SKIPPING TESTS: ${problem}\nInstall it to run them.\n\n`);
  return undefined;
}
