import { runChaos, type Strike } from "./run-chaos.ts";
import { CLI, chosenRunners, trialCommand, wholeNumber } from "./trial-command.ts";

function longest(times: (number | undefined)[]): string {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? `${Math.max(...known).toFixed(1)} s` : "";
}

function summarise(strikes: Strike[]): Record<string, object> {
  const names = [...new Set(strikes.map(({ fault }) => fault))].sort();
  const rows = names.map((name) => {
    const same = strikes.filter(({ fault }) => fault === name);
    const row = {
      strikes: same.length,
      "longest wait for a 503": longest(same.map((strike) => strike.refusalSeconds)),
      "longest from repair to end": longest(same.map((strike) => strike.recoverySeconds)),
    };
    return [name, row];
  });
  return Object.fromEntries(rows);
}

const command = trialCommand("chaos", "Runs batches through faults, and checks every result.")
  .option("--seed <number>", "picks the faults and their timing", wholeNumber, 1)
  .option("--files <count>", "files in the batch that meets each fault", wholeNumber, 40)
  .option("--faults <count>", "faults for each runner", wholeNumber, 50)
  .parse();
const flags = command.opts<{ seed: number; files: number; faults: number }>();

for (const runner of chosenRunners(command)) {
  const strikes = await runChaos({ ...flags, cli: CLI, runner, log: console.error });
  console.log(
    `${runner}, seed ${flags.seed}: ${flags.faults} batches of ${flags.files} files met a fault each, and no request was lost, doubled, stuck or changed.`,
  );
  console.table(summarise(strikes));
}
