import { RowText } from "@attache/answers";
import { readNamed } from "@attache/library/source-file";
import type { AnswerLine } from "@attache/protocol";
import { type Environment, readSettings } from "@attache/runtime/settings";
import { finishAnswers, isAnswerFile, writeAnswers } from "../ask/write-answers.ts";
import { findFiles } from "../batch/find-files.ts";
import { listFiles } from "../batch/list-files.ts";
import { OutputFolder } from "../batch/output-folder.ts";
import { passwordsOf } from "../batch/read-folder.ts";
import { joinAnswer, joinPlainAnswer } from "../collect/join-answers.ts";
import { readBatchFolder } from "../collect/read-batch-folder.ts";
import { readResults } from "../collect/read-results.ts";
import { SentTexts } from "../collect/sent-texts.ts";
import { figure } from "../command/format-lists.ts";
import { openFolderBackend } from "../command/open-folder-backend.ts";

export interface CollectFlags {
  out?: string;
  password?: string[];
  json?: boolean;
}

/** Gives `make`'s last result again, for as long as it is asked for the same thing. */
function rememberLast<Result>(make: (name: string) => Result): (name: string) => Result {
  let last: { name: string; result: Result } | undefined;
  return (name) => {
    if (last?.name !== name) last = { name, result: make(name) };
    return last.result;
  };
}

export async function collect(
  environment: Environment,
  folder: string,
  patterns: string[],
  flags: CollectFlags,
): Promise<void> {
  const { requests, asked } = await readBatchFolder(folder);
  const out = new OutputFolder(flags.out ?? folder, isAnswerFile);
  const exported = new OutputFolder(folder);
  const isOwn = (path: string) => out.holds(path) || exported.holds(path);
  const { paths } = await findFiles(patterns, isOwn, "The results");
  const { lines: results, notes } = await readResults(paths, !asked);
  const known = new Set(requests.flatMap(({ records }) => records));
  const strangers = [...results.keys()].filter((id) => !known.has(id));
  if (strangers.length > 0) {
    notes.push(
      `${figure(strangers.length, "result")} match no request of ${folder}, such as ${strangers[0]}`,
    );
  }

  const backend = await openFolderBackend(environment, {}, out);
  const passwords = passwordsOf(environment, flags.password);
  const reading = { backend, options: {}, passwords, passwordSource: "--password" };
  const filesIn = rememberLast((path) =>
    listFiles([path], passwords, readSettings(environment).limits),
  );
  const open = rememberLast(async (path) => {
    const holder = /^.*?\.zip(?=\/)/i.exec(path)?.[0] ?? path;
    const file = (await filesIn(holder)).find((each) => each.path === path);
    const read = file && (await readNamed(file, reading).catch(() => undefined));
    return new RowText(path, read ? [{ index: 0, document: read.document }] : []);
  });
  const sent = new SentTexts(folder);
  async function* answers(): AsyncGenerator<AnswerLine> {
    for (const request of requests)
      yield asked
        ? joinAnswer(request, { asked, results, sent, open })
        : joinPlainAnswer(request, results);
  }
  const totals = await writeAnswers(out, asked?.questions, answers()).finally(backend.close);
  await finishAnswers(out, { ...totals, notes }, flags.json);
}
