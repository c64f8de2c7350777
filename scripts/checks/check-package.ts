// Installs the package as a user would, by each route named: `tarball`, or `git` for the last commit.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT, checkInstallSize, run, SAMPLES, temporaryFolder } from "./check-tools.ts";
import { copyExamples, runExamples } from "./run-examples.ts";

const { devDependencies } = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
const INSTALL = ["npm", "install", "--no-audit", "--no-fund"];
const SDKS = ["openai", "@anthropic-ai/sdk"].map((name) => `${name}@${devDependencies[name]}`);

const PROGRAM = `
import { readFileSync } from "node:fs";
import { prepare } from "attache";
import * as client from "attache/client";
import { toProviderRequest } from "attache/converter";

const filename = process.argv[2] ?? "";
const file = { filename, file_data: readFileSync(filename, "base64") };
const prepared = await prepare({
  model: "any",
  messages: [{ role: "user", content: [{ type: "file", file }] }],
});
if (!toProviderRequest || Object.keys(client).length === 0) throw new Error("An export is missing.");
// @ts-expect-error This fails if the declarations have decayed to \`any\`.
prepared.input_tokens.length;
console.log(JSON.stringify(prepared.request));
`;

function specifierOf(route: string): string {
  if (route === "git") return `git+${pathToFileURL(CHECKOUT)}`;
  assert.equal(route, "tarball");
  const folder = temporaryFolder();
  run(CHECKOUT, ["npm", "pack", "--silent", "--pack-destination", folder]);
  return join(folder, ...readdirSync(folder));
}

function compile(folder: string, file: string, options: object): void {
  const compilerOptions = {
    ...options,
    strict: true,
    module: "nodenext",
    types: ["node"],
    typeRoots: [join(CHECKOUT, "node_modules/@types")],
  };
  const config = JSON.stringify({ compilerOptions, files: [file] });
  writeFileSync(join(folder, "tsconfig.json"), config);
  run(folder, ["sh", "-c", '"$0" -p . >&2', join(CHECKOUT, "node_modules/.bin/tsc")]);
}

for (const route of process.argv.slice(2)) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  writeFileSync(join(folder, "program.mjs"), PROGRAM);
  run(folder, [...INSTALL, specifierOf(route)]);
  const megabytes = checkInstallSize(folder);
  run(folder, [...INSTALL, ...SDKS]);
  for (const { name, text, build } of SAMPLES) {
    writeFileSync(join(folder, name), await build([text]));
    assert.match(run(folder, ["node_modules/.bin/attache", "parse", name]), new RegExp(text));
    assert.match(run(folder, ["node", "program.mjs", name]), new RegExp(text));
  }
  compile(folder, "program.mjs", { checkJs: true, noEmit: true });
  copyExamples(folder);
  compile(folder, "examples/batch-client.ts", {});
  await runExamples(folder);
  console.log(
    `From ${route}, on Node ${process.version}, in ${megabytes} MB: the command, library, types and examples work.`,
  );
}
