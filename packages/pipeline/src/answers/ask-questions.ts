import { askRows, type KeptCall, Planner, type RowToAsk } from "@attache/answers";
import type { Target } from "@attache/protocol";
import { DamagedRecord, required, undefinedIfDamaged } from "../records/records.ts";
import type { AskedQuestions } from "../records/run.ts";
import { type AnswerSet, isAnswered, readSet } from "./answer-sets.ts";
import type { Asking } from "./asking.ts";
import { readAskedFile } from "./read-asked-file.ts";

/** Asks each file the questions to which it has no answer yet. */
export async function askQuestions(
  { context, batch, log, sets, send, pace }: Asking,
  { files, ...inquiry }: AskedQuestions,
  target: Target,
): Promise<void> {
  const { records } = context;
  const tools = { ...context.tokens, mostBytes: context.settings.limits.preparedBytes };
  const planner = new Planner({ ...inquiry, target }, tools);
  const earlier = new Map<number, AnswerSet>();

  async function shelfOf(row: number) {
    const key = batch.keys.shelf(row);
    const kept = (await records.read(key).catch(undefinedIfDamaged)) ?? [];
    const all = [...kept];
    let written: Promise<unknown> = Promise.resolve();
    async function keep(call: KeptCall): Promise<void> {
      all.push(call);
      written = written.then(() => records.write(key, all));
      await written;
    }
    return { kept, keep };
  }

  async function* rows(): AsyncGenerator<RowToAsk> {
    for (const index of sets) {
      const { path, ...place } = required(files[index]);
      const known = await readSet(context, batch, index);
      const questions = [...inquiry.questions.keys()].filter((at) => !isAnswered(known[at]));
      const open: RowToAsk["open"] = async () => {
        if (questions.length === 0) return undefined;
        const read = await readAskedFile(context, batch, place);
        const file = { index, ...(read ?? { error: new DamagedRecord().toJSON() }) };
        return { files: [file], shelf: await shelfOf(index), send };
      };
      earlier.set(index, known);
      yield { index, name: path, questions, open };
    }
  }

  const asking = { planner, concurrency: pace.concurrency, rowsAhead: pace.filesAhead };
  for await (const { row, answers } of askRows(
    { ...asking, onAnswer: (line) => log.add(line) },
    rows(),
  )) {
    const known = earlier.get(row.index) ?? [];
    const all = inquiry.questions.map((_, at) => answers[at] ?? known[at]);
    earlier.delete(row.index);
    log.endSet(row.index, answers.some(Boolean) ? all : undefined);
  }
}
