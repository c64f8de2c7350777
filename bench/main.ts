import { homedir, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { buildSides } from "./build-sides.ts";
import { Inputs } from "./inputs/inputs.ts";
import { describeMachine, type Report, toMarkdown } from "./report/report.ts";
import type { Bench } from "./scenario.ts";
import { SCENARIOS, type ScenarioName } from "./scenarios/registry.ts";
import { inNewFolder, temporaryFolder } from "./temporary-folder.ts";

interface Flags {
  rounds?: number;
  scale: number;
  files?: string;
  source?: string;
  cache: string;
  profile?: string;
  json?: boolean;
}

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("It must be a positive number.");
  return Number(text);
}

/** npm runs scripts in the package's folder, not where the user stands. */
function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}

async function runScenarios(names: ScenarioName[], flags: Flags): Promise<Report> {
  const { rounds, scale, files, cache, profile } = flags;
  const log = (line: string) => console.error(line);
  const inputs = new Inputs({ scale, cache, realFolder: files, log });
  const machine = describeMachine();
  const source = files && (flags.source ?? `the folder "${basename(files)}"`);
  const report: Report = {
    machine,
    scale,
    realFiles: Boolean(files),
    source,
    rows: [],
    failures: [],
  };
  const scratch = await temporaryFolder(tmpdir());
  const build = await buildSides();
  const bench: Bench = {
    inputs,
    build: build.folder,
    rounds,
    log,
    inScratch: (use) => inNewFolder(scratch, use),
  };
  for (const scenario of names) {
    log(`${scenario}: ${SCENARIOS[scenario].summary}`);
    if (profile) await build.profileInto(join(profile, scenario));
    try {
      for await (const row of SCENARIOS[scenario].run(bench))
        report.rows.push({ scenario, ...row });
    } catch (error) {
      report.failures.push({ scenario, message: (error as Error).message });
      log(`  failed: ${(error as Error).message}`);
    }
  }
  return report;
}

const NAMES = Object.keys(SCENARIOS) as ScenarioName[];
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "attache-bench");
const HELP = NAMES.map((name) => `  ${name.padEnd(16)}${SCENARIOS[name].summary}`).join("\n");

const program: Command = new Command("npm run bench --")
  .description("Measures Attache beside its peers, in alternation.")
  .addArgument(new Argument("[scenario...]", "what to run (default: all)").choices(NAMES))
  .option("--rounds <count>", "runs of each side (default: 5, fewer for slow sides)", positive)
  .option("--scale <factor>", "multiplies file counts, large files and durations", positive, 1)
  .addOption(new Option("--quick", "the same as --scale 0.1").implies({ scale: 0.1 }))
  .option("--files <folder>", "real PDF, DOCX, PPTX and XLSX files for the batches", userPath)
  .option("--source <text>", "where those files come from, for the report")
  .option("--cache <folder>", "where generated inputs are kept", userPath, CACHE)
  .option("--profile <folder>", "keep CPU profiles of Attache's processes", userPath)
  .option("--json", "print JSON in place of Markdown")
  .addHelpText("after", `\nScenarios:\n${HELP}`)
  .parse();

if (process.platform !== "linux") program.error("The benchmark reads /proc, so it needs Linux.");
// Exiting runs the handlers that stop the servers and remove their files.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const flags = program.opts<Flags>();
const names = program.args.length > 0 ? (program.args as ScenarioName[]) : NAMES;
const report = await runScenarios(names, flags);
console.log(flags.json ? JSON.stringify(report, null, 2) : toMarkdown(report));
process.exitCode = report.failures.length > 0 ? 1 : 0;
