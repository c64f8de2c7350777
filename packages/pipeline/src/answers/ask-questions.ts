import { askFiles, type FileToAsk, nameOf, Planner, rememberReplies } from "@attache/answers";
import type { Target } from "@attache/protocol";
import { DamagedRecord, required } from "../records/records.ts";
import type { AskedQuestions } from "../records/run.ts";
import { type AnswerSet, isAnswered, readSet } from "./answer-sets.ts";
import { type Asking, repliesOf } from "./asking.ts";
import { readAskedFile } from "./read-asked-file.ts";

/** Asks each file the questions to which it has no answer yet. */
export async function askQuestions(
  asking: Asking,
  { files, ...inquiry }: AskedQuestions,
  target: Target,
): Promise<void> {
  const { context, batch, log, sets, send, pace } = asking;
  const tools = { ...context.tokens, mostBytes: context.settings.limits.preparedBytes };
  const planner = new Planner({ ...inquiry, target }, tools);
  const reply = rememberReplies({ planner })(repliesOf(asking), send);
  const earlier = new Map<number, AnswerSet>();

  async function* filesToAsk(): AsyncGenerator<FileToAsk> {
    for (const index of sets) {
      const { path, ...place } = required(files[index]);
      const known = await readSet(context, batch, index);
      const questions = [...inquiry.questions.keys()].filter((at) => !isAnswered(known[at]));
      const open: FileToAsk["open"] = async () => {
        if (questions.length === 0) return undefined;
        const read = await readAskedFile(context, batch, place);
        if (!read) return { error: new DamagedRecord().toJSON() };
        return "error" in read ? read : { name: nameOf(path), document: read.document, reply };
      };
      earlier.set(index, known);
      yield { index, path, questions, open };
    }
  }

  for await (const { file, answers } of askFiles(planner, filesToAsk(), pace, (line) =>
    log.add(line),
  )) {
    const known = earlier.get(file.index) ?? [];
    const all = inquiry.questions.map((_, at) => answers[at] ?? known[at]);
    earlier.delete(file.index);
    log.endSet(file.index, answers.some(Boolean) ? all : undefined);
  }
}
